"""A view drawn as a board."""

from functools import cached_property

from dicechess import color_name
from dicechess_scenarios._variants import OUTCOME_WORDS
from dicechess_scenarios._view import PositionView

from .._drawing import Diagram, draw_board


class Figure:
    def __init__(self, view: PositionView) -> None:
        self.view = view
        self.game = view.game
        self.position = view.position

    @cached_property
    def diagram(self) -> Diagram:
        """Before the roll it marks only the likeliest king capture: several would be unreadable."""
        view = self.view
        legal = view.listed_moves & view.legal_moves
        if view.is_before_the_roll and view.captures:
            legal = frozenset(view.captures[0].turn.split())
        return draw_board(
            self.position,
            legal=legal,
            forbidden=view.forbidden_moves,
            disputed=view.disputed_moves,
            check=view.checked_king,
        )

    @property
    def ending(self) -> str:
        """How the game has ended, as a sentence. Empty if the view has no outcome."""
        outcome, winner = self.view.outcome, color_name(not self.position.side_to_move)
        return OUTCOME_WORDS[outcome].sentence.format(winner=winner) if outcome else ""
