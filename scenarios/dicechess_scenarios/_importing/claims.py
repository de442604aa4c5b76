"""What a record claims beside its moves, held against the replay."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from dicechess import BLACK, KING, DiceChessError, Position, color_name, dfen_fields

from .._checking import changed_fields, ignore_bookkeeping
from .._variants import Variant
from .record import Record, RecordedPosition, RecordedResult, RecordedTurn

CLOCKS = frozenset(("clock", "move-number"))

_ALWAYS_IGNORED = ("unusable-targets", "side-after-win")
_MAX_TURNS_SHOWN = 10


class Mismatch(NamedTuple):
    """Something that the record says and the rules do not, with both versions."""

    subject: str
    recorded: str
    ours: str


def differences(
    before: Position,
    ours: Position,
    recorded: RecordedPosition,
    ignore: Collection[str],
    *,
    may_lag: bool = False,
) -> list[str]:
    """The fields that differ after a turn from ``before``, except for this bookkeeping."""
    if ours == recorded.position:
        return []
    expected, actual = ours.fen(), recorded.position.fen()
    if not recorded.has_clocks:
        ignore = CLOCKS
    if expected == actual or (ignore == CLOCKS and expected.split()[:4] == actual.split()[:4]):
        return []
    if may_lag and recorded.position.side_to_move == before.side_to_move:
        # The turn was not handed over yet, which sets the side, the targets and the move number.
        handed, fields = dfen_fields(expected), dfen_fields(actual)
        if fields.number == dfen_fields(before.fen()).number:
            fields = fields._replace(number=handed.number)
        actual = fields._replace(side=handed.side, en_passant=handed.en_passant).fen()
    actual = ignore_bookkeeping((*_ALWAYS_IGNORED, *ignore), before, expected, actual)
    return list(changed_fields(expected, actual))


def wrong_choices(variant: Variant, position: Position, turn: RecordedTurn) -> Iterator[Mismatch]:
    """Where the turns that a record offers are not ours."""
    answers = variant.answers(position)
    if turn.tree is not None:
        # A tree that is far too small is not worth listing millions of turns for.
        if (count := answers.count_turns()) > 100_000 + len(turn.tree):
            yield Mismatch("the number of turns in the tree", f"{len(turn.tree):,}", f"{count:,}")
        else:
            yield from _wrong_set("the tree of turns", turn.tree, set(answers.turns()) - {""})
    if illegal := [each for each in turn.legal if not answers.allows(each)]:
        yield Mismatch("the turns called legal", _some(illegal), "not legal")
    if turn.is_pass is not None and turn.is_pass != answers.allows(""):
        words = ("a pass", "a move") if turn.is_pass else ("a move", "a pass")
        yield Mismatch("whether the side must pass", *words)


def wrong_successors(
    variant: Variant, position: Position, successors: Mapping[str, str]
) -> Iterator[Mismatch]:
    answers = variant.answers(position)
    yield from _wrong_set("the legal moves", set(successors), set(answers.moves()))
    for move, recorded in successors.items():
        ours = variant.normal_result(move, answers.apply(move) or "")
        try:
            theirs = variant.normal_result(move, variant.tidy(recorded))
        except DiceChessError:
            theirs = recorded
        if theirs != ours:
            yield Mismatch(f"the position after {move}", recorded, ours)


def wrong_ending(
    record: Record,
    results: Collection[tuple[bool, RecordedResult]],
    before: Position,
    end: Position,
) -> Iterator[Mismatch]:
    """``before`` began the last turn. A game that stops early may have been resigned or agreed.

    Each result comes with the side that moves in its row. A game's numbers must all be right from
    White's view, or all from the mover's.
    """
    is_taken = king_was_taken(before, end)
    if record.king_is_taken not in (None, is_taken):
        words = ["a king capture", "no king capture"]
        yield Mismatch("how the game ended", *(reversed(words) if is_taken else words))
    if is_taken or (end.is_draw and not before.is_draw):
        ours = color_name(before.side_to_move) if is_taken else "draw"
        reversed_result = color_name(end.side_to_move) if is_taken else "draw"
        wrong_for_white = {result.text for _, result in results if ours not in result.outcomes}
        is_right_for_movers = all(
            (reversed_result if result.is_number and side == BLACK else ours) in result.outcomes
            for side, result in results
        )
        if not is_right_for_movers:
            yield from (Mismatch("the winner", text, ours) for text in sorted(wrong_for_white))


def king_was_taken(start: Position, now: Position) -> bool:
    """Not the same as having a winner: a study may lack a king from the start."""
    side = now.side_to_move
    return bool(start.pieces(KING, side)) and not now.pieces(KING, side)


def _wrong_set(subject: str, recorded: Collection[str], ours: set[str]) -> Iterator[Mismatch]:
    if extra := set(recorded) - ours:
        yield Mismatch(subject, f"offers {_some(extra)}", "not legal")
    if missing := ours.difference(recorded):
        yield Mismatch(subject, f"lacks {_some(missing)}", "legal")


def _some(turns: Iterable[str]) -> str:
    listed = sorted(turns)
    more = len(listed) - _MAX_TURNS_SHOWN
    return ", ".join(listed[:_MAX_TURNS_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
