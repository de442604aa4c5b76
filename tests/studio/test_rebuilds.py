"""A rebuild, as under `mkdocs serve`, redoes only what changed and gives a fresh build's files."""

import json
import os
from pathlib import Path
from unittest.mock import patch

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from dicechess_docgen._cards import card
from dicechess_docgen._pages import CardCache, Catalog
from dicechess_scenarios import load_suites
from dicechess_studio._static_site import ViewCache, replies, studio_files
from tests.docgen.suites import Page, board_on

KEPT = {"id": "kept", "title": "Kept", "fen": "7k/8/8/8/8/8/P7/K7 w - - 0 1 P"}
MOVES = ["a2a3", "a2a4"]


def library_with(folder, moves):
    scenarios = [KEPT | {"expectedMoves": MOVES}, KEPT | {"id": "edited", "expectedMoves": moves}]
    (folder / "suite.json").write_text(json.dumps(scenarios))
    return load_suites([folder])


def test_the_studio_makes_a_new_view_of_the_edited_scenario_alone(tmp_path):
    views = ViewCache()
    before = studio_files(library_with(tmp_path, MOVES), [tmp_path], {}, views=views)
    edited = library_with(tmp_path, MOVES[:1])
    with patch.object(replies, "_view", wraps=replies._view) as made:
        after = studio_files(edited, [tmp_path], {}, views=views)
    assert [call.args[-1].id for call in made.call_args_list] == ["edited"]
    assert before != after == studio_files(edited, [tmp_path], {})


def test_the_faults_are_tried_again_on_the_edited_scenario_alone(tmp_path):
    cards = CardCache()
    first = library_with(tmp_path, MOVES)
    before = Catalog(first, cards.next_build(), coverage=True).files
    edited = library_with(tmp_path, MOVES[:1])
    with patch.object(card, "catches", wraps=card.catches) as tried:
        after = Catalog(edited, cards.next_build(), coverage=True).files
    assert [call.args[0].id for call in tried.call_args_list] == ["edited"]
    assert before != after == Catalog(edited, coverage=True).files


@pytest.fixture
def serve(tmp_path):
    """Builds as `mkdocs serve` does, with one plugin for every build, and gives the site."""
    for folder in "docs", "scenarios":
        (tmp_path / folder).mkdir()
    (tmp_path / "docs/index.md").write_text("# Home\n")
    plugins = [{"dicechess": {"path": "deep/catalog"}}]
    (tmp_path / "mkdocs.yml").write_text(json.dumps({"site_name": "Club", "plugins": plugins}))

    def rebuild(command="serve", site="site", dirty=False):
        config = load_config(str(tmp_path / "mkdocs.yml"), site_dir=site)
        config.plugins.on_startup(command=command, dirty=dirty)
        build(config, dirty=dirty)
        files = filter(Path.is_file, (tmp_path / site).rglob("*"))
        found = {str(file.relative_to(tmp_path / site)): file.read_bytes() for file in files}
        return {path: found[path] for path in found if path != "index.html"}  # which has the time

    return rebuild


def test_serving_writes_only_the_files_that_changed_and_leaves_none_behind(tmp_path, serve):
    library_with(tmp_path / "scenarios", MOVES)
    (own := tmp_path / "docs/deep/catalog/own.txt").parent.mkdir(parents=True)
    own.write_text("The site's own")
    before = serve()
    piece = tmp_path / "site/deep/catalog/pieces/wK.svg"
    os.utime(piece, (1, 1))
    own.unlink()
    library_with(tmp_path / "scenarios", MOVES[:1])
    assert before != serve() == serve("build", "fresh")
    assert piece.stat().st_mtime == 1


def test_a_suite_that_becomes_invalid_keeps_its_page_until_it_is_deleted(tmp_path, serve):
    page, suite = "deep/catalog/suites/suite.html", tmp_path / "scenarios/suite.json"
    library_with(suite.parent, MOVES)
    before = serve()
    suite.write_text(suite.read_text()[:-9])
    for _ in range(2):
        shown = Page(serve()[page])
        assert "kept" in shown.values("data-id")
        assert "not valid JSON" in shown.text
    library_with(suite.parent, MOVES)
    assert serve() == before
    suite.rename(suite.with_name("other.json"))
    assert page not in serve()


def test_damaged_house_rules_keep_the_pages_and_the_boards_that_others_cite(tmp_path, serve):
    (tmp_path / "docs/guide.md").write_text("```scenario\nkept\n```\n")
    library_with(tmp_path / "scenarios", MOVES)
    before = serve()
    (tmp_path / "scenarios/house-rules.json").write_text('{"differences": [')
    after = serve()
    assert after.keys() == before.keys()
    assert "house-rules.json" in Page(after["deep/catalog/index.html"]).text


def test_a_page_that_a_dirty_build_skips_keeps_its_board(tmp_path, serve):
    (tmp_path / "docs/guide.md").write_text("```scenario\nkept\n```\n")
    library_with(tmp_path / "scenarios", MOVES)
    serve(dirty=True)
    library_with(tmp_path / "scenarios", MOVES[:1])
    site = serve(dirty=True)
    (board,) = (src for src in Page(site["guide/index.html"]).values("src") if "boards/" in src)
    assert board_on(site[board.removeprefix("../").partition("#")[0]], board)
    fresh = serve("build", "fresh")
    assert all(site[path] == fresh[path] for path in fresh if path.endswith((".svg", ".js")))


def test_a_file_that_another_plugin_changed_is_written_again(tmp_path, serve):
    library_with(tmp_path / "scenarios", MOVES)
    before = serve()
    with (tmp_path / "site/deep/catalog/static/catalog.css").open("a") as styles:
        styles.write("/* a banner */")
    assert serve() == before


def test_cards_gain_their_links_when_the_studio_is_turned_on(tmp_path):
    cards, library = CardCache(), library_with(tmp_path, MOVES)
    Catalog(library, cards.next_build())
    again = Catalog(library, cards.next_build(), studio=True)
    assert again.files["suites/suite.md"] == Catalog(library, studio=True).files["suites/suite.md"]


@pytest.mark.parametrize("step", ["get_files", "get_navigation"])
def test_serving_recovers_from_a_build_that_failed_halfway(tmp_path, serve, step):
    library_with(tmp_path / "scenarios", MOVES)
    serve()
    library_with(tmp_path / "scenarios", MOVES[:1])
    with patch(f"mkdocs.commands.build.{step}", side_effect=Abort(1)), pytest.raises(Abort):
        serve()
    assert serve() == serve() == serve("build", "fresh")


def test_fixing_a_damaged_suite_works_nothing_out_again(tmp_path, serve):
    folder, views = tmp_path / "scenarios", ViewCache()
    plugins = [{"dicechess": {"coverage": True}}]
    (tmp_path / "mkdocs.yml").write_text(json.dumps({"site_name": "Club", "plugins": plugins}))

    def rebuild(library):
        serve()
        studio_files(library, [folder], {}, views=views)

    rebuild(library_with(folder, MOVES))
    rebuild(damaged := library_with(folder, "not a list of moves"))
    assert not damaged.suites
    with patch.object(card, "catches") as tried, patch.object(replies, "_view") as made:
        rebuild(library_with(folder, MOVES))
    assert not tried.called
    assert not made.called
