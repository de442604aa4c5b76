"""A rebuild, as under `mkdocs serve`, redoes only what changed and gives a fresh build's files."""

import json
from unittest.mock import patch

from dicechess_docgen._cards import card
from dicechess_docgen._pages import CardCache, Catalog
from dicechess_scenarios import load_suites
from dicechess_studio._static_site import ViewCache, replies, studio_files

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
    before = Catalog(library_with(tmp_path, MOVES), cards.next_build(), coverage=True).files
    edited = library_with(tmp_path, MOVES[:1])
    with patch.object(card, "catches", wraps=card.catches) as tried:
        after = Catalog(edited, cards.next_build(), coverage=True).files
    assert [call.args[0].id for call in tried.call_args_list] == ["edited"]
    assert before != after == Catalog(edited, coverage=True).files
