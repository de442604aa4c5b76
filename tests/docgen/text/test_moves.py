"""Finding the moves in a saved report's text."""

import pytest

from dicechess_docgen._text import reported_html
from dicechess_scenarios._variants import VARIANTS
from dicechess_scenarios._view import PositionView
from tests.docgen.suites import Page

GAME = VARIANTS["dice"]
VIEW = PositionView(GAME, GAME.position("4k3/8/8/8/8/8/8/N3K2R w K - 0 1 NRK"))


@pytest.mark.parametrize(
    ("subject", "text", "shown"),
    [
        ("a1b3 b3c5", "b3c5 cannot be played after a1b3: no", "Nc5 cannot be played after Nb3: no"),
        ("a1b3", "after a1b3 the targets are b3d3", "after Nb3 the targets are b3d3"),
        ("<b>", "<b> a1b3", "<b> a1b3"),
    ],
)
def test_only_the_moves_of_the_turn_are_named(subject, text, shown):
    assert Page(reported_html(text, VIEW, subject).encode()).text == shown
