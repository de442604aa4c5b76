"""What ``dicechess engine`` answers: one function for each op of each variant."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from dicechess import (
    DiceChessError,
    IllegalMoveError,
    Position,
    Turn,
    TurnInProgress,
    normalize_turn,
    perft,
)
from dicechess.classic import tidy_fen

from .._base import MAX_CHECKED_PERFT_DEPTH
from .._model import EngineError, UnsupportedError, check_perft_limit, perft_limit
from .._variants import DEFAULT_VARIANT, VARIANTS, ClassicAnswers, Variant, playable_board
from .limits import MAX_LISTED_TURNS, MAX_SEARCH_SECONDS
from .messages import Message

Operation = Callable[[Message], Message]


def _parse(request: Message) -> Message:
    position = _position(request)
    return {
        "dfen": position.dfen(),
        "activeColor": "white" if position.side_to_move else "black",
        "dice": list(position.dice),
        "warnings": _game(request).warnings(request["dfen"]),
    }


def _moves(request: Message) -> Message:
    return {"moves": sorted(move.uci() for move in _rolled(request).legal_moves())}


def _turns(request: Message) -> Message:
    return {"turns": [turn.uci().split() for turn in _listable_turns(request)]}


def _count(request: Message) -> Message:
    return {"count": _rolled(request).count_turns()}


def _results(request: Message) -> Message:
    turns = _listable_turns(request)
    return {"results": [{"turn": t.uci().split(), "dfen": t.position.dfen()} for t in turns]}


def _apply(request: Message) -> Message:
    return {"dfen": _rolled(request).play(request["turn"]).dfen()}


def _tree(request: Message) -> Message:
    progress = _begun(request)
    _require_listable(progress.count_turns())
    return {"tree": progress.turn_tree()}


def _spendable(request: Message) -> Message:
    progress = _begun(request)
    return {
        "spendable": list(progress.playable_dice),
        "dice": list(progress.dice_left),
        "moves": sorted(move.uci() for move in progress.legal_moves()),
        "complete": progress.is_complete,
    }


def _capture_rolls(request: Message) -> Message:
    return {"captureRolls": _position(request).count_capture_throws()}


def _best(request: Message) -> Message:
    from dicechess.search import create_algorithm

    position = _rolled(request)
    seconds, nodes, bot, seed = map(request.get, ("seconds", "nodes", "bot", "seed"))
    if seconds is not None and not 0 < seconds <= MAX_SEARCH_SECONDS:
        raise DiceChessError(f'"seconds" must be above 0 and at most {MAX_SEARCH_SECONDS}')
    if nodes is not None and not 0 < nodes < 2**63:
        raise DiceChessError('"nodes" must be above 0 and fit in 63 bits')
    algorithm = create_algorithm(
        "expectimax" if bot is None else bot, seed=seed, seconds=seconds, nodes=nodes
    )
    best = algorithm.best_turn(position)
    if best is None:
        return {"turn": [], "score": None, "dfen": position.play("").dfen()}
    return {"turn": best.uci().split(), "score": best.score, "dfen": best.turn.position.dfen()}


def _classic_apply(request: Message) -> Message:
    move = normalize_turn(request["turn"])
    if len(move.split()) != 1:
        raise DiceChessError("a classical turn is one move")
    if after := _classic(request).apply(move):
        return {"dfen": after}
    raise IllegalMoveError(VARIANTS["classic"].explain_move(_classic_position(request), move))


def _perft(request: Message) -> Message:
    depth = request["depth"]
    if not 0 <= depth <= MAX_CHECKED_PERFT_DEPTH:
        raise DiceChessError(f'"depth" must be from 0 to {MAX_CHECKED_PERFT_DEPTH}')
    try:
        if not _game(request).has_dice:
            return {"perft": _classic(request).perft(depth)}
        check_perft_limit(count := perft(_position(request), depth, limit=perft_limit()), depth)
        return {"perft": count}
    except EngineError as error:
        raise DiceChessError(error.cause) from None
    except UnsupportedError:
        return {"unsupported": True}


_WITH_DICE: Mapping[str, Operation] = {
    "moves": _moves,
    "turns": _turns,
    "apply": _apply,
    "count": _count,
    "parse": _parse,
    "results": _results,
    "tree": _tree,
    "spendable": _spendable,
    "perft": _perft,
    "captureRolls": _capture_rolls,
    "best": _best,
}
OPERATIONS: Mapping[str, Mapping[str, Operation]] = {
    "dice": _WITH_DICE,
    "dice960": _WITH_DICE,
    "classic": {
        "moves": lambda request: {"moves": sorted(_classic(request).moves())},
        "turns": lambda request: {"turns": [[move] for move in sorted(_classic(request).moves())]},
        "apply": _classic_apply,
        "count": lambda request: {"count": _classic(request).count_turns()},
        "perft": _perft,
        "outcome": lambda request: {"outcome": _classic(request).outcome()},
    },
}


def _classic(request: Message) -> ClassicAnswers:
    return ClassicAnswers(playable_board(_classic_position(request)))


def _classic_position(request: Message) -> Position:
    return Position.from_dfen(tidy_fen(request["dfen"]))


def _game(request: Message) -> Variant:
    return VARIANTS[request.get("variant", DEFAULT_VARIANT)]


def _position(request: Message) -> Position:
    return _game(request).position(request["dfen"])


def _begun(request: Message) -> TurnInProgress:
    return _rolled(request).begin_turn(request.get("turn") or "")


def _rolled(request: Message) -> Position:
    position = _position(request)
    if not position.dice:
        raise DiceChessError("the position has no dice", "end the DFEN with them, as in 0 1 PN")
    return position


def _listable_turns(request: Message) -> Sequence[Turn]:
    position = _rolled(request)
    _require_listable(position.count_turns())
    return position.legal_turns()


def _require_listable(count: int) -> None:
    if count > MAX_LISTED_TURNS:
        cause = f"{count:,} turns are too many to list; the limit is {MAX_LISTED_TURNS:,}"
        raise DiceChessError(cause, 'use "count", "moves", "spendable" or "apply"')
