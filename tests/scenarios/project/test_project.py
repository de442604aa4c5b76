"""A new project holds for its game, whatever the differences."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from dicechess_docgen._pages import Catalog
from dicechess_scenarios import SuiteError, bundled_dir, check_scenario, load_suites
from dicechess_scenarios._faults import DIFFERENCES, NEEDS
from dicechess_scenarios._house_rules import (
    HouseRules,
    games_of,
    read_house_rules,
    write_house_rules,
)
from dicechess_scenarios._project import Project, new_project, write_project
from dicechess_scenarios._project.drafts import NUMBER_OF_DICE, drafts_for
from dicechess_scenarios._project.rulebook import ALSO_BROKEN_BY, key_of, rulebook_for
from dicechess_scenarios._suites import scenario_from_dict, scenario_in
from dicechess_scenarios.rules import RULES

TWO_DICE = read_house_rules(
    Path(__file__).parents[3] / "examples/two-dice/scenarios/house-rules.json"
)
WITH_CHECK = HouseRules.from_faults(
    ["one-move-a-turn", *NEEDS["checkmate-and-stalemate"], "castling-without-rook-die"]
)


@cache
def bundled():
    return load_suites([bundled_dir()])


def game_with(*names, dice=3):
    needed = [other for name in names for other in NEEDS.get(name, ())]
    return replace(HouseRules.from_faults([*names, *needed]), dice=dice)


def seeded_game(seed):
    random = Random(seed)
    return game_with(*random.sample(list(DIFFERENCES), 6), dice=random.choice([1, 2]))


def started(tmp_path, rules):
    write_house_rules(tmp_path / "rules.json", rules)
    write_project(new_project(tmp_path / "club", tmp_path / "rules.json"))
    return load_suites([tmp_path / "club"])


def passes(draft, rules):
    scenario = scenario_in(games_of(rules), scenario_from_dict(draft))
    return check_scenario(scenario).status == "passed"


@pytest.mark.parametrize("rules", [WITH_CHECK, seeded_game(2)])
def test_every_scenario_passes_as_written_and_every_difference_is_stated(tmp_path, rules):
    library = started(tmp_path, rules)
    assert (library.problems, library.unchecked) == ((), ())
    for scenario in (scenario for suite in library.suites for scenario in suite.scenarios):
        assert scenario.digest == scenario.stored_digest
        assert len(scenario.dice) <= rules.dice
        assert check_scenario(scenario).status == "passed", scenario.id
    statements = library.rulebook.statements
    cited = {statement.text.lower(): statement.citations[0].name for statement in statements}
    for fault in rules.faults:
        assert cited[f"{fault.sentence.lower()}."] == f"our-{fault.name}"
    assert not {name for each in statements for name in each.faults} & set(rules.differences)


def test_nothing_of_three_dice_or_of_no_check_is_left_in_the_two_dice_game(tmp_path):
    started(tmp_path, TWO_DICE)
    files = [path for path in (tmp_path / "club").rglob("*.*") if path.name != "schema.json"]
    text = " ".join(" ".join(path.read_text(encoding="utf-8") for path in files).lower().split())
    ours = ["three dice", "216", "56 different", "no check", "maximum rule", "both dice"]
    assert [words for words in (*ours, "only if an unspent die") if words in text] == []
    assert "[a turn rolls two dice.]" in text
    assert "[a knight jumps two squares" in text


def test_without_differences_the_rulebook_and_the_suites_are_ours(tmp_path):
    write_project(new_project(tmp_path))
    library = load_suites([tmp_path])
    assert library.rulebook.text == bundled().rulebook.text
    assert [suite.scenarios for suite in library.suites] == [s.scenarios for s in bundled().suites]
    assert library.house_rules is None


def test_each_draft_passes_with_its_difference_and_fails_without_it():
    unseen = set()
    for name in DIFFERENCES:
        rules = game_with(name)
        draft = drafts_for(rules, [])[name]
        assert passes(draft, rules), name
        if passes(draft, HouseRules()):
            assert draft["description"].startswith("No board was found"), name
            unseen.add(name)
    # These leave a right or a target without its piece, which reading a scenario drops.
    assert unseen <= {
        "castling-keeps-other-right",
        "captured-rook-keeps-right",
        "rook-taken-by-promotion-keeps-right",
        "captured-king-keeps-rights",
        "target-stays-when-pawn-moves-on",
        "target-stays-beside-enemy-pawn",
    }


@pytest.mark.parametrize("rules", [TWO_DICE, WITH_CHECK])
def test_a_draft_shows_its_difference_among_the_others(rules):
    drafts = drafts_for(rules, [each for suite in bundled().suites for each in suite.scenarios])
    for name in rules.differences:
        fewer = [n for n in rules.differences if n not in (name, "checkmate-and-stalemate")]
        claims = {field: v for field, v in drafts[name].items() if field != "expectedOutcome"}
        assert not passes(claims, replace(rules, differences=tuple(fewer))), name


def test_a_turn_that_leaves_an_unreadable_position_still_has_a_card(tmp_path):
    started(tmp_path, game_with("capture-does-not-promote", "double-step-from-any-rank", dice=1))
    pages = Catalog(load_suites([tmp_path / "club/scenarios/differences.json"])).site_files()
    assert b'data-id="our' in pages["suites/differences.md"]


def rulebook_if_every_board_holds(difference):
    rules, ours = game_with(difference), bundled().rulebook
    held = {scenario.id for passage in ours.passages for scenario in passage.scenarios}
    return rulebook_for(rules, "Ours", ours, held, drafts_for(rules, []))[0]


def test_a_statement_goes_though_its_boards_hold_if_a_difference_makes_it_false():
    ours, text = bundled().rulebook, rulebook_if_every_board_holds("doubles-allow-any-move")
    assert "only if an unspent die" in ours.text
    assert "only if an unspent die" not in text


def test_a_game_without_en_passant_has_no_rule_about_how_it_is_played():
    ours, text = bundled().rulebook, rulebook_if_every_board_holds("no-en-passant")
    assert "Only a pawn captures en passant" in ours.text
    assert "Only a pawn captures en passant" not in text


def test_what_else_breaks_a_statement_is_named_rightly():
    assert ALSO_BROKEN_BY.keys() <= set(map(key_of, bundled().rulebook.statements))
    assert set(" ".join(ALSO_BROKEN_BY.values()).split()) <= {*DIFFERENCES, *RULES, NUMBER_OF_DICE}


def test_house_rules_that_are_already_in_place_are_used_and_kept(tmp_path):
    path = tmp_path / "scenarios" / "house-rules.json"
    path.parent.mkdir()
    path.write_text('{"dice": 1} // ours')
    write_project(new_project(tmp_path))
    assert path.read_text() == '{"dice": 1} // ours'
    assert "[A turn rolls one die.]" in path.with_name("rules.md").read_text()


@pytest.mark.parametrize(
    ("obstacle", "error"), [("docs", "cannot be written"), ("mkdocs.yml", "already exists")]
)
def test_a_file_in_the_way_is_kept_and_nothing_is_written(tmp_path, obstacle, error):
    (tmp_path / obstacle).write_text("mine")
    names = "scenarios/movegen/a.json", "mkdocs.yml", "docs/index.md"
    with pytest.raises(SuiteError, match=error):
        write_project(Project({tmp_path / name: b"ours" for name in names}, 0, 0, 0, 0))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {obstacle: "mine"}
