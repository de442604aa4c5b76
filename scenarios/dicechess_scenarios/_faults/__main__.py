"""``python -m dicechess_scenarios._faults NAME...``: an engine with those faults."""

import json
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from dicechess import normalize_turn

from .._variants import DEFAULT_VARIANT, VARIANTS, dfen_with_dropped_rights
from .engine import plain_answers
from .fault import FAULTS

_OPS = ("moves", "turns", "results", "apply")  # the counts over all rolls would be slow


def reply(request: dict[str, Any], names: Sequence[str]) -> dict[str, object]:
    """The reply to one request of the engine protocol, without its id."""
    variant = VARIANTS.get(str(request.get("variant", DEFAULT_VARIANT)))
    if request["op"] not in _OPS or not (variant and variant.has_known_faults):
        return {"unsupported": True}
    written = dfen_with_dropped_rights(variant.position(request["dfen"]), request["dfen"])
    answers = plain_answers(written, variant.name, names)
    if request["op"] == "moves":
        return {"moves": answers.moves()}
    if request["op"] == "turns":
        return {"turns": [turn.split() for turn in answers.turns()]}
    if request["op"] == "results":
        results = answers.results().items()
        return {"results": [{"turn": turn.split(), "dfen": dfen} for turn, dfen in results if turn]}
    result = answers.apply(normalize_turn(" ".join(request["turn"])))
    return {"error": "the turn is not legal"} if result is None else {"dfen": result}


def main(names: Sequence[str]) -> int:
    for name in names:
        if name not in FAULTS:
            nearest = get_close_matches(name, FAULTS, n=1, cutoff=0)[0]
            print(f"error: no fault is named {name!r}; did you mean {nearest}?", file=sys.stderr)
            return 2
    for line in filter(bytes.strip, sys.stdin.buffer):
        request_id = None
        try:
            request = json.loads(line)
            request_id = request["id"]
            answer = reply(request, names)
        except (ValueError, KeyError, TypeError) as error:
            answer = {"error": f"bad request: {error}"}
        print(json.dumps({"id": request_id, **answer}), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
