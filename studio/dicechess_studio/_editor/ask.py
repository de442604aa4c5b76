"""The ask page's questions: what may be played in a position, and whether a turn is legal."""

from dicechess import DiceChessError
from dicechess_scenarios._variants import Variant
from dicechess_scenarios._view import PositionView

from . import setups
from .replays import act_out, view_of_setup
from .requests import Json, RefusalError, field
from .typed_moves import read_moves


def ask(body: Json) -> Json:
    """The moves of a ``setup``, and the verdict on a ``turn`` if there is one; "" is a pass.

    An invalid setup or an unreadable turn is normal while typing, so neither is an error.
    """
    setup = field(body, "setup", dict)
    turn = None if body.get("turn") is None else field(body, "turn", str)
    try:
        view = view_of_setup(setup)
    except DiceChessError as error:
        return {"problem": error.cause}
    reply: Json = {"dfen": view.position.dfen()}
    if unfinished := setups.unfinished(view.position, view.game.name):
        return reply | {"unfinished": unfinished}
    reply["moves"] = _moves(view)
    if turn is not None:
        try:
            reply["tried"] = _tried(view, turn)
        except (DiceChessError, RefusalError) as error:
            reply["unread"] = str(error)
    return reply


def _moves(view: PositionView) -> Json:
    return {
        "legal": sorted(view.legal_moves),
        "forbidden": [
            {"rule": _rule(view.game, rule), "moves": moves}
            for rule, moves in sorted(view.forbidden_by_rule.items())
        ],
    }


def _tried(view: PositionView, text: str) -> Json:
    words = [] if text.strip() == "pass" else text.replace(",", " ").split()
    moves = read_moves(view.position, words, in_turn=True)
    if not view.game.has_dice and len(moves) != 1:
        raise RefusalError("a turn of classical chess is one move", 422)
    acted = act_out(view, " ".join(moves))
    why, rule, result = view.judge(acted["turn"])
    tried = acted | why.to_dict() | {"reason": why.reason, "rule": _rule(view.game, rule)}
    if why.legal:
        tried["result"] = result
    elif why.code == "unfinished":
        tried["next"] = _moves(PositionView(view.game, view.position, tuple(moves)))
    return tried


def _rule(game: Variant, rule: str) -> Json:
    return {"id": rule, "title": game.rules.get(rule, rule), "anchor": game.anchor(rule)}
