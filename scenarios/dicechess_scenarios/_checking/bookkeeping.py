"""Bookkeeping: the DFEN fields that engines write differently without playing differently."""

from __future__ import annotations

import re
from collections.abc import Collection

from dicechess import DfenFields, DiceChessError, Position, dfen_fields

BOOKKEEPING = {
    "clock": "the half-move clock",
    "move-number": "the move number",
    "unusable-targets": "en passant targets that no pawn can use",
    "side-after-win": "the side to move after a king capture",
}
_DOUBLE_STEP = re.compile(r"([a-h])2\1[4]|([a-h])7\2[5]")


def written_fields(dfen: str) -> DfenFields | None:
    """The fields, with a missing clock or move number left empty. None if it is not a DFEN."""
    try:
        fields = dfen_fields(dfen)
    except DiceChessError:
        return None
    if fields.placement.count("/") != 7 or not re.fullmatch("-|([a-h][1-8])+", fields.en_passant):
        return None
    after_targets = dfen.split()[4:]
    ends_in_dice = fields.dice or after_targets[-1:] == ["-"]
    numbers = len(after_targets) - bool(ends_in_dice)
    return fields._replace(**dict.fromkeys(("clock", "number")[numbers:], ""))


def ignore_bookkeeping(kinds: Collection[str], before: Position, expected: str, actual: str) -> str:
    """``actual``, with these kinds of bookkeeping copied from ``expected``.

    Both are DFENs after one turn from ``before``. Text that is not a DFEN is returned unchanged.
    """
    if actual == expected or not kinds:
        return actual
    ours, theirs = written_fields(expected), written_fields(actual)
    if not (ours and theirs):
        return actual
    won = _has_won(before, ours)
    adjusted = theirs._asdict()
    if "clock" in kinds:
        adjusted["clock"] = ours.clock
    if "move-number" in kinds:
        adjusted["number"] = ours.number
    if "unusable-targets" in kinds:
        differing = _targets(ours) ^ _targets(theirs)
        if won or not any(_is_usable(target, ours, before) for target in differing):
            adjusted["en_passant"] = ours.en_passant
    if "side-after-win" in kinds and won and theirs.side != ours.side:
        adjusted |= {"side": ours.side, "dice": ours.dice}
        # An engine that keeps the side after a win may keep the move number too.
        if {theirs.number, ours.number} == {str(before.fullmove_number + n) for n in (0, 1)}:
            adjusted["number"] = ours.number
    # A dash keeps the place of a missing clock, so that the move number is not taken for it.
    if adjusted["number"] and not adjusted["clock"]:
        adjusted["clock"] = "-"
    return " ".join(filter(None, adjusted.values()))


def without_bookkeeping(before: Position, dfen: str, kinds: Collection[str] = BOOKKEEPING) -> str:
    """A result with those kinds in one fixed form, so that sets of results can be compared."""
    if not (fields := written_fields(dfen)):
        return dfen
    usable = sorted(target for target in _targets(fields) if _is_usable(target, fields, before))
    fixed = fields._replace(
        side="b" if before.side_to_move else "w",
        en_passant="" if _has_won(before, fields) else "".join(usable),
        clock="0",
        number=str(before.fullmove_number + (not before.side_to_move)),
        dice="",
    )
    return ignore_bookkeeping(
        kinds, before, fixed._replace(en_passant=fixed.en_passant or "-").dfen(), dfen
    )


def only_bookkeeping(before: Position, expected: str, actual: str) -> tuple[str, ...]:
    """The kinds of bookkeeping in which two results differ, or none if anything else does."""
    if ignore_bookkeeping(BOOKKEEPING, before, expected, actual) != expected:
        return ()
    found = []
    for kind in reversed(BOOKKEEPING):  # the side first, which may account for the move number
        if (adjusted := ignore_bookkeeping((kind,), before, expected, actual)) != actual:
            found.append(kind)
            actual = adjusted
    return tuple(reversed(found))


def result_pattern(kinds: Collection[str], before: Position, turn: str, dfen: str) -> str | None:
    """A regular expression for a result, with these kinds left open. None if none applies to it."""
    fields = dfen_fields(dfen)
    won = _has_won(before, fields)
    has_targets = won or bool(_targets(fields)) or bool(_DOUBLE_STEP.search(turn))
    applies = {"unusable-targets": has_targets, "side-after-win": won}
    if not (kinds := {kind for kind in kinds if applies.get(kind, True)}):
        return None
    side, targets, clock, number = fields.side, fields.en_passant, fields.clock, fields.number
    if "unusable-targets" in kinds:
        squares = [file + ("3" if before.side_to_move else "6") for file in "abcdefgh"]
        usable = {square for square in squares if _is_usable(square, fields, before)}
        parts = (s * (s in _targets(fields)) if s in usable else f"({s})?" for s in squares)
        targets = "[^ ]+" if won else f"-?{''.join(parts)}"
    if "side-after-win" in kinds:
        side, number = "[wb]", f"({before.fullmove_number}|{before.fullmove_number + 1})"
    clock = "( [0-9]+)?" if "clock" in kinds else f" {clock}"
    number = "( [0-9]+)?" if "move-number" in kinds else f" {number}"
    dice = "( .*)?" if "side-after-win" in kinds else f" {fields.dice}".rstrip()
    return f"^{fields.placement} {side} {fields.castling} {targets}{clock}{number}{dice}$"


def _has_won(before: Position, after: DfenFields) -> bool:
    king = "k" if before.side_to_move else "K"
    return king not in after.placement and king in before.placement()


def _targets(fields: DfenFields) -> set[str]:
    return set(re.findall("[a-h][1-8]", fields.en_passant))


def _is_usable(target: str, after: DfenFields, before: Position) -> bool:
    """Whether a pawn of the side that moves next stands where it could capture on the target.

    A target on the wrong rank counts as usable, so that it is reported as a real mistake.
    """
    white = not before.side_to_move
    if target[1] != ("6" if white else "3"):
        return True
    rank = after.placement.split("/")[3 if white else 4]
    squares = " " + re.sub(r"\d", lambda run: " " * int(run[0]), rank) + " "
    file = "abcdefgh".index(target[0])
    return ("P" if white else "p") in squares[file : file + 3 : 2]
