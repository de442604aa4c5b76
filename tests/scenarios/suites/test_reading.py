"""However a suite is saved or spelt, it reads as its clean form does."""

import codecs
import json

import pytest

from dicechess_scenarios import load_suite, scenario_from_dict

FEN = "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1"
FIRST = {
    "title": "Élodie's 城",
    "fen": FEN,
    "dice": [1, 4],
    "expectedMoves": ["b7b8q", "a1a2"],
    "legalTurns": ["b7b8q a1a2"],
}
SECOND = {"id": "pass", "fen": f"{FEN} N", "expectedMoves": []}
PRETTY = json.dumps([FIRST, SECOND], indent=2, ensure_ascii=False)
LINES = f"{json.dumps(FIRST)}\n\n{json.dumps(SECOND)}\n"

FILES = {
    "utf-8 with a mark": PRETTY.encode("utf-8-sig"),
    "utf-16 from Windows": codecs.BOM_UTF16_LE + PRETTY.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 big-endian without a mark": PRETTY.encode("utf-16-be"),
    "utf-32": PRETTY.encode("utf-32"),
    "old Mac line ends": ("// suite\n" + PRETTY).replace("\n", "\r").encode(),
    "indented with no-break spaces": PRETTY.replace("  ", "\u00a0").encode(),
    "minified": json.dumps([FIRST, SECOND], separators=(",", ":")).encode(),
    "an object": json.dumps({"$schema": "x", "title": None, "scenarios": [FIRST, SECOND]}).encode(),
    "json lines": LINES.encode(),
    "comments": PRETTY.replace('"fen":', '// a "b"\n# c\n"fen" /* d\n] */ :').encode(),
    "trailing commas": PRETTY.replace("]\n  }", "],\n  }").replace("}\n]", "},\n]").encode(),
}


@pytest.mark.parametrize("form", FILES)
def test_every_form_of_a_file_gives_the_same_scenarios(tmp_path, form):
    (tmp_path / "suite.json").write_bytes(FILES[form])
    scenarios = load_suite(tmp_path / "suite.json").scenarios
    assert scenarios == (scenario_from_dict(FIRST), scenario_from_dict(SECOND))


def test_a_scenario_may_stand_on_its_own(tmp_path):
    (tmp_path / "échecs.json").write_text("\n" + json.dumps(FIRST))
    suite = load_suite(tmp_path / "échecs.json")
    assert (suite.name, suite.title) == ("échecs", "échecs")
    assert [(s.title, s.line) for s in suite.scenarios] == [("Élodie's 城", 2)]


def test_a_scenario_is_normalised():
    scenario = scenario_from_dict(FIRST)
    assert scenario.dfen == scenario.position.dfen() == f"{FEN} PR"
    assert scenario.dice == (1, 4)
    assert scenario.expected_moves == ("a1a2", "b7b8q")
    assert scenario.expected_turns is None


@pytest.mark.parametrize(
    "spelling",
    [
        *({"dice": dice} for dice in (["4", "1"], "rp", ["Rook", "pawn"], [1.0, 4.0])),
        {"fen": f"{FEN} RP"},
        {"fen": f"{FEN} pr", "dice": None},
        {"fen": f"{FEN} -"},
        {"fen": FEN.replace(" ", "_")},
        {"fen": f' "{FEN}" '.replace(" w", "\u00a0 w")},
        {"fen": FEN.replace("KQkq - 0 1", "qkQK -")},
        {"fen": FEN.replace("0 1", "0 0")},
        {"expectedMoves": ["A1-A2", "b7b8=Q"]},
        {"expectedMoves": "a1a2, b7b8Q"},
        {"legalTurns": [["b7b8q", "a1-a2"]]},
        {"legalTurns": " B7B8Q  a1a2 "},
        {"title": " E\u0301lodie's 城 "},
        {"variant": "Dice"},
        {"id": "", "description": None, "tags": [], "reviews": None, "answerSource": ""},
        {"expectedTurns": None, "expectedTurnCount": "", "illegalTurns": [], "expectedResults": {}},
        {"author": {"name": 1}, "uid": 7, "reviewer": "x", "_title": "x", "time": 3},
    ],
    ids=str,
)
def test_every_spelling_of_a_field_gives_the_same_scenario(spelling):
    assert scenario_from_dict(FIRST | spelling) == scenario_from_dict(FIRST)


def test_an_empty_list_of_moves_expects_a_pass_but_null_expects_nothing():
    assert scenario_from_dict(FIRST | {"expectedMoves": []}).expected_moves == ()
    assert scenario_from_dict(FIRST | {"expectedMoves": None}).expected_moves is None
    assert scenario_from_dict(FIRST | {"expectedTurns": [""]}).expected_turns == ()
    assert scenario_from_dict(FIRST | {"expectedTurnCount": 0}).expected_turn_count == 0
    assert scenario_from_dict(FIRST | {"illegalTurns": [""]}).illegal_turns == ("",)


def test_dropped_rights_are_warned_about_and_kept_for_outside_engines():
    scenario = scenario_from_dict(
        {"fen": "4k3/8/8/8/8/8/8/4K2R_w_QK_d6", "dice": "K", "expectedTurnCount": 5}
    )
    assert scenario.dfen == "4k3/8/8/8/8/8/8/4K2R w K - 0 1 K"
    assert scenario.fen_as_written == "4k3/8/8/8/8/8/8/4K2R w KQ d6 0 1 K"
    assert len(scenario.warnings) == 2


def test_an_expectation_that_nobody_checks_is_warned_about():
    (warning,) = scenario_from_dict(FIRST | {"expectedWinner": "white"}).warnings
    assert "expectedWinner" in warning


def ids_by_description(path, scenarios):
    path.write_text(json.dumps(scenarios))
    return {scenario.description: scenario.id for scenario in load_suite(path).scenarios}


def test_a_derived_id_owes_nothing_to_the_place_in_the_file(tmp_path):
    twins = [FIRST | {"description": "a"}, FIRST | {"description": "b"}]
    ids = ids_by_description(tmp_path / "one.json", [*twins, SECOND])
    assert ids == ids_by_description(tmp_path / "two.json", [SECOND, *reversed(twins)])
    assert ids["b"] == ids["a"] + "-2"


def test_equal_scenarios_load_with_distinct_ids(tmp_path):
    usurper = SECOND | {"id": scenario_from_dict(FIRST).id}
    (tmp_path / "suite.json").write_text(json.dumps([FIRST, FIRST, FIRST, usurper]))
    ids = [scenario.id for scenario in load_suite(tmp_path / "suite.json").scenarios]
    assert len(set(ids)) == 4
    assert ids[-1] == usurper["id"]


def test_a_scenario_without_a_title_is_named_by_its_roll():
    assert scenario_from_dict(SECOND).title == "White rolls knight"


@pytest.mark.parametrize("name", ["uid", "reviewer", "task", "end", "date"])
def test_a_field_that_only_resembles_a_known_one_is_the_users_own(name):
    data = {"fen": "4k3/8/8/8/8/8/8/4K3 w - - 0 1 P", "expectedMoves": []}
    scenario = scenario_from_dict(data | {name: 1})
    assert (scenario.unchecked, scenario.warnings) == ((), ())
    assert scenario.digest == scenario_from_dict(data).digest
