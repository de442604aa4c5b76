"""What ``dicechess engine`` answers in a team's game."""

from collections.abc import Callable, Mapping
from functools import partial

from dicechess import DiceChessError, IllegalMoveError, normalize_turn

from .._base import MAX_CHECKED_PERFT_DEPTH
from .._faults import PlainAnswers, TooLargeError
from .._variants import Games, Variant, dfen_with_dropped_rights
from .messages import Message
from .operations import OPERATIONS, Operation

_Reply = Callable[[PlainAnswers, Message], Message]

_OF_A_ROLL: Mapping[str, _Reply] = {
    "moves": lambda answers, _: {"moves": sorted(answers.moves())},
    "turns": lambda answers, _: {"turns": [turn.split() for turn in answers.turns()]},
    "count": lambda answers, _: {"count": answers.count_turns()},
    "apply": lambda answers, request: {"dfen": answers.apply(normalize_turn(request["turn"]))},
    "results": lambda answers, _: {
        "results": [{"turn": t.split(), "dfen": dfen} for t, dfen in answers.results().items() if t]
    },
}
_OF_A_BOARD: Mapping[str, _Reply] = {
    "perft": lambda answers, request: {"perft": answers.perft(_depth(request))},
    "captureRolls": lambda answers, _: {"captureRolls": answers.capture_rolls()},
    "outcome": lambda answers, _: {"outcome": answers.outcome()},
}


def operations_of(games: Games) -> dict[str, Mapping[str, Operation]]:
    """The bots do not play a team's game, so it has no ``best``."""
    return {
        name: OPERATIONS[name] if game.plays_as_our_engine else _operations(game)
        for name, game in games.items()
    }


def _operations(game: Variant) -> dict[str, Operation]:
    replies = {**_OF_A_ROLL, **_OF_A_BOARD}
    if not game.has_outcomes:
        del replies["outcome"]
    asked = {op: partial(_reply, game, reply) for op, reply in replies.items()}
    return {**asked, "parse": OPERATIONS[game.name]["parse"]}


def _reply(game: Variant, reply: _Reply, request: Message) -> Message:
    position = game.position(request["dfen"])
    if request["op"] in _OF_A_ROLL and not position.dice:
        raise DiceChessError("the position has no dice", "end the DFEN with them, as in 0 1 PN")
    assert game.house_rules
    written = dfen_with_dropped_rights(position, request["dfen"])
    try:
        answer = reply(game.house_rules.answers(written, game.name), request)
        if answer == {"dfen": None}:
            raise IllegalMoveError(game.explain_turn(position, normalize_turn(request["turn"])))
    except TooLargeError as error:
        raise DiceChessError(str(error)) from None
    return answer


def _depth(request: Message) -> int:
    if not 0 <= (depth := int(request["depth"])) <= MAX_CHECKED_PERFT_DEPTH:
        raise DiceChessError(f'"depth" must be from 0 to {MAX_CHECKED_PERFT_DEPTH}')
    return depth
