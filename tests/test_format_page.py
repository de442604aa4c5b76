from tests.format_page import PAGE, renewed


def test_the_page_has_the_fields_of_the_schema():
    is_current = PAGE.read_text(encoding="utf-8") == renewed()
    assert is_current, f"{PAGE.name} is out of date: run `python -m tests.format_page`"
