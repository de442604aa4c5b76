"""The position that `moves`, `turns` and `explain` are asked about."""

from typing import Annotated

import typer

from dicechess import DfenError, DiceError, Position, dfen_warnings, parse_dice

from ._common import fail, warn

DFEN_HELP = "A FEN followed by the dice as piece letters, such as PPN."
PASS_NOTE = "No legal move: the side to move passes."

# The fields may come as separate words, as they do when a DFEN is pasted without quotes.
DfenWords = Annotated[list[str], typer.Argument(metavar="DFEN", help=DFEN_HELP)]
DiceOption = Annotated[
    str | None,
    typer.Option("--dice", metavar="DICE", help="The dice for a plain FEN: PR, 1,4 or pawn,rook."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def read_position(dfen: str, dice: str | None) -> Position:
    """The position with its dice. Exits with status 2 if either is bad or absent."""
    try:
        position = Position.from_dfen(dfen)
    except (DfenError, DiceError) as error:
        fail(f"bad DFEN: {error}")
    if dice is not None:
        position = _with_dice(position, dice)
    if not position.dice:
        fail("the position has no dice; end the DFEN with them, as in '0 1 PN', or give --dice PN")
    for warning in dfen_warnings(dfen):
        warn(warning)
    return position


def _with_dice(position: Position, text: str) -> Position:
    try:
        dice = parse_dice(text)
    except DiceError as error:
        fail(f"bad --dice: {error}")
    if position.dice and position.dice != dice:
        fail(f"--dice {text} disagrees with the dice in the DFEN; give them once")
    return position.with_dice(dice)
