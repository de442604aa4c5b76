"""The table of expectations agrees with the schema, with Scenario and with the engine."""

import json

import pytest

from dicechess_scenarios import bundled_dir, scenario_from_dict
from dicechess_scenarios._model import EXPECTATIONS, SCENARIO_FIELDS, expectations_of
from dicechess_scenarios._variants import VARIANTS, builtin_answers

FEN = "7k/8/8/8/8/8/P7/K7 w - - 0 1"
ANSWERS = {
    "dice": {
        "expectedMoves": ["a2a3", "a2a4"],
        "expectedTurns": ["a2a3", "a2a4"],
        "expectedTurnCount": 2,
        "legalTurns": ["a2a4"],
        "illegalTurns": ["a1b1"],
        "expectedResults": {"a2a3": "7k/8/8/8/8/P7/8/K7 b - - 0 1"},
        "expectedPerft": {"1": 2},
        "expectedCaptureRolls": 0,
    },
    "classic": {
        "expectedMoves": ["a1b1", "a1b2", "a2a3", "a2a4"],
        "expectedResults": {"a2a3": "7k/8/8/8/8/P7/8/K7 b - - 0 1"},
        "expectedPerft": {"1": 4, "2": 12},
        "expectedOutcome": "none",
    },
}


def test_the_schema_has_the_same_fields():
    schema = json.loads((bundled_dir() / "schema.json").read_bytes())
    assert set(schema["$defs"]["scenario"]["properties"]) == set(SCENARIO_FIELDS)


@pytest.mark.parametrize("game", ANSWERS)
def test_each_row_reads_writes_and_asks_its_field(game):
    fen = f"{FEN} P" if game == "dice" else FEN
    scenario = scenario_from_dict({"variant": game, "fen": fen, **ANSWERS[game]})
    rows = expectations_of(scenario)
    assert rows == [EXPECTATIONS[name] for name in VARIANTS[game].expectations]
    assert {row.name: row.to_json(scenario) for row in rows} == ANSWERS[game]
    for row in rows:
        subjects, claims = zip(*row.claims(scenario), strict=True)
        assert tuple(row.ask(builtin_answers(scenario), subject) for subject in subjects) == claims


def test_an_empty_list_counts_only_where_it_means_a_pass():
    scenario = scenario_from_dict({"fen": f"{FEN} Q", "expectedMoves": [], "legalTurns": []})
    assert [row.name for row in expectations_of(scenario)] == ["expectedMoves"]
