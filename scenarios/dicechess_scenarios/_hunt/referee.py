"""The right answers at one position, from our engine or, under house rules, the plain rules."""

from dicechess import Position

from .._faults import Question, plain_answers
from .._model import Answer, BuiltinAnswers

MAX_COMPARED_TURNS = 1_200  # longer lists are slow and rarely show anything new
MAX_DERIVED_TURNS = 300  # the plain rules are a thousand times slower
MAX_DERIVING_STEPS = 5_000


class Referee(BuiltinAnswers):
    def __init__(self, position: Position, differences: tuple[str, ...] = ()) -> None:
        super().__init__(position)
        self._differences = differences

    @property
    def can_list(self) -> bool:
        """Whether there are few enough turns to compare them all."""
        limit = MAX_DERIVED_TURNS if self._differences else MAX_COMPARED_TURNS
        return self._position.count_turns() <= limit

    def answer(self, question: Question) -> Answer:
        """Raises `TooLargeError` if the plain rules would take too long."""
        if not self._differences:
            return question.put_to(self)
        dfen, variant = question.dfen, question.variant
        return question.put_to(plain_answers(dfen, variant, self._differences, MAX_DERIVING_STEPS))
