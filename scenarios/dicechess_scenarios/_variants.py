"""All that reading a scenario needs to know about the game it belongs to."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from dicechess import PIECE_NAMES, DiceChessError, Position, dfen_warnings

from ._findings import Findings, Where
from ._problems import quoted

_CLASSICAL_ONLY = ("expectedPerft", "expectedOutcome")
_RIGHTS_AND_TARGETS = re.compile(r"[\s_][wbWB][\s_]+([KQkq-]+)(?:[\s_]+((?:[a-hA-H][1-8])+))?")


class Setup(NamedTuple):
    position: Position
    fen_as_written: str
    default_title: str


def read_setup(fields: dict[str, Any], findings: Findings) -> Setup | None:
    """The scenario's position. Rewrites the positions in ``fields`` into their normal form."""
    variant = fields.get("variant", "dice")
    reader = _VARIANTS.get(variant) if isinstance(variant, str) else None
    return reader(fields, findings) if reader else None  # the schema reports an unknown variant


def _classic_setup(fields: dict[str, Any], findings: Findings) -> None:
    findings.error(("variant",), "classical scenarios are not supported yet")


def _dice_setup(fields: dict[str, Any], findings: Findings) -> Setup | None:
    for name in _CLASSICAL_ONLY:
        if name in fields:
            findings.error((name,), "applies only to classical chess, and this is Dice Chess")
    written = fields.get("fen")
    position = _position(written, ("fen",), findings)
    _normalise_results(fields.get("expectedResults"), findings)
    if position is None:
        return None
    fields["fen"] = position.dfen()
    position = _rolled(position, tuple(fields.get("dice", ())), findings)
    dropped = dfen_warnings(str(written))
    findings.warnings.extend(dropped)
    side = "White" if position.side_to_move else "Black"
    return Setup(
        position,
        _with_written_rights(position, str(written)) if dropped else position.dfen(),
        f"{side} rolls {_named(position.dice)}",
    )


def _position(text: Any, where: Where, findings: Findings) -> Position | None:
    try:
        return Position.from_dfen(text) if isinstance(text, str) else None
    except DiceChessError as error:
        findings.refused(where, error)
        return None


def _normalise_results(results: Any, findings: Findings) -> None:
    if not isinstance(results, dict):
        return
    for turn, written in results.items():
        if (position := _position(written, ("expectedResults", turn), findings)) is not None:
            results[turn] = position.dfen()
            for warning in dfen_warnings(written):
                findings.warnings.append(f"in the result of {quoted(turn)}: {warning}")


def _rolled(position: Position, dice: tuple[int, ...], findings: Findings) -> Position:
    if dice and position.dice and dice != position.dice:
        cause = f"the dice ({_named(dice)}) disagree with those in fen ({_named(position.dice)})"
        findings.error(("dice",), cause, "give the dice in one place")
    elif not dice and not position.dice and not findings.about("dice"):
        hint = 'add a roll such as "dice": [1, 4], or end fen with its letters, such as PR'
        findings.error(("dice",), "the scenario has no dice", hint)
    return position.with_dice(dice) if dice else position


def _with_written_rights(position: Position, written: str) -> str:
    """The normal form, but with the castling rights and targets that reading dropped."""
    fields = position.dfen().split()
    if match := _RIGHTS_AND_TARGETS.search(written):
        targets = re.findall("..", (match[2] or "").lower())
        fields[2] = "".join(right for right in "KQkq" if right in match[1]) or "-"
        fields[3] = "".join(sorted(set(targets))) or "-"
    return " ".join(fields)


def _named(dice: tuple[int, ...]) -> str:
    return ", ".join(PIECE_NAMES[die] for die in dice)


_VARIANTS: dict[str, Callable[[dict[str, Any], Findings], Setup | None]] = {
    "dice": _dice_setup,
    "classic": _classic_setup,
}
