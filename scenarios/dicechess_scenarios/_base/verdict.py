"""The one rule by which ``check``, pytest, ``hunt`` and ``import`` pass or fail."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A run passes only if every claim was checked and held, apart from explicit opt-outs.

    No other code may turn a claim into a warning or a skip. Each one is counted here, unless the
    user or the engine opted out of it, as with a known failure or an op that is always declined.

    Attributes:
        checked: How many claims were compared with an answer.
        failed: Claims that did not hold, and requests on which the engine crashed or erred.
        unchecked: Claims that were understood but not compared.
        unread: Errors in the input, and anything in it that may hold a claim but was not read.
    """

    checked: int
    failed: int = 0
    unchecked: int = 0
    unread: int = 0

    @property
    def checked_nothing(self) -> bool:
        return not (self.checked or self.failed)

    @property
    def exit_status(self) -> int:
        if self.unread or self.checked_nothing:
            return 2
        return 1 if self.failed or self.unchecked else 0
