"""What the catalog shows of classical chess and not of Dice Chess."""

from dicechess import Position, color_name
from dicechess.classic import Board
from dicechess_scenarios._variants import ClassicAnswers

_DRAWS = {
    "stalemate": "Stalemate: the game is drawn.",
    "insufficient_material": "Drawn: neither side has the material to mate.",
    "seventyfive_moves": "Drawn by the 75-move rule.",
    "none": "The game goes on.",
}


def checked_king(position: Position) -> int | None:
    """The square of the mover's king, if it is in check."""
    board = Board(position.fen())
    return board.king(board.turn) if board.is_check() else None


def ending(position: Position, outcome: str | None = None) -> str:
    """An outcome in words: the one given, or else the engine's."""
    outcome = outcome or ClassicAnswers(Board(position.fen())).outcome()
    return _DRAWS.get(outcome) or f"Checkmate: {color_name(not position.side_to_move)} wins."


def played_moves(position: Position) -> dict[str, Position]:
    """Each legal move, with the position after it."""
    answers = ClassicAnswers(Board(position.fen()))
    return {move: Position.from_dfen(answers.apply(move) or "") for move in answers.moves()}
