"""Describes errors without naming squares, so that similar errors compare equal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from dicechess import PIECE_NAMES, Position, parse_square

from .._checking import BOOKKEEPING, ListsResults
from .._model import EXPECTATIONS
from .._variants import Variant
from .answer_diff import COUNT, LEGALITY, REACH, STOP, Mismatch, board_of_result
from .observations import Observation

MAX_MISMATCHES = 12  # of one aspect that are examined in one answer
MAX_TURNS = 5_000  # searched for one that leads to a board


class Symptom(NamedTuple):
    """A kind of error.

    Attributes:
        text: Completes a sentence that starts with "the engine".
        kind: The kind of bookkeeping, if the error is in exactly one.
        impossible: Whether it is at a position that the game cannot reach.
    """

    text: str
    rule: str | None = None
    bookkeeping: bool = False
    kind: str | None = None
    impossible: bool = False


FAILURE_SYMPTOMS = {
    "crash": Symptom("crashes"),
    "timeout": Symptom("hangs"),
    "reply": Symptom("gives an unusable reply"),
}
_REFUSED = {
    "castling": "castling",
    "en-passant": "a capture en passant",
    "promotion": "a promotion",
    "king-capture": "a capture of the king",
    "pass": "a forced pass",
}
ALLOWED = {
    "castling": "castling that the rules forbid",
    "en-passant": "a capture en passant that the rules forbid",
    "promotion": "a wrong promotion",
    "maximum": "a turn that spends too few dice",
    "unfinished": "a turn that stops early",
    "cannot-pass": "a pass while there are moves",
    "turn-over": "a move after the king is captured",
    "no-die": "a move without its die",
    "no-piece": "a move from an empty square",
    "wrong-side": "a move by the other side",
}
_RULE_OF_FIELD = {
    "placement": "movement",
    "side to move": "micro-moves",
    "castling rights": "castling",
    "en passant targets": "en-passant",
    "half-move clock": "clocks",
    "move number": "clocks",
    "dice": "dfen",
}
_IN_BOOKKEEPING = {
    "side to move": ("side to move after a win", "side-after-win"),
    "en passant targets": ("unusable en passant targets", "unusable-targets"),
    "half-move clock": ("half-move clock", "clock"),
    "move number": ("move number", "move-number"),
}

_known: WeakKeyDictionary[Observation, dict[Mismatch, Symptom]] = WeakKeyDictionary()


def symptoms_of(seen: Observation) -> dict[Mismatch, Symptom]:
    """The symptom of each error in the answer, or of a sample if there are many."""
    if seen not in _known:
        _known[seen] = {m: symptom_at(seen, m) for m in sample_of(seen.errors)}
    return _known[seen]


def symptoms_at(seen: Observation, mismatches: frozenset[Mismatch]) -> dict[Symptom, Mismatch]:
    """The symptoms of those mismatches that are errors, each with its first mismatch."""
    known = symptoms_of(seen)
    chosen = [m for m in known if m in mismatches] or sample_of(mismatches & seen.errors)
    return {known.get(m) or symptom_at(seen, m): m for m in reversed(chosen)}


def sample_of(mismatches: Iterable[Mismatch]) -> list[Mismatch]:
    """At most `MAX_MISMATCHES` of each aspect, evenly spaced, the shortest first."""
    aspects: dict[str, list[Mismatch]] = {}
    for mismatch in sorted(mismatches, key=lambda mismatch: (len(mismatch.subject), mismatch)):
        aspects.setdefault(mismatch.aspect, []).append(mismatch)
    return [m for own in aspects.values() for m in own[:: 1 + len(own) // MAX_MISMATCHES]]


def symptom_at(seen: Observation, mismatch: Mismatch) -> Symptom:
    position = seen.position
    if mismatch.aspect == COUNT:
        row = EXPECTATIONS[seen.question.field]
        return Symptom(f"gets the {row.label} wrong", row.rule)
    if mismatch.aspect == REACH:
        if not is_missing(seen, mismatch):
            return Symptom("reaches a position to which no legal turn leads")
        rule = seen.game.allowing_rule(position, turn_to(seen, mismatch.subject) or "")
        return refusal(rule) or Symptom("misses a position to which a legal turn leads", rule)
    if mismatch.aspect != LEGALITY:
        rule = _RULE_OF_FIELD[mismatch.aspect]
        if mismatch in replace(seen, ignore=tuple(BOOKKEEPING)).errors:
            return Symptom(f"gets the {mismatch.aspect} wrong", rule)
        name, kind = _IN_BOOKKEEPING.get(mismatch.aspect, (mismatch.aspect, None))
        return Symptom(f"gets the {name} wrong", rule, True, kind)
    moves = mismatch.subject.split()
    if not is_missing(seen, mismatch):
        return _unexpected(
            seen.game, position, moves, whole_turn(seen, mismatch), seen.op == "moves"
        )
    if isinstance(seen.right, frozenset):
        return _missing(seen.game, position, moves)
    rule = seen.game.allowing_rule(position, mismatch.subject)
    return refusal(rule) or Symptom("refuses a legal turn", rule)


def is_missing(seen: Observation, mismatch: Mismatch) -> bool:
    """Whether the engine lacks something legal here, rather than allowing something illegal."""
    if not isinstance(seen.right, frozenset) or mismatch.aspect not in (LEGALITY, REACH):
        return bool(seen.right)
    if mismatch.aspect == REACH:
        return mismatch.subject in map(board_of_result, seen.right)
    return any(_begins(turn, mismatch) for turn in seen.right)


def whole_turn(seen: Observation, mismatch: Mismatch) -> str:
    """The first complete turn that starts with this mismatch and is in only one of the answers."""
    if not (isinstance(seen.right, frozenset) and isinstance(seen.given, frozenset)):
        return mismatch.subject
    return min(turn for turn in seen.right ^ seen.given if _begins(turn, mismatch))


def turn_to(seen: Observation, board: str) -> str | None:
    """A legal turn that leads to this board, if one is quick to find."""
    position = seen.position
    if not seen.game.plays_as_our_engine:  # the referee has just listed them, so it can again
        referee = seen.game.answers(position)
        assert isinstance(referee, ListsResults)
        reached = referee.results().items()
        return next((turn for turn, dfen in reached if board_of_result(dfen) == board), None)
    turns = position.legal_turns() if position.count_turns() <= MAX_TURNS else ()
    return next((turn.uci() for turn in turns if turn.position.placement() == board), None)


def _begins(turn: str, mismatch: Mismatch) -> bool:
    return f"{turn} {STOP} ".lstrip().startswith(f"{mismatch.subject} ")


def refusal(rule: str | None) -> Symptom | None:
    return Symptom(f"refuses {_REFUSED[rule]}", rule) if rule in _REFUSED else None


def _missing(game: Variant, position: Position, moves: list[str]) -> Symptom:
    """The symptom when the engine allows all but the last of these legal moves."""
    earlier = game.allowing_rule(position, " ".join(moves[:-1]))
    if moves[-1] == STOP:
        return Symptom("does not end a turn where it ends", earlier)
    rule = game.allowing_rule(position, " ".join(moves))
    is_new = len(moves) == 1 or rule != earlier
    plain = Symptom(f"refuses a {_mover(position, moves)}'s move", "movement")
    return (is_new and refusal(rule)) or plain


def _unexpected(
    game: Variant, position: Position, moves: list[str], turn: str, is_first_move: bool
) -> Symptom:
    """The symptom when the engine allows these moves, of which the last is illegal."""
    why = (game.explain_move if is_first_move else game.explain_turn)(position, turn)
    if why.legal or why.code == "house-rule":
        return Symptom("allows what the house rules forbid", why.rule)
    if why.code in ALLOWED:
        return Symptom(f"allows {ALLOWED[why.code]}", why.rule)
    played = [move for move in moves if move != STOP]
    return Symptom(f"allows an impossible {_mover(position, played)}'s move", why.rule)


def _mover(position: Position, moves: list[str]) -> str:
    """The name of the piece that makes the last of these moves."""
    square, letter = moves[-1][:2], ""
    for move in reversed(moves[:-1]):
        if move[2:4] == square:
            square, letter = move[:2], letter or move[4:]
    letter = letter or position.piece_at(parse_square(square)) or "R"  # a rook that has castled
    return PIECE_NAMES["PNBRQK".index(letter.upper()) + 1]
