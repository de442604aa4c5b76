"""The Python examples in the manual and in the engine's docstrings do what they show."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
SOURCES = (ROOT / "engine").rglob("*.py")


def with_examples(paths):
    return sorted(path for path in paths if ">>> " in path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", with_examples(PAGES), ids=lambda page: page.name)
def test_a_page_of_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"(?m)^ *```.*$", "", page.read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(examples).failed == 0


@pytest.mark.parametrize("source", with_examples(SOURCES), ids=lambda source: source.name)
def test_a_docstring(source):
    parts = source.relative_to(ROOT / "engine").with_suffix("").parts
    module = importlib.import_module(".".join(parts).removesuffix(".__init__"))
    result = doctest.testmod(module)
    assert (result.failed, result.attempted > 0) == (0, True)
