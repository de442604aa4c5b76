"""The front page and the listings: what is vetted, what fails, and what was not read."""

import json
import re

import pytest

from dicechess_docgen import BuildError, SiteBuilder, catalog_files
from dicechess_scenarios import Library, bundled_dir, load_suites
from tests.docgen.suites import FREE_A_ROOK, Page, library_of, lone_pawn, reviewed, write_suite


def test_it_teaches_the_game_in_a_players_words():
    page = Page(catalog_files(load_suites([bundled_dir()]), studio=True)["index.md"])
    assert "Win by capturing the king." in page.text
    assert not re.findall(r"(?i)\b(suites?|core|stale|perft|dfen)\b", page.text)
    main_button = next(e for e in page.elements if "dc-button--primary" in e.get("class", ""))
    assert main_button["href"] == "rules.html"


def test_it_teaches_no_rules_of_ours_where_the_folder_has_its_own(tmp_path):
    (tmp_path / "rules.md").write_text("# Club chess\n\n[Roll *two* dice.](scenario:a)\n")
    text = Page(catalog_files(library_of(tmp_path, lone_pawn("a")))["index.md"]).text
    assert "Club chess Roll two dice. Learn the rules" in text
    assert "three dice" not in text


def test_it_says_how_much_of_the_rulebook_and_of_each_rule_is_vetted(tmp_path):
    scenarios = (
        reviewed(tmp_path, FREE_A_ROOK, "approved"),
        reviewed(tmp_path, lone_pawn("a", tags=["movement"]), "disputed"),
        lone_pawn("b", tags=["movement"]),
    )
    (tmp_path / "rules.md").write_text("[A](scenario:free-a-rook) [B](scenario:free-a-rook,a)")
    files = catalog_files(library_of(tmp_path, *scenarios))
    text = Page(files["index.md"]).text
    assert "1 of 2 statements" in text
    assert "Cited in the rules 1 of 2 vetted" in text
    assert "How the pieces move 0 of 2 vetted 1 disputed." in text
    links = Page(files["review/core.md"]).values("href")
    assert [link.partition("#")[2] for link in links if "#" in link] == ["free-a-rook", "a"]


def test_a_failing_scenario_is_marked_wherever_it_is_listed(tmp_path):
    wrong = lone_pawn("wrong", tags=["movement"], expectedMoves=["a2a5"])
    files = catalog_files(library_of(tmp_path, wrong))
    pages = {path: Page(files[path]).text for path in files if path.endswith(".md")}
    listing = {path for path in pages if wrong["title"] in pages[path]}
    assert listing >= {"suites/suite.md", "tags/movement.md", "browse/all.md"}
    assert all(f"{wrong['title']} Engine disagrees" in pages[path] for path in listing)
    assert "1 scenario 1 failing" in pages["index.md"]


def test_a_file_that_was_not_read_is_named(tmp_path):
    write_suite(tmp_path / "good.json", FREE_A_ROOK)
    (tmp_path / "by-id.json").write_text(json.dumps({"a": lone_pawn("a"), "b": lone_pawn("b")}))
    assert "by-id.json" in Page(catalog_files(load_suites([tmp_path]))["index.md"]).text


def test_only_a_site_with_the_studio_links_to_it(tmp_path):
    library = library_of(tmp_path, FREE_A_ROOK)
    for studio in (False, True):
        files = catalog_files(library, studio=studio)
        linking = {path for path in files if path.endswith(".md") and b"studio/" in files[path]}
        assert linking == ({"index.md", "suites/suite.md"} if studio else set())


def test_the_pieces_are_credited_on_every_page_and_in_every_picture():
    site = SiteBuilder().build(Library())
    assert b"Redistribution and use in source and binary forms" in site["pieces/LICENSE.txt"]
    for path in site.keys() - {"static/logo.svg"}:
        if path.endswith((".html", ".svg")):
            assert b"Colin M.L. Burnett" in site[path], path
            assert b"GPL" not in site[path], path


@pytest.mark.parametrize("url", ["/rules/", "example.org/rules", "https://example.org/?a", ""])
def test_half_an_address_is_refused_with_an_example(url):
    with pytest.raises(BuildError, match="write it whole, as in https://"):
        SiteBuilder(site_url=url)


def test_an_empty_studio_leads_to_the_editor():
    page = Page(catalog_files(Library(), studio=True)["index.md"])
    assert "Write the first scenario" in page.text
    assert "JSON" not in page.text
