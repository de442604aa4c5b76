"""``dicechess perft``: count the sequences of moves, or of Dice Chess turns, from a position."""

from typing import TYPE_CHECKING, Annotated

import typer

from dicechess import MAX_PERFT_DEPTH, PIECE_LETTERS, DfenError, Position, perft, perft_divide

from .._common import fail, warn
from .._output import write
from .._position import Chess960Option, DiceOption, read_position

if TYPE_CHECKING:
    from dicechess.classic import Board


def command(
    fen: Annotated[list[str], typer.Argument(metavar="FEN", help="A position, or startpos.")],
    depth: Annotated[
        int, typer.Argument(metavar="DEPTH", help="How many half-moves, or turns, to go.")
    ],
    divide: Annotated[
        bool, typer.Option("--divide", help="Also print the count after each first move or turn.")
    ] = False,
    dice_chess: Annotated[
        bool, typer.Option("--dice-chess", help="Count whole turns of Dice Chess, over all rolls.")
    ] = False,
    dice: DiceOption = None,
    chess960: Chess960Option = False,
) -> None:
    """Count the sequences of legal moves in classical chess, to test a move generator.

    With --dice-chess it counts sequences of turns, each over all 56 rolls.
    The first uses the position's dice if it has any. A pass is one turn.

    Examples:
      dicechess perft startpos 5
      dicechess perft "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1" 4 --divide
      dicechess perft --dice-chess startpos 2 --dice PR --divide
    """
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        fail(f"DEPTH must be 0 to {MAX_PERFT_DEPTH}")
    if dice_chess:
        position = read_position(" ".join(fen), dice, chess960, needs_dice=False)
        _count_turns(position, depth, divide)
    elif chess960 or dice is not None:
        fail(f"{'--chess960' if chess960 else '--dice'} needs --dice-chess")
    else:
        _count_moves(_read_board(" ".join(fen)), depth, divide)


def _count_turns(position: Position, depth: int, divide: bool) -> None:
    if not (divide and depth):
        write(f"{perft(position, depth)}\n")
        return
    total = 0
    for dice, turn, count in perft_divide(position, depth):
        total += count
        roll = "" if position.dice else "".join(PIECE_LETTERS[die] for die in dice) + " "
        if not write(f"{roll}{turn.uci() or 'pass'}: {count}\n"):
            return
    write(f"\n{total}\n")


def _count_moves(board: "Board", depth: int, divide: bool) -> None:
    from dicechess import classic

    if not (divide and depth):
        write(f"{classic.perft(board, depth)}\n")
        return
    total = 0
    for move in sorted(board.legal_moves, key=str):
        board.push(move)
        total += (count := classic.perft(board, depth - 1))
        board.pop()
        write(f"{move}: {count}\n")
    write(f"\n{total}\n")


def _read_board(fen: str) -> "Board":
    from dicechess.classic import Board, Status, tidy_fen

    try:
        board = Board(tidy_fen(fen, default_side="w"))
    except DfenError as error:
        hint = "remove it, or add --dice-chess" if _has_dice(fen) else error.hint
        fail(f"bad FEN: {error.cause}" + (f" ({hint})" if hint else ""))
    except ValueError as error:
        fail(f"bad FEN: {error}")
    if not board.is_valid():
        faults = Status.describe(board.status()).lower().replace("_", " ").replace("|", ", ")
        warn(f"this position cannot arise in a game: {faults}")
    return board


def _has_dice(text: str) -> bool:
    try:
        return bool(Position.from_dfen(text).dice)
    except DfenError:
        return False
