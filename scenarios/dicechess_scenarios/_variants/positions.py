"""Reading a scenario's positions: the steps that all games share."""

import re
from typing import Any

from dicechess import DfenFields, DiceChessError, Position, dfen_fields

from .._base import quoted
from .._model import JsonPath, ValidationLog
from .variant import Variant


def read_position(
    text: Any, where: JsonPath, log: ValidationLog, game: Variant
) -> tuple[Position, str] | None:
    """The position, and its normal form with whatever rights and targets reading dropped."""
    if not isinstance(text, str):
        return None
    try:
        written = game.tidy(text)
        position = game.position(written)
    except DiceChessError as error:
        log.add_exception(where, error)
        return None
    dropped = game.warnings(written)
    place = f"in the result of {quoted(where[1])}: " if len(where) > 1 else ""
    log.warnings.extend(place + warning for warning in dropped)
    return position, dfen_with_dropped_rights(position, written) if dropped else position.dfen()


def normalise_results(results: Any, log: ValidationLog, game: Variant) -> list[str]:
    """Put each result that can be read into normal form, and return their turns."""
    turns = []
    for turn, written in results.items() if isinstance(results, dict) else ():
        if read := read_position(written, ("expectedResults", turn), log, game):
            results[turn] = read[0].dfen()
            turns.append(turn)
    return turns


def dfen_with_dropped_rights(position: Position, written: str) -> str:
    """The normal form, but with the castling rights and targets that reading dropped."""
    fields = dfen_fields(written)
    targets = "".join(sorted(set(re.findall("[a-h][36]", fields.en_passant.lower()))))
    normal, rights = dfen_fields(position.dfen()), fields.castling
    if position.chess960:  # there a valid right has two spellings
        rights = normal.castling + "".join(r for r in rights if _is_void(r, normal))
    return normal._replace(castling=sorted_rights(rights), en_passant=targets or "-").dfen()


def _is_void(right: str, fields: DfenFields) -> bool:
    alone = fields._replace(castling=right).dfen()
    return not Position.from_dfen(alone, chess960=True).castling_rights


def sorted_rights(rights: str) -> str:
    """A castling field with White first and the h-side first."""
    return "".join(right for right in "KHGFEDCBAQkhgfedcbaq" if right in rights) or "-"
