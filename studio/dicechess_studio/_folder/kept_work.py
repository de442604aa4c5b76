"""Keeps the pages' unsaved work on disk, because a browser has separate storage for each port."""

import hashlib
import json
from contextlib import suppress

from platformdirs import user_state_path

from dicechess_scenarios import SuiteError
from dicechess_scenarios._base import write_atomically

from .._editor import Json, RefusalError

_VERSION = 1


class KeptWork:
    """JSON values by name. They are the user's own, so they are stored outside the suites."""

    def __init__(self, folder_identity: str) -> None:
        self._path = user_state_path("dicechess", appauthor=False) / "drafts" / folder_identity

    def read_all(self) -> Json:
        """A file that is damaged, or from a later release, is left out and left alone."""
        values = {}
        for file in self._path.glob("*.json"):
            with suppress(OSError, ValueError, KeyError, TypeError):
                content = json.loads(file.read_bytes())
                if content["version"] == _VERSION:
                    values[content["name"]] = content["value"]
        return values

    def write(self, name: str, value: object) -> None:
        """None removes it."""
        file = self._path / f"{hashlib.sha256(json.dumps(name).encode()).hexdigest()[:16]}.json"
        try:
            if value is None:
                file.unlink(missing_ok=True)
            else:
                self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
                content = {"version": _VERSION, "name": name, "value": value}
                write_atomically(file, json.dumps(content).encode())
        except OSError as error:
            raise RefusalError(f"{file} cannot be written: {error.strerror}", 422) from error
        except SuiteError as error:
            raise RefusalError(str(error), 422) from error
