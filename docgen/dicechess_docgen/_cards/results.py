"""The position that somebody gives as a turn's result, drawn. It may be wrong or unreadable."""

from contextlib import suppress
from dataclasses import dataclass

from dicechess import DiceChessError, Position, normalize_turn

from .._drawing import Diagram, draw_after_turn


@dataclass(frozen=True)
class DrawnResult:
    turn: str
    dfen: str
    diagram: Diagram | None  # None if the DFEN cannot be read
    whose: str  # who gives it, where two results are compared


def draw_result(before: Position, turn: str, dfen: str, whose: str = "") -> DrawnResult:
    try:
        after = Position.from_dfen(dfen, chess960=before.chess960)
    except DiceChessError:
        return DrawnResult(turn, dfen, None, whose)
    return DrawnResult(turn, dfen, draw_after_turn(before, " ".join(moves_of(turn)), after), whose)


def moves_of(subject: str) -> list[str]:
    """A difference's moves: none for a pass, a count, or text that is not a turn."""
    with suppress(DiceChessError):
        return normalize_turn(subject).split()
    return []
