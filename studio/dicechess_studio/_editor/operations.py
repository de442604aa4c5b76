"""What the editor's pages may ask for. Each operation takes a JSON object and returns one."""

from collections.abc import Callable, Mapping

from dicechess import DiceChessError
from dicechess_scenarios import SuiteError

from .changes import CHANGES
from .questions import QUESTIONS
from .requests import Json, RefusalError
from .storage import Storage
from .store import Store

__all__ = ["CHANGES", "QUESTIONS", "Editor"]

Extras = Mapping[str, Callable[[Storage, Json], Json]]


class Editor:
    """`questions` and `changes` are further operations, for pages other than the editor's own."""

    def __init__(
        self, storage: Storage, questions: Extras | None = None, changes: Extras | None = None
    ) -> None:
        self._store = Store(storage)
        self._extras = {**(questions or {}), **(changes or {})}

    def dispatch(self, name: str, body: object) -> tuple[int, Json]:
        """The status, numbered as in HTTP, and the reply. A refusal's reply has an ``error``."""
        try:
            operation = QUESTIONS.get(name) or CHANGES.get(name)
            if operation is None and name not in self._extras:
                raise RefusalError(f"there is no operation {name}", 404)
            if not isinstance(body, dict):
                raise RefusalError("the request must be a JSON object")
            if operation is None:
                return 200, self._extras[name](self._store.storage, body)
            return 200, operation(self._store, body)
        except RefusalError as refusal:
            return refusal.status, refusal.reply
        except (DiceChessError, SuiteError) as error:
            return 422, {"error": str(error)}
