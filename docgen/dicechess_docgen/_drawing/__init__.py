"""Boards, pieces and dice as SVG."""

from .board import Diagram, draw_board, draw_outcome
from .pieces import piece_and_dice_files

__all__ = ["Diagram", "draw_board", "draw_outcome", "piece_and_dice_files"]
