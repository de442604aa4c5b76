"""Runs the operations that the pages request. Each takes a JSON object and returns one."""

from dicechess import DiceChessError
from dicechess_scenarios import SuiteError
from dicechess_scenarios._model import UnsupportedError

from .queries import QUERIES
from .requests import Json, RefusalError
from .storage import Storage
from .store import Store
from .writes import WRITES

OPERATIONS = QUERIES | WRITES


class Editor:
    def __init__(self, storage: Storage) -> None:
        self._store = Store(storage)

    def dispatch(self, name: str, body: object) -> tuple[int, Json]:
        """Return an HTTP status and the reply. A failed request's reply has an ``error``."""
        try:
            if name not in OPERATIONS:
                raise RefusalError(f"there is no operation {name}", 404)
            if not isinstance(body, dict):
                raise RefusalError("the request must be a JSON object")
            return 200, OPERATIONS[name](self._store, body)
        except RefusalError as refusal:
            return refusal.status, refusal.reply
        except (DiceChessError, SuiteError, UnsupportedError) as error:
            return 422, {"error": str(error)}
