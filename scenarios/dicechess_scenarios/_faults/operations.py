"""What ``dicechess engine --fault NAME`` answers: the plain rules, with those faults on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from dicechess import DiceChessError, normalize_turn

from .._variants import DEFAULT_VARIANT, VARIANTS, dfen_with_dropped_rights
from .engine import plain_answers
from .plain import PlainAnswers

_Message = dict[str, Any]


def faulty_operations(
    faults: Sequence[str],
) -> dict[str, Mapping[str, Callable[[_Message], _Message]]]:
    """The protocol's ops for each variant. The counts over all rolls are left out as too slow."""

    def answers(request: _Message) -> PlainAnswers:
        variant, dfen = VARIANTS[request.get("variant", DEFAULT_VARIANT)], request["dfen"]
        written = dfen_with_dropped_rights(variant.position(dfen), dfen)
        return plain_answers(written, variant.name, faults)

    def results(request: _Message) -> _Message:
        found = answers(request).results().items()
        return {"results": [{"turn": turn.split(), "dfen": dfen} for turn, dfen in found if turn]}

    def apply(request: _Message) -> _Message:
        if dfen := answers(request).apply(normalize_turn(request["turn"])):
            return {"dfen": dfen}
        raise DiceChessError("the turn is not legal")

    operations: dict[str, Callable[[_Message], _Message]] = {
        "moves": lambda request: {"moves": answers(request).moves()},
        "turns": lambda request: {"turns": [turn.split() for turn in answers(request).turns()]},
        "results": results,
        "apply": apply,
    }
    return {name: operations if game.has_known_faults else {} for name, game in VARIANTS.items()}
