"""The plain rules as a game's referee, which pages ask about one position many times."""

from functools import lru_cache

from .._faults import PlainAnswers, Switches, TooLargeError, plain_answers
from .._variants import VARIANTS


class Referee(PlainAnswers):
    """Counting can take seconds, so it is done once, and has a work limit of its own."""

    def __init__(self, dfen: str, variant: str, switches: frozenset[str], max_steps: int) -> None:
        super().__init__(dfen, Switches(switches, max_steps), VARIANTS[variant].chess960)
        self._question = dfen, variant, switches, max_steps

    def count_turns(self) -> int:
        if (count := _count(*self._question)) is None:
            raise TooLargeError
        return count


@lru_cache(maxsize=4096)
def _count(dfen: str, variant: str, switches: frozenset[str], max_steps: int) -> int | None:
    try:
        return plain_answers(dfen, variant, switches, max_steps).count_turns()
    except TooLargeError:
        return None
