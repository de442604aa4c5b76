"""With no fault on, the plain rules and the engine are the same game."""

import json
from hashlib import sha256
from itertools import islice
from pathlib import Path

import pytest

from dicechess import Position
from dicechess_scenarios._checking.check import check_against
from dicechess_scenarios._faults import EXAMPLES
from dicechess_scenarios._faults.fault import DIFFERENCES, FAULTS
from dicechess_scenarios._faults.known import IN_FIRST_MOVES, ONLY_LATER
from dicechess_scenarios._faults.plain import PlainAnswers, Switches, TooLargeError
from dicechess_scenarios._faults.questions import Predictor, Question
from dicechess_scenarios._hunt.positions.stream import positions
from tests.engine.strategies import random_positions, start, ucis
from tests.scenarios.faults.bundled import bundled, faulty_engine, plain

CHESS960 = Path(__file__).parents[2] / "engine/data/chess960.jsonl"


def seeded(source):
    if source == "hunted":
        return list(islice(positions(seed=1), 400))
    return [position.dfen() for position in random_positions(150, seed=1, most_pieces=7)]


@pytest.mark.parametrize("source", ["hunted", "scattered"])
def test_moves_turns_and_results_are_the_engines(source):
    for dfen in seeded(source):
        position, answers = Position.from_dfen(dfen), PlainAnswers(dfen)
        turns = position.legal_turns()
        assert sorted(answers.moves()) == ucis(position.legal_moves()), dfen
        if len(turns) <= 300:
            assert sorted(answers.turns()) == ucis(turns), dfen
        for turn in [turns[i].uci() for i in range(0, len(turns), 1 + len(turns) // 8)] or [""]:
            assert answers.apply(turn) == position.play(turn).dfen(), (dfen, turn)


@pytest.mark.parametrize("folder", ["movegen", "chess960", "counts"])
def test_every_bundled_scenario_passes(folder):
    results = [check_against(faulty_engine(), scenario) for scenario in bundled(folder)]
    assert {result.status for result in results} == {"passed"}


def test_chess960_is_played_as_the_conformance_file_says():
    rows = list(map(json.loads, CHESS960.read_text().splitlines()))
    for row in rows:
        answers = PlainAnswers(row["dfen"], chess960=True)
        assert sorted(answers.moves()) == row["moves"], row["dfen"]
        if 0 < row["turnCount"] <= 200:  # all 735,618 turns would take half a minute
            lines = sorted(f"{turn}={dfen}" for turn, dfen in answers.results().items())
            digest = sha256("\n".join(lines).encode()).hexdigest()
            assert digest[:16] == row["resultsDigest"], row["dfen"]
    assert len(rows) == 600


def test_the_listed_faults_are_exactly_the_switches():
    listed = [n for table in (IN_FIRST_MOVES, ONLY_LATER) for rule in table.values() for n in rule]
    assert sorted(listed) == sorted(FAULTS)
    asked = set()
    for name, fault in DIFFERENCES.items():
        switches = Switches([name])
        PlainAnswers(EXAMPLES[name], switches, fault.chess960).results()
        asked |= switches.asked
    assert asked == set(DIFFERENCES)


def test_faults_said_not_to_show_in_first_moves_never_do():
    hidden = {name for name, fault in FAULTS.items() if not fault.shows_in_first_moves}
    predictor, tried = Predictor(), 0
    for dfen in [*islice(positions(seed=2), 600), *(s.fen_as_written for s in bundled())]:
        question = Question(dfen, "expectedMoves")
        for name in hidden & predictor.suspects(question):
            tried += 1
            assert predictor.answer(question, frozenset([name])) == predictor.answer(question), (
                f"{name} shows at {dfen}"
            )
    assert tried > 500


def test_skipping_the_faults_that_were_never_asked_about_changes_no_answer():
    names = list(FAULTS)
    for index, dfen in enumerate(islice(positions(seed=3), 150)):
        faults = names[index % 7 :: 7]
        predicted = Predictor().answer(Question(dfen, "expectedMoves"), frozenset(faults))
        assert predicted == set(plain(*faults)(dfen).moves()), dfen


def test_a_move_that_a_fault_writes_like_castling_is_applied_if_it_is_listed():
    dfen = "4k3/8/8/8/8/8/5P2/4KR2 w K - 0 1 RK"
    answers = plain("king-takes-own-piece", variant="dice960")(dfen)
    assert answers.apply("e1f1") == answers.results()["e1f1"]


def test_a_search_stops_at_its_limit():
    with pytest.raises(TooLargeError):
        PlainAnswers(start("PPP").dfen(), Switches(max_steps=1_000)).count_turns()
