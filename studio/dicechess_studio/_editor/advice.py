"""What a bot would play, and what that risks."""

from dicechess import Position
from dicechess.search import create_algorithm, king_capture_chance

from .requests import Json

_BOT = "expectimax"
_SECONDS = 0.25
_ROLLS = 216


def advise(position: Position) -> Json:
    """The bot's turn, and the number of rolls with which the opponent could then take the king."""
    best = create_algorithm(_BOT, seed=0, seconds=_SECONDS).best_turn(position)
    wins = best is not None and best.turn.captures_king
    after = position.play("") if best is None else best.turn.position
    return {
        "bot": _BOT,
        "turn": "" if best is None else best.uci(),
        "capturesKing": wins,
        "fatalRolls": 0 if wins else int(king_capture_chance(after) * _ROLLS),
        "rolls": _ROLLS,
    }
