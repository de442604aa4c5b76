"""A line of a text report, and the lines that several reports share."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from dicechess import Position, color_name

from .words import dice_names

Tone = Literal["plain", "heading", "quiet", "good", "bad", "warning"]


class Line(NamedTuple):
    """A line of a report. The code that prints it must escape the text with `literal`."""

    text: str = ""
    tone: Tone = "plain"


def roll_text(position: Position) -> str:
    """Who is to move and with what: ``White to move with dice: pawn, rook``."""
    side = color_name(position.side_to_move)
    dice = dice_names(position.dice)
    return f"{side} to move with dice: {dice}" if dice else f"{side} to move"


def position_lines(position: Position) -> Iterator[Line]:
    """The board, the dice and the DFEN."""
    for rank in position.diagram().splitlines():
        yield Line(f"  {rank}")
    yield Line()
    yield Line(f"  {roll_text(position)}")
    yield Line(f"  {position.dfen()}", "quiet")


def stderr_lines(stderr: str) -> Iterator[Line]:
    """The end of an engine's standard error, as a quoted block."""
    if stderr:
        yield Line("    Standard error ends with:", "quiet")
        yield from (Line(f"      | {line.expandtabs(4)}") for line in stderr.split("\n"))
