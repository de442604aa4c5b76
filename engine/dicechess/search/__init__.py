"""Bots, the chance of capturing the king, and games between bots."""

from dicechess.search._algorithm import SearchAlgorithm
from dicechess.search._arena import MatchResult, play_match
from dicechess.search._expectimax import ExpectimaxSearch
from dicechess.search._game import Game
from dicechess.search._one_turn import GreedySearch, RandomSearch
from dicechess.search._registry import algorithm_names, create_algorithm, register_algorithm
from dicechess.search._scoring import (
    PIECE_VALUES,
    TERMINAL_WIN_SCORE,
    ScoredSequence,
    king_capture_chance,
    material_balance,
    score_turn,
)

__all__ = [
    "PIECE_VALUES",
    "TERMINAL_WIN_SCORE",
    "ExpectimaxSearch",
    "Game",
    "GreedySearch",
    "MatchResult",
    "RandomSearch",
    "ScoredSequence",
    "SearchAlgorithm",
    "algorithm_names",
    "create_algorithm",
    "king_capture_chance",
    "material_balance",
    "play_match",
    "register_algorithm",
    "score_turn",
]
