"""Reading a scenario's positions, as far as the two games do it alike."""

import re
from collections.abc import Callable
from typing import Any

from dicechess import DiceChessError, Position, dfen_fields, dfen_warnings

from .._base import quoted
from .._model import Findings, Where

Tidy = Callable[[str], str]  # from what people write to a DFEN; may raise DiceChessError


def read_position(
    text: Any, where: Where, findings: Findings, tidy: Tidy = str
) -> tuple[Position, str] | None:
    """The position, and its normal form with whatever rights and targets reading dropped."""
    if not isinstance(text, str):
        return None
    try:
        written = tidy(text)
        position = Position.from_dfen(written)
    except DiceChessError as error:
        findings.refused(where, error)
        return None
    dropped = dfen_warnings(written)
    place = f"in the result of {quoted(where[1])}: " if len(where) > 1 else ""
    findings.warnings.extend(place + warning for warning in dropped)
    return position, with_written_rights(position, written) if dropped else position.dfen()


def normalise_results(results: Any, findings: Findings, tidy: Tidy = str) -> list[str]:
    """Put each result that can be read into normal form, and return their turns."""
    turns = []
    for turn, written in results.items() if isinstance(results, dict) else ():
        if read := read_position(written, ("expectedResults", turn), findings, tidy):
            results[turn] = read[0].dfen()
            turns.append(turn)
    return turns


def with_written_rights(position: Position, written: str) -> str:
    """The normal form, but with the castling rights and targets that reading dropped."""
    fields = dfen_fields(written)
    rights = "".join(right for right in "KQkq" if right in fields.castling)
    targets = "".join(sorted(set(re.findall("[a-h][36]", fields.en_passant.lower()))))
    normal = dfen_fields(position.dfen())
    return normal._replace(castling=rights or "-", en_passant=targets or "-").dfen()
