"""Marks on a drawn board."""

import pytest

from dicechess import Position
from dicechess_docgen._drawing import draw_board
from dicechess_docgen._drawing.board import _FORBIDDEN, _LEGAL


@pytest.mark.parametrize("ranks", ["", "2345678"], ids=["arrows", "crosses"])
def test_no_legal_move_is_drawn_over_a_forbidden_one(ranks):
    position = Position.from_dfen("4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK")
    forbidden = ["h1g1", *(f"h1h{rank}" for rank in ranks)]
    picture = draw_board(position, legal=["e1g1", "h1f1"], forbidden=forbidden).elements
    assert picture.rindex(_LEGAL) < picture.index(_FORBIDDEN)
