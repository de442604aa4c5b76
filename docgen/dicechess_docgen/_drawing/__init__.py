"""Boards, pieces and dice as SVG."""

from .board import Diagram, draw_after_turn, draw_board
from .pieces import piece_and_dice_files
from .sheets import Sheets

__all__ = ["Diagram", "Sheets", "draw_after_turn", "draw_board", "piece_and_dice_files"]
