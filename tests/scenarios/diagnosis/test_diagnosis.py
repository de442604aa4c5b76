"""A diagnosis names the faults that give an engine's answers, the right ones included."""

from dataclasses import replace

import pytest

from benchmarks.adapter import client_for
from dicechess_scenarios import bundled_dir, load_suites, scenario
from dicechess_scenarios._checking.check import check_against
from dicechess_scenarios._coverage import coverage
from dicechess_scenarios._diagnosis import diagnose
from dicechess_scenarios._faults.plain import PlainAnswers, Switches
from dicechess_scenarios._model.answers import EngineError, UnsupportedError
from dicechess_scenarios._variants import builtin_answers
from tests.scenarios.diagnosis.engines import about, diagnosed, names
from tests.scenarios.faults.bundled import bundled, faulty_engine


def diagnosis(engine, scenarios):
    return diagnosed(engine, scenarios, running=False)


def with_faults(answers_type, *faults):
    return lambda s: answers_type(s.fen_as_written, Switches(faults))


class MovesOnly(PlainAnswers):
    def turns(self, *_):
        raise UnsupportedError("moves only")

    allows = apply = turns


def test_one_fault_is_named_with_its_rule():
    engine = faulty_engine("en-passant-first-move-only")
    results = [check_against(engine, s) for s in bundled()]
    failures = sum(result.status == "failed" for result in results)
    found = diagnose(results)
    assert found.sentence == (
        f"These {failures} failures all fit: en passant is allowed only as the first micro-move."
    )
    assert [fault.rule for fault in found.faults] == ["en-passant"]


@pytest.mark.parametrize(
    ("tag", "faults"),
    [
        ("king-capture", {"legality-asked-afresh"}),
        ("dfen", {"captured-king-keeps-rights"}),
        ("castling", {"castling-right-without-rook"}),
        ("castling", {"no-castling-into-check", "castling-jumps-a-piece"}),
        ("promotion", {"king-capture-promotes", "promotion-keeps-clock"}),
    ],
)
def test_faults_are_told_from_their_neighbours(tag, faults):
    assert names(diagnosis(faulty_engine(*faults), about(tag))) == faults


def test_a_turn_judged_by_the_list_of_turns_counts_where_no_scenario_lists_them():
    subject = scenario("4k3/8/8/8/8/8/7P/4K2R w K - 0 1 K").should_forbid("e1g1").build()
    subject = replace(subject, expected_moves=("e1d1", "e1d2", "e1e2", "e1f1", "e1f2"))
    client = client_for(faulty_engine("castling-without-rook-die"))
    found = diagnose([check_against(client, subject)], client)
    assert (names(found), found.unexplained) == ({"castling-without-rook-die"}, ())


def test_first_moves_are_enough():
    engine = with_faults(MovesOnly, "en-passant-by-latecomer", "en-passant-wraps")
    assert names(diagnosis(engine, about("en-passant"))) == {
        "en-passant-by-latecomer",
        "en-passant-wraps",
    }


def test_the_right_answers_rule_faults_out():
    engine = faulty_engine("no-castling-out-of-check")
    results = [check_against(engine, s) for s in about("castling")]
    failed = [result for result in results if result.status == "failed"]
    assert names(diagnose(results)) == {"no-castling-out-of-check"}
    wider = [replace(r, status="passed", differences=()) for r in failed[:2]]
    assert diagnose([*results, *wider]).faults == ()


def test_rival_explanations_are_admitted():
    lone = scenario("4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK").should_allow("e1g1").build()
    sentence = diagnosis(faulty_engine("maximum-counts-moves"), [lone]).sentence
    assert sentence.startswith("This failure fits: ")
    assert "would fit as well" in sentence


def test_a_fault_that_only_black_has_is_said_to_be_blacks():
    def engine(s):
        return (
            builtin_answers(s) if s.position.side_to_move else faulty_engine("no-long-castling")(s)
        )

    assert "all fit, with Black to move only: there is no castling on the queen's wing." in (
        diagnosis(engine, about("castling")).sentence
    )


def test_an_engine_that_plays_any_turn_it_is_given_is_still_diagnosed():
    class Trusting(PlainAnswers):
        def apply(self, turn):
            return PlainAnswers(self.dfen).apply(turn)

    def engine(s):
        answers = Trusting(s.fen_as_written, Switches(["en-passant-first-move-only"]))
        answers.dfen = s.fen_as_written
        return answers

    assert names(diagnosis(engine, about("en-passant"))) == {"en-passant-first-move-only"}


@pytest.mark.parametrize("faults", [(), ("promotion-to-queen-only",)])
def test_an_error_in_reply_to_every_apply_is_not_taken_for_faults(faults):
    class Refusing(MovesOnly):
        def apply(self, turn):
            return None

    found = diagnosed(with_faults(Refusing, *faults), bundled())
    assert names(found) == set(faults)
    assert "refuses a legal turn" in {group.text for group in found.unexplained}


def test_an_unknown_fault_fits_nothing():
    class ShyOfTheDFile(MovesOnly):
        def moves(self):
            return [move for move in super().moves() if move[2] != "d"]

    found = diagnosis(with_faults(ShyOfTheDFile), about("castling"))
    assert found.faults == ()
    assert found.sentence.startswith("No known fault, alone or with another, fits these ")


def test_crashes_and_wrong_scenarios_are_not_blamed_on_a_fault():
    class Crashing(PlainAnswers):
        def moves(self):
            raise EngineError("the engine exited")

    wrong = scenario("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN").should_yield("b7b8q").build()
    aside = [
        check_against(builtin_answers, wrong),
        check_against(with_faults(Crashing), bundled()[0]),
    ]
    assert diagnose(aside) is None
    results = [check_against(faulty_engine("no-en-passant"), s) for s in about("en-passant")]
    found = diagnose([*aside, *results])
    assert names(found) == {"no-en-passant"}
    assert {(symptom.text, len(symptom.failures)) for symptom in found.unexplained} == {
        ("fails a scenario that our engine fails too", 1),
        ("gives an unusable reply", 1),
    }


def test_a_right_engine_needs_no_diagnosis():
    assert diagnosis(builtin_answers, about("promotion")) is None


def test_classical_failures_are_put_down_to_no_fault():
    suites = load_suites([bundled_dir() / "classic"]).suites
    classical = [s for s in suites[0].scenarios if s.expected_moves]

    class Stuck(MovesOnly):
        def moves(self):
            return []

    stuck = Stuck("8/8/8/8/8/8/8/8 w - - 0 1 P")
    wrong = [check_against(lambda _: stuck, s) for s in classical]
    assert any(result.differences for result in wrong)
    assert diagnose(wrong) is None
    assert coverage(classical).scenario_count == 0

    results = [check_against(faulty_engine("no-en-passant"), s) for s in about("en-passant")]
    mixed = diagnose(wrong + results)
    assert mixed.causes == diagnose(results).causes
    assert {s.text for s in mixed.unexplained} == {"refuses a legal move in classical chess"}
