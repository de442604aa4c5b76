"""Turns and their results as JSON, for the pages' board to play."""

from dicechess import normalize_turn
from dicechess_scenarios._variants import Games
from dicechess_scenarios._view import PositionView, ResultingPosition

from . import setups
from .requests import Json, RefusalError

MAX_TYPED_MOVES = 8


def view_of_setup(games: Games, setup: Json) -> PositionView:
    """Raises `DiceChessError` if the setup is not a position."""
    return PositionView(games[setups.variant_in(setup)], setups.read_setup(setup))


def act_out(view: PositionView, text: str) -> Json:
    """A turn that a user entered, legal or not: its normal form, its steps and the clocks after."""
    turn = normalize_turn(text)
    if len(turn.split()) > MAX_TYPED_MOVES:
        raise RefusalError(f"a turn of more than {MAX_TYPED_MOVES} moves cannot be shown", 422)
    clock, number = view.clocks_after(turn)
    clocks = {"clock": clock, "number": number}
    return {"turn": turn, "steps": [step._asdict() for step in view.steps(turn)], "clocks": clocks}


def result_json(view: PositionView, result: ResultingPosition) -> Json:
    return {
        "turn": result.turn,
        "dfen": result.dfen,
        "setup": setups.setup_of(result.position, view.game.name),
        "changed": result.changed,
        "astray": result.astray,
    }
