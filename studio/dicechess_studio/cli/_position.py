"""The position that `moves`, `turns`, `explain`, `best` and `perft` are asked about."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from dicechess import (
    STARTING_DFEN,
    DfenError,
    DiceChessError,
    DiceError,
    Position,
    dfen_warnings,
    parse_dice,
)

from ._common import fail, warn

if TYPE_CHECKING:
    from dicechess_scenarios._variants import Variant

DFEN_HELP = "A FEN followed by the dice as piece letters, such as PPN. The FEN may be startpos."
PASS_NOTE = "No legal move: the side to move passes."

# The fields may come as separate words, as they do when a DFEN is pasted without quotes.
DfenWords = Annotated[list[str], typer.Argument(metavar="DFEN", help=DFEN_HELP)]
DiceOption = Annotated[
    str | None,
    typer.Option("--dice", metavar="DICE", help="The dice for a plain FEN: PR, 1,4 or pawn,rook."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Chess960Option = Annotated[
    bool,
    typer.Option("--chess960", help="Castle as in Chess960. The FEN may be a layout, 0 to 959."),
]


def position_json(position: Position) -> dict[str, str]:
    """Names classical chess, so that an answer for forgotten dice is not taken for Dice Chess."""
    return {"dfen": position.dfen()} | ({} if position.dice else {"variant": "classic"})


def no_move_note(game: "Variant", position: Position) -> str:
    if not game.has_dice:
        return "No legal move: the game is over."
    if game.answers(position).allows(""):
        return PASS_NOTE
    return f"No legal move. {game.ending(position) or 'This game has no pass.'}"


def read_position(
    text: str, dice: str | None, chess960: bool = False, *, needs_dice: bool = True
) -> Position:
    """The position with its dice. Exits with status 2 if either is bad or absent."""
    dfen = _expand_start(text, chess960)
    try:
        position = Position.from_dfen(dfen, chess960)
    except (DfenError, DiceError) as error:
        hint = "; for Chess960, add --chess960" if _fits_chess960(dfen) else ""
        fail(f"bad DFEN: {error}{hint}")
    if dice is not None:
        position = _with_dice(position, dice)
    if needs_dice and not position.dice:
        fail("the position has no dice; end the DFEN with them, as in '0 1 PN', or give --dice PN")
    for warning in dfen_warnings(dfen, chess960):
        warn(warning)
    return position


def read_game(
    text: str, dice: str | None, chess960: bool, variant: str | None
) -> tuple[str, Position]:
    """The game's name and the position. Unless a game is named, no dice means classical."""
    if chess960 and variant not in (None, "dice960"):
        fail(f"--chess960 cannot go with --variant {variant}")
    if variant == "classic":
        if dice is not None:
            fail("classical chess has no dice")
        return "classic", read_classical(text)
    if not (variant or chess960) and dice is None and _is_classical(text):
        warn("no dice, so this is classical chess; for Dice Chess, add them, as in --dice PN")
        return "classic", read_classical(text)
    position = read_position(text, dice, chess960 or variant == "dice960")
    return "dice960" if position.chess960 else "dice", position


def _is_classical(text: str) -> bool:
    with suppress(DiceChessError):
        position = Position.from_dfen(_expand_start(text, False))
        return not (position.dice or position.chess960)
    return False


def read_classical(text: str) -> Position:
    """A position of classical chess. Exits with status 2 unless the rules can judge it."""
    from dicechess.classic import tidy_fen
    from dicechess_scenarios._variants import playable_board

    try:
        fen = tidy_fen(text, default_side="w")
        position = Position.from_dfen(fen)
        playable_board(position)
    except DiceChessError as error:
        fail(f"bad FEN for classical chess: {error}; for Dice Chess, give the dice")
    for warning in dfen_warnings(fen):
        warn(warning)
    return position


def _expand_start(text: str, chess960: bool) -> str:
    """Replace ``startpos`` or a Chess960 start number by its DFEN. Dice may follow either."""
    start, _, dice = text.strip().partition(" ")
    if start.lower() == "startpos":
        return f"{STARTING_DFEN} {dice}"
    if not (chess960 and re.fullmatch(r"[0-9]{1,9}", start)):
        return text
    try:
        return f"{Position.chess960_start(int(start))} {dice}"
    except DiceChessError as error:
        fail(error)


def _fits_chess960(dfen: str) -> bool:
    with suppress(DfenError):
        return not dfen_warnings(dfen, chess960=True)
    return False


def _with_dice(position: Position, text: str) -> Position:
    try:
        dice = parse_dice(text)
    except DiceError as error:
        fail(f"bad --dice: {error}")
    if position.dice and position.dice != dice:
        fail(f"--dice {text} disagrees with the dice in the DFEN; give them once")
    return position.with_dice(dice)
