"""What the catalog shows of classical chess and not of Dice Chess."""

from dicechess import Position, color_name
from dicechess.classic import Board
from dicechess_scenarios._variants import OUTCOME_WORDS, ClassicAnswers


def checked_king(position: Position) -> int | None:
    """The square of the mover's king, if it is in check."""
    board = Board(position.fen())
    return board.king(board.turn) if board.is_check() else None


def ending(position: Position, outcome: str | None = None) -> str:
    """An outcome in words: the one given, or else the engine's."""
    outcome = outcome or ClassicAnswers(Board(position.fen())).outcome()
    return OUTCOME_WORDS[outcome].sentence.format(winner=color_name(not position.side_to_move))


def played_moves(position: Position) -> dict[str, Position]:
    """Each legal move, with the position after it."""
    answers = ClassicAnswers(Board(position.fen()))
    return {move: Position.from_dfen(answers.apply(move) or "") for move in answers.moves()}
