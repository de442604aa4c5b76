"""``dicechess perft``: count the move sequences of a classical position."""

from typing import TYPE_CHECKING, Annotated

import typer

from .._common import fail, warn
from .._output import write

if TYPE_CHECKING:
    from dicechess.classic import Board


def command(
    fen: Annotated[
        list[str], typer.Argument(metavar="FEN", help="A classical position, or startpos.")
    ],
    depth: Annotated[int, typer.Argument(metavar="DEPTH", help="How many half-moves to go.")],
    divide: Annotated[
        bool, typer.Option("--divide", help="Also print the count after each first move.")
    ] = False,
) -> None:
    """Count the sequences of legal moves in classical chess, to test a move generator.

    Examples:
      dicechess perft startpos 5
      dicechess perft "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1" 4 --divide
    """
    from dicechess.classic import MAX_PERFT_DEPTH, perft

    if not 0 <= depth <= MAX_PERFT_DEPTH:
        fail(f"DEPTH must be 0 to {MAX_PERFT_DEPTH}")
    board = _read_board(" ".join(fen))
    if not (divide and depth):
        write(f"{perft(board, depth)}\n")
        return
    total = 0
    for move in sorted(board.legal_moves, key=str):
        board.push(move)
        total += (count := perft(board, depth - 1))
        board.pop()
        write(f"{move}: {count}\n")
    write(f"\n{total}\n")


def _read_board(fen: str) -> "Board":
    from dicechess import DfenError
    from dicechess.classic import Board, Status, tidy_fen

    try:
        board = Board(tidy_fen(fen, default_side="w"))
    except DfenError as error:
        fail(f"bad FEN: {error.cause}" + (f" ({error.hint})" if error.hint else ""))
    except ValueError as error:
        fail(f"bad FEN: {error}")
    if not board.is_valid():
        faults = Status.describe(board.status()).lower().replace("_", " ").replace("|", ", ")
        warn(f"this position cannot arise in a game: {faults}")
    return board
