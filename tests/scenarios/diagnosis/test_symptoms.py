"""A move that no known fault explains is described by what is wrong with it."""

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._diagnosis import diagnose
from dicechess_scenarios._protocol import EngineClient
from tests.scenarios.protocol.engines import LONE_PAWN


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("e8e7", "allows a move by the other side"),
        ("h2h3", "allows a move from an empty square"),
        ("e1e2", "allows a move without its die"),
        ("a2a6", "allows an impossible pawn's move"),
    ],
)
def test_an_extra_move(move, text):
    engine = EngineClient.for_object(lambda dfen: [*LONE_PAWN["expectedMoves"], move])
    (group,) = diagnose([check_against(engine, scenario_from_dict(LONE_PAWN))]).unexplained
    assert group.text == text
