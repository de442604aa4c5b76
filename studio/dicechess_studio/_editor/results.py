"""An expected result, to be drawn from the DFEN that is stored and not from its turn."""

from dicechess import Position
from dicechess_scenarios._variants import VARIANTS

from .acting import MOST_MOVES, act_out
from .requests import Json
from .setups import pieces_of, setup_of


def result_of(before: Position, variant: str, turn: str, dfen: str) -> Json:
    """`changed` squares differ from before the turn, and `astray` ones from what it leaves."""
    setup = setup_of(VARIANTS[variant].position(dfen), variant)
    pieces = setup["pieces"]
    can_be_shown = len(turn.split()) <= MOST_MOVES
    played = act_out(before, turn)["frames"][-1]["pieces"] if can_be_shown else pieces
    return {
        "turn": turn,
        "dfen": dfen,
        "setup": setup,
        "changed": _differing(pieces_of(before), pieces),
        "astray": _differing(played, pieces),
    }


def _differing(one: dict[str, str], other: dict[str, str]) -> list[str]:
    return sorted({square for square, _ in one.items() ^ other.items()})
