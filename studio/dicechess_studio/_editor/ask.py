"""The ask page's questions: what may be played in a position, and whether a turn is legal."""

from dicechess import DiceChessError
from dicechess_scenarios._variants import Games, Variant
from dicechess_scenarios._view import PositionView

from . import setups
from .replays import act_out, view_of_setup
from .requests import Json, RefusalError, field


def ask(games: Games, body: Json) -> Json:
    """The moves of a ``setup``, and the verdict on a ``turn`` if there is one; "" is a pass.

    An invalid setup or an unreadable turn is normal while typing, so neither is an error.
    """
    setup = field(body, "setup", dict)
    turn = None if body.get("turn") is None else field(body, "turn", str)
    try:
        view = view_of_setup(games, setup)
    except DiceChessError as error:
        return {"problem": error.cause}
    reply: Json = {"dfen": view.position.dfen()}
    unfinished = setups.unfinished(view.position, view.game.name)
    if view.is_before_the_roll or not unfinished:
        reply["ending"] = view.game.ending(view.position)
    if unfinished:
        return reply | {"unfinished": unfinished}
    reply["moves"] = _moves(view)
    if turn is not None:
        try:
            reply["tried"] = _tried(view, turn)
        except (DiceChessError, RefusalError) as error:
            reply["unread"] = str(error)
    return reply


def _moves(view: PositionView) -> Json:
    turns = (" ".join((*view.played, move)) for move in (*view.legal_moves, *view.forbidden_moves))
    return {
        "names": {turn: view.san(turn) for turn in sorted(turns)},
        "played": view.played,
        "legal": sorted(view.legal_moves),
        "forbidden": [
            {"rule": _rule(view.game, rule), "moves": moves}
            for rule, moves in sorted(view.forbidden_by_rule.items())
        ],
    }


def _tried(view: PositionView, text: str) -> Json:
    """``next`` holds the moves from where the turn stands, which is before any refused move."""
    game, turn = view.game, view.game.parse_san(view.position, text)
    if not game.has_dice and len(turn.split()) != 1:
        raise RefusalError("a turn of classical chess is one move", 422)
    acted = act_out(view, turn)
    why, rule, result = view.judge(turn)
    tried: Json = (
        acted | why.to_dict() | {"reason": view.wording(why.reason), "rule": _rule(game, rule)}
    )
    tried["names"] = {named: view.san(named) for named in (turn, str(why.witness or ""))}
    tried["next"] = _moves(PositionView(game, view.position, view.accepted_moves(turn)))
    if result:
        tried |= {"result": result, "ending": game.ending_at(result)}
    return tried


def _rule(game: Variant, rule: str) -> Json:
    return {"id": rule, "title": game.rule_title(rule), "anchor": game.anchor(rule)}
