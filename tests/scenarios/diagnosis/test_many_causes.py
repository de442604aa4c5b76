"""Several faults at once, in engines that answer some ops only or have a fault in some only."""

import pytest

from benchmarks.adapter import client_for
from benchmarks.outsider import Outsider
from dicechess_scenarios import scenario
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._diagnosis import Cause, Diagnosis, SymptomGroup, diagnose
from dicechess_scenarios._faults import FAULTS
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._model import EngineError
from dicechess_scenarios._suites import scenario_in
from tests.scenarios.diagnosis.engines import about, by_op, diagnosed, names
from tests.scenarios.faults.bundled import faulty_engine

FOUR = {"no-promotion-to-bishop", "promotion-ends-turn", "king-capture-promotes", "no-en-passant"}


def outsider(*quirks):
    return lambda s: Outsider(s.fen_as_written, quirks)


@pytest.mark.parametrize("ops", [("moves", "turns", "apply"), ("moves",), ("results",)])
def test_four_faults_are_found_in_whatever_the_engine_answers(ops):
    found = diagnosed(by_op(**dict.fromkeys(ops, FOUR)), about("promotion", "en-passant"))
    assert (names(found), found.unexplained_ids) == (FOUR, ())
    assert all(found.causes_of(result) for cause in found.causes for result in cause.failures)


def test_a_fault_in_one_op_is_said_to_be_there():
    found = diagnosed(by_op(moves=["no-en-passant"], turns=[], apply=[]), about("en-passant"))
    assert [cause.sentence for cause in found.causes] == ['there is no en passant, in "moves" only']


def test_one_broad_fault_is_preferred_to_its_parts():
    assert names(diagnosed(faulty_engine("classical-castling"), about("castling"))) == {
        "classical-castling"
    }


def test_faults_of_chess960_are_found_beside_the_others():
    faults = {"castling-checks-only-between", "castling-keeps-rook-die"}
    found = diagnosed(faulty_engine(*faults), about("chess960", folder="chess960"))
    assert (names(found), found.unexplained_ids) == (faults, ())
    assert {cause.example.variant for cause in found.causes} == {"dice960"}


def test_rivals_are_told_apart_by_asking_a_running_engine():
    checked = scenario("4k3/4r3/8/8/8/8/8/4K2R w K - 0 1 RK").should_allow("e1g1").build()
    for fault in ("no-castling-out-of-check", "classical-castling", "no-castling"):
        assert diagnosed(faulty_engine(fault), [checked], running=False).causes[0].rivals
        (cause,) = diagnosed(faulty_engine(fault), [checked]).causes
        assert (cause.fault.name, cause.rivals) == (fault, ())


@pytest.mark.parametrize(
    ("op", "tag", "named", "rival"),
    [
        ("moves", "maximum", "no-maximum-rule", "one-move-a-turn"),
        ("results", "promotion", "promotion-to-queen-only", "promotion-always-places-queen"),
    ],
)
def test_of_faults_that_no_answer_parts_the_milder_is_named_and_then_the_other(
    op, tag, named, rival
):
    (cause,) = diagnosed(by_op(**{op: [rival]}), about(tag)).causes
    assert (cause.fault.name, [fault.name for fault in cause.rivals]) == (named, [rival])


def test_the_independent_engine_is_right_without_its_quirks():
    assert diagnosed(outsider(), about("castling", "en-passant", "promotion", "clocks")) is None


@pytest.mark.parametrize(
    ("quirk", "tag", "symptom"),
    [
        ("no short castling", "castling", "refuses castling"),
        ("no double step", "movement", "refuses a pawn's move"),
        ("pawns spare the king", "king-capture", "refuses a capture of the king"),
    ],
)
def test_a_mistake_without_a_name_is_not_put_down_to_faults_that_resemble_it(quirk, tag, symptom):
    found = diagnosed(outsider(quirk, "forgot en passant"), about(tag, "en-passant"))
    assert names(found) == {"no-en-passant"}
    assert found.unexplained[0].text == symptom


def test_an_apply_that_accepts_anything_is_accused_of_no_fault():
    class Trusting(by_op(apply=[])):
        def __init__(self, s):
            super().__init__(s)
            play = self.apply
            self.apply = lambda turn: play(turn) or s.dfen
            self.allows = lambda turn: True

    found = diagnosed(Trusting, about("castling"))
    assert found.failures > 10
    assert found.causes == ()


def test_follow_up_questions_stop_when_the_client_gives_up():
    hangs = []

    class Hanging(by_op(moves=["no-en-passant"])):
        def __init__(self, s):
            super().__init__(s)
            self.turns = self.hang

        def hang(self):
            hangs.append(self)
            raise EngineError("no reply", "{}", kind="timeout")

    results = [check_against(by_op(moves=["no-en-passant"]), s) for s in about("en-passant")]
    assert names(diagnose(results, client_for(Hanging, patience=0))) == {"no-en-passant"}
    assert len(hangs) == 1


def test_progress_is_reported():
    engine, shares = faulty_engine("no-en-passant"), []
    results = [check_against(engine, s) for s in about("en-passant")]
    diagnose(results, progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def under(rules, *faults):
    engine = faulty_engine(*faults)
    results = [check_against(engine, scenario_in(games_of(rules), s)) for s in about("castling")]
    return diagnose(results, client_for(engine), house_rules=rules)


def test_declared_differences_are_on_and_not_accused_again():
    rules = HouseRules("", ("classical-castling", "castling-keeps-rook-die"), ("clock",))
    found = under(rules, *rules.differences, "castling-ticks-twice", "castling-jumps-a-piece")
    assert (names(found), found.unexplained_ids) == ({"castling-jumps-a-piece"}, ())


def test_a_declared_difference_that_the_engine_lacks_is_no_fault():
    found = under(HouseRules("", ("classical-castling",)))
    assert found.causes == ()
    assert [symptom.text for symptom in found.unexplained] == [
        "does not play the declared difference classical-castling"
    ]


@pytest.mark.parametrize(
    ("count", "left", "in_part", "start"),
    [
        (9, 0, 0, "These 9 failures all fit:"),
        (9, 4, 0, "5 of these 9 failures fit:"),
        (9, 4, 3, "5 of these 9 failures fit in full, and 3 more in part:"),
        (9, 9, 3, "3 of these 9 failures fit in part:"),
        (1, 1, 1, "This failure fits in part:"),
    ],
)
def test_the_headline_counts_every_failure_of_its_fault(count, left, in_part, start):
    group = {"failures": (), "example": None}
    cause = Cause(fault=FAULTS["knight-wraps"], count=count - left + in_part, **group)
    rest = SymptomGroup(text="errs", rule=None, bookkeeping=False, count=left, **group)
    assert Diagnosis(count, (), (cause,), (rest,), in_part=in_part).summary.startswith(start)
