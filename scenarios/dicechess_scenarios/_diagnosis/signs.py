"""What an engine does wrong, said without squares, so that like mistakes can be put together."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from dicechess import PIECE_NAMES, Position, parse_square

from .._checking import BOOKKEEPING
from .._model import EXPECTATIONS
from .gaps import COUNT, LEGALITY, REACH, STOP, Point, board_of_result
from .observations import Observation

MAX_POINTS = 12  # of one aspect, looked into for one answer
MAX_TURNS = 5_000  # looked through for one that leads to a board


class Sign(NamedTuple):
    text: str  # follows "the engine"
    rule: str | None = None
    bookkeeping: bool = False
    kind: str | None = None  # of bookkeeping, if the sign is of just one


BREAKDOWNS = {
    "crash": Sign("crashes"),
    "timeout": Sign("hangs"),
    "reply": Sign("gives an unusable reply"),
}
_REFUSED = {
    "castling": "castling",
    "en-passant": "a capture en passant",
    "promotion": "a promotion",
    "king-capture": "a capture of the king",
    "pass": "a forced pass",
}
_ALLOWED = {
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

_known: WeakKeyDictionary[Observation, dict[Point, Sign]] = WeakKeyDictionary()


def signs_of(seen: Observation) -> dict[Point, Sign]:
    """The sign of each of the answer's errors, or of a spread of them if they are many."""
    if seen not in _known:
        _known[seen] = {point: sign_at(seen, point) for point in spread(seen.errors)}
    return _known[seen]


def signs_at(seen: Observation, points: frozenset[Point]) -> dict[Sign, Point]:
    """The signs of those of these points that are errors, each with its first point."""
    known = signs_of(seen)
    chosen = [point for point in known if point in points] or spread(points & seen.errors)
    return {known.get(point) or sign_at(seen, point): point for point in reversed(chosen)}


def spread(points: Iterable[Point]) -> list[Point]:
    """A few of each aspect, the shortest first."""
    aspects: dict[str, list[Point]] = {}
    for point in sorted(points, key=lambda point: (len(point.subject), point)):
        aspects.setdefault(point.aspect, []).append(point)
    return [point for own in aspects.values() for point in own[:: 1 + len(own) // MAX_POINTS]]


def sign_at(seen: Observation, point: Point) -> Sign:
    position = seen.position
    if point.aspect == COUNT:
        row = EXPECTATIONS[seen.question.field]
        return Sign(f"gets the {row.label} wrong", row.rule)
    if point.aspect == REACH:
        if not is_missing(seen, point):
            return Sign("reaches a position to which no legal turn leads")
        rule = position.allowing_rule(turn_to(position, point.subject) or "")
        return _refusal(rule) or Sign("misses a position to which a legal turn leads", rule)
    if point.aspect != LEGALITY:
        rule = _RULE_OF_FIELD[point.aspect]
        if point in replace(seen, ignore=tuple(BOOKKEEPING)).errors:
            return Sign(f"gets the {point.aspect} wrong", rule)
        name, kind = _IN_BOOKKEEPING.get(point.aspect, (point.aspect, None))
        return Sign(f"gets the {name} wrong", rule, True, kind)
    moves = point.subject.split()
    if not is_missing(seen, point):
        return _unexpected(position, moves, whole_turn(seen, point), seen.op == "moves")
    if isinstance(seen.right, frozenset):
        return _missing(position, moves)
    rule = position.allowing_rule(point.subject)
    return _refusal(rule) or Sign("refuses a legal turn", rule)


def is_missing(seen: Observation, point: Point) -> bool:
    """Whether it is the rules that allow what the two answers differ on."""
    if not isinstance(seen.right, frozenset) or point.aspect not in (LEGALITY, REACH):
        return bool(seen.right)
    if point.aspect == REACH:
        return point.subject in map(board_of_result, seen.right)
    return any(_begins(turn, point) for turn in seen.right)


def whole_turn(seen: Observation, point: Point) -> str:
    """The first of the moves or turns that only one answer has because of this point."""
    if not (isinstance(seen.right, frozenset) and isinstance(seen.given, frozenset)):
        return point.subject
    return min(turn for turn in seen.right ^ seen.given if _begins(turn, point))


def turn_to(position: Position, board: str) -> str | None:
    turns = position.legal_turns() if position.count_turns() <= MAX_TURNS else ()
    return next((turn.uci() for turn in turns if turn.position.placement() == board), None)


def _begins(turn: str, point: Point) -> bool:
    return f"{turn} {STOP} ".lstrip().startswith(f"{point.subject} ")


def _refusal(rule: str | None) -> Sign | None:
    return Sign(f"refuses {_REFUSED[rule]}", rule) if rule in _REFUSED else None


def _missing(position: Position, moves: list[str]) -> Sign:
    """For legal moves of which the engine allows all but the last."""
    if moves[-1] == STOP:
        return Sign("does not end a turn where it ends", position.allowing_rule(moves[:-1]))
    rule = position.allowing_rule(moves)
    is_new = len(moves) == 1 or rule != position.allowing_rule(moves[:-1])
    plain = Sign(f"refuses a {_mover(position, moves)}'s move", "movement")
    return (is_new and _refusal(rule)) or plain


def _unexpected(position: Position, moves: list[str], turn: str, is_first_move: bool) -> Sign:
    """For moves of which the rules allow all but the last."""
    why = position.explain_move(turn) if is_first_move else position.explain(turn)
    if why.legal:
        return Sign("allows what the house rules forbid", position.allowing_rule(turn))
    if why.code in _ALLOWED:
        return Sign(f"allows {_ALLOWED[why.code]}", why.rule)
    played = [move for move in moves if move != STOP]
    return Sign(f"allows an impossible {_mover(position, played)}'s move", why.rule)


def _mover(position: Position, moves: list[str]) -> str:
    """The name of the piece that makes the last of these moves."""
    square, letter = moves[-1][:2], ""
    for move in reversed(moves[:-1]):
        if move[2:4] == square:
            square, letter = move[:2], letter or move[4:]
    letter = letter or position.piece_at(parse_square(square)) or "R"  # a rook that has castled
    return PIECE_NAMES["PNBRQK".index(letter.upper()) + 1]
