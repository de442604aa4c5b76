"""The ask page's questions: what may be played in a position, and whether a turn is legal.

Nothing here lists or counts turns, of which a position may have millions.
"""

from itertools import groupby

from dicechess import DiceChessError, Position
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._variants import VARIANTS, Variant

from . import setups
from .acting import act_out
from .requests import Json, RefusalError, field
from .storage import Storage
from .typed_moves import read_moves


def ask(storage: Storage, body: Json) -> Json:
    """The moves of a ``setup``, and the verdict on a ``turn`` if there is one; "" is a pass.

    A setup that is no position yet, or a turn that cannot be read, is an ordinary state.
    """
    setup = field(body, "setup", dict)
    turn = None if body.get("turn") is None else field(body, "turn", str)
    game = VARIANTS[setups.variant_in(setup)]
    try:
        position = setups.read_setup(setup)
    except DiceChessError as error:
        return {"problem": error.cause}
    reply: Json = {"dfen": position.dfen()}
    if unfinished := setups.unfinished(position, game.name):
        return reply | {"unfinished": unfinished}
    reply["moves"] = _first_moves(game, position)
    if turn is not None:
        try:
            reply["tried"] = _tried(game, position, turn)
        except (DiceChessError, RefusalError) as error:
            reply["unread"] = str(error)
    return reply


def _first_moves(game: Variant, position: Position) -> Json:
    if game.has_dice:
        return _next_moves(game, position, [])
    verdicts = {move: game.explain_move(position, move) for move in game.candidate_moves(position)}
    forbidden = sorted((why.rule, move) for move, why in verdicts.items() if not why.legal)
    return {
        "legal": sorted(move for move, why in verdicts.items() if why.legal),
        "forbidden": [
            {"rule": _rule(game, rule), "moves": [move for _, move in moves]}
            for rule, moves in groupby(forbidden, key=lambda pair: pair[0])
        ],
    }


def _next_moves(game: Variant, position: Position, played: list[str]) -> Json:
    """Some legal turn must begin with what was played."""
    progress = position.begin_turn(played)
    legal = {move.uci() for move in progress.legal_moves()}
    forbidden = sorted({move.uci() for move in progress.pseudo_legal_moves()} - legal)
    return {
        "legal": sorted(legal),
        "forbidden": [{"rule": _rule(game, "maximum"), "moves": forbidden}] if forbidden else [],
    }


def _tried(game: Variant, position: Position, text: str) -> Json:
    words = [] if text.strip() == "pass" else text.replace(",", " ").split()
    acted = act_out(position, " ".join(read_moves(position, words, in_turn=True)))
    turn = acted["turn"]
    if not game.has_dice and len(acted["moves"]) != 1:
        raise RefusalError("a turn of classical chess is one move", 422)
    why = game.explain_turn(position, turn)
    allowing = position.allowing_rule(turn) if why.legal and game.has_dice else None
    tried = (
        acted | why.to_dict() | {"reason": why.reason, "rule": _rule(game, allowing or why.rule)}
    )
    if why.legal:
        return tried | {"result": _result(game, position, turn)}
    if why.code == "unfinished":
        return tried | {"next": _next_moves(game, position, acted["moves"])}
    return tried


def _result(game: Variant, position: Position, turn: str) -> str | None:
    fields = {"variant": game.name, "fen": position.dfen(), "expectedMoves": []}
    return game.answers(scenario_from_dict(fields).position).apply(turn)


def _rule(game: Variant, rule: str) -> Json:
    return {"id": rule, "title": game.rules.get(rule, rule), "anchor": game.anchor(rule)}
