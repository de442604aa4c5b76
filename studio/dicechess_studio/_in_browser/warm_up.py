"""Work that is done once before the memory snapshot, so that later visits find it done."""

import json

from dicechess import STARTING_DFEN

from .._editor import Editor
from .built_suites import BuiltSuites

_DFEN = f"{STARTING_DFEN} PNB"
_SUITE = [{"title": "Warm-up", "fen": _DFEN, "expectedMoves": ["e2e4"]}]


def warm_up() -> None:
    """Do the imports, tables and schema that any first answer needs, on no site's data."""
    editor = Editor(BuiltSuites({"warm_up.json": json.dumps(_SUITE)}))
    setup = editor.dispatch("read-question", {"dfen": _DFEN, "variant": "dice"})[1]["setup"]
    for operation in ("position", "ask", "nearest"):
        editor.dispatch(operation, {"setup": setup, "turn": "e2e4"})
