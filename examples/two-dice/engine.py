"""A two-dice engine that gives legal moves, for `dicechess check --engine "python engine.py"`."""

import json
import sys

from dicechess.classic import Board, Move


def faces_for(board: Board, move: Move) -> set[str]:
    """The faces that allow a move when the roll is not doubles."""
    return (
        {"k", "r"} if board.is_castling(move) else {str(board.piece_at(move.from_square)).lower()}
    )


def legal_moves(dfen: str) -> list[str]:
    fen, dice = dfen.rsplit(" ", 1)
    board, roll = Board(fen), set(dice.lower())
    is_doubles = len(dice) == 2 and len(roll) == 1
    return [move.uci() for move in board.legal_moves if is_doubles or roll & faces_for(board, move)]


for line in sys.stdin:
    request = json.loads(line)
    reply: dict[str, object] = {"unsupported": True}
    if request["op"] == "moves" and "variant" not in request:
        reply = {"moves": legal_moves(request["dfen"])}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
