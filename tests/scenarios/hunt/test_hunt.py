"""A hunt finds a mistake, known or not, and makes one small draft of it."""

from itertools import islice

import pytest

from benchmarks.adapter import client_for
from dicechess import Position
from dicechess_scenarios import check_scenario, scenario_from_dict
from dicechess_scenarios._checking import ReachedPositions, check_against
from dicechess_scenarios._faults import Predictor, Question
from dicechess_scenarios._faults.fault import FAULTS
from dicechess_scenarios._faults.plain import PlainAnswers, Switches
from dicechess_scenarios._hunt import DEFAULT_POSITIONS, Hunt, drafts_for
from dicechess_scenarios._hunt.positions.stream import positions
from dicechess_scenarios._model.answers import EngineError, UnsupportedError
from dicechess_scenarios._variants import VARIANTS
from tests.scenarios.faults.bundled import plain


def drafts(about, count=None):
    """Without a count, the hunt ends at the first position that differs."""
    hunt = Hunt(client_for(lambda s: about(s.fen_as_written)))
    for differed in hunt.run(count or 1_000):
        if differed and count is None:
            break
    return drafts_for(hunt.diagnose())


def failing_draft(finding, about):
    draft = scenario_from_dict(finding)
    assert check_scenario(draft).status == "passed"
    assert check_against(lambda s: about(s.fen_as_written), draft).status == "failed"
    assert draft.answer_source == "engine"
    assert "draft" in draft.tags
    return draft


def refuse(*_):
    raise UnsupportedError("not this one")


def reached(answers):
    return ReachedPositions(frozenset(answers.results().values()))


def lacking(*ops, faults):
    methods = dict.fromkeys(ops, refuse)
    if "apply" in ops and "turns" in ops:
        methods |= {"allows": refuse, "count_turns": refuse, "reached": reached}
    partial = type("Partial", (PlainAnswers,), methods)
    return lambda dfen: partial(dfen, Switches(faults))


@pytest.mark.parametrize(
    ("fault", "pieces"),
    [
        ("knight-wraps", 3),
        ("only-immediate-king-capture-exempt", 4),
        ("legality-asked-afresh", 5),
        ("castling-right-without-rook", 2),
        ("captured-king-keeps-rights", 4),
        ("en-passant-by-latecomer", 4),
        ("pass-ticks-clock", 2),
    ],
)
def test_a_fault_is_found_and_shrunk(fault, pieces):
    draft = failing_draft(drafts(plain(fault))[0], plain(fault))
    assert len(draft.position.piece_map()) <= pieces


def test_the_seed_alone_decides_the_positions():
    first, again, other = (list(islice(positions(seed), 60)) for seed in (1, 1, -1))
    assert first == again
    assert not set(first) & set(other)


def test_the_positions_are_rich_in_the_rare_rules_and_some_come_from_games():
    boards = [Position.from_dfen(dfen) for dfen in islice(positions(0), 400)]
    for white in (True, False):
        moves = [m for board in boards if board.side_to_move == white for m in board.legal_moves()]
        for rare in ("is_castling", "is_en_passant", "promotion"):
            assert sum(bool(getattr(move, rare)) for move in moves) >= 10, rare
    assert sum(len(board.piece_map()) > 24 for board in boards) >= 5


@pytest.mark.parametrize(
    "fault", ["no-moving-back", "landing-removes-target", "castling-leaves-rook"]
)
def test_a_mistake_in_a_later_micro_move_is_soon_found_by_first_moves_alone(fault):
    about = lacking("turns", "apply", "results", faults=[fault])
    failing_draft(drafts(about)[0], about)


@pytest.mark.parametrize("variant", ["dice", "dice960"])
def test_the_positions_of_a_default_hunt_show_every_first_move_fault_for_each_side(variant):
    faults = [f for f in FAULTS.values() if f.shows_in_first_moves and f.variant == variant]
    unseen = {(fault.name, side) for fault in faults for side in fault.sides}
    predictor, chess960 = Predictor(), variant == "dice960"
    for dfen in reversed(
        list(islice(positions(0, VARIANTS["dice960" if chess960 else "dice"]), DEFAULT_POSITIONS))
    ):
        position = Position.from_dfen(dfen, chess960=chess960)
        question = Question(dfen, "expectedMoves", variant=variant)
        side = "white" if position.side_to_move else "black"
        right = {move.uci() for move in position.legal_moves()}
        for name in predictor.suspects(question):
            if (name, side) in unseen and predictor.answer(question, frozenset([name])) != right:
                unseen.remove((name, side))
        if not unseen:
            break
    assert not unseen


def test_two_faults_make_two_drafts_that_name_them():
    faults = ("no-maximum-rule", "pawn-move-keeps-clock")
    found = drafts(plain(*faults), 60)
    assert [f["title"] for f in found] == [f"Engine fault: {FAULTS[f].sentence}" for f in faults]
    for finding, fault in zip(found, faults, strict=True):
        failing_draft(finding, plain(fault))


def test_a_mistake_that_is_not_listed_makes_one_draft_too():
    class NoRookPromotionByCapture(PlainAnswers):
        turns = apply = results = refuse

        def moves(self):
            return [m for m in super().moves() if not (m.endswith("r") and m[0] != m[2])]

    (finding,) = drafts(NoRookPromotionByCapture, 500)
    assert finding["title"] == "The engine refuses a promotion"
    draft = failing_draft(finding, NoRookPromotionByCapture)
    assert (len(draft.position.piece_map()), len(draft.dice)) == (4, 1)


@pytest.mark.parametrize(
    ("ops", "fault"),
    [
        (("turns", "apply", "results"), "no-en-passant"),
        (("moves", "turns", "apply"), "no-en-passant"),
        (("moves", "turns", "apply"), "knight-wraps"),
        (("moves", "turns", "apply"), "captured-rook-keeps-right"),
        (("moves", "apply"), "no-en-passant"),
        (("moves", "turns"), "capture-keeps-clock"),
        (("turns",), "maximum-binds-first-move-only"),
    ],
)
def test_an_engine_need_not_answer_every_op(ops, fault):
    about = lacking(*ops, faults=[fault])
    failing_draft(drafts(about)[0], about)


@pytest.mark.parametrize("op", ["moves", "turns", "apply"])
def test_a_crash_is_shrunk_like_a_wrong_answer(op):
    def about(dfen):
        def crash(*_):
            raise EngineError("in whatever words", request="{}", kind="crash")

        answers = PlainAnswers(dfen)
        if "q" in dfen.split()[0]:
            setattr(answers, op, crash)
        return answers

    (finding,) = drafts(about, 80)
    assert finding["title"] == "The engine crashes"
    assert sorted(failing_draft(finding, about).position.piece_map().values()) == ["K", "k", "q"]


def test_an_interrupted_hunt_is_diagnosed_without_asking_the_engine_again():
    asked = []
    hunt = Hunt(client_for(lambda s: asked.append(s) or plain("knight-wraps")(s.fen_as_written)))
    list(hunt.run(40))
    asked.clear()
    assert [fault.name for fault in hunt.diagnose(may_ask=False).faults] == ["knight-wraps"]
    assert asked == []
