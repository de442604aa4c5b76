"""Bots by name."""

from collections.abc import Callable
from inspect import signature

from dicechess._errors import DiceChessError, quoted
from dicechess.search._algorithm import SearchAlgorithm
from dicechess.search._expectimax import ExpectimaxSearch
from dicechess.search._one_turn import GreedySearch, RandomSearch

_FACTORIES: dict[str, Callable[..., SearchAlgorithm]] = {
    "random": RandomSearch,
    "greedy": GreedySearch,
    "expectimax": ExpectimaxSearch,
}


def register_algorithm(name: str, factory: Callable[..., SearchAlgorithm]) -> None:
    """Name a bot. Its factory gets whichever of ``seed``, ``seconds`` and ``nodes`` it takes."""
    if name in _FACTORIES:
        raise DiceChessError(f"a bot is already named {quoted(name)}")
    _FACTORIES[name] = factory


def algorithm_names() -> list[str]:
    return list(_FACTORIES)


def factory_of(name: str) -> Callable[..., SearchAlgorithm]:
    if name not in _FACTORIES:
        raise DiceChessError(f"no bot is named {quoted(name)}", f"try {', '.join(_FACTORIES)}")
    return _FACTORIES[name]


def create_algorithm(
    name: str, seed: int | None = None, seconds: float | None = None, nodes: int | None = None
) -> SearchAlgorithm:
    """The bot of that name. A bot that has no budget ignores ``seconds`` and ``nodes``."""
    return build(factory_of(name), seed=seed, seconds=seconds, nodes=nodes)


def build(factory: Callable[..., SearchAlgorithm], **options: float | None) -> SearchAlgorithm:
    taken = signature(factory).parameters
    return factory(**{k: v for k, v in options.items() if k in taken and v is not None})
