"""Answers as a recorded engine did, and `unsupported` to anything that it was not asked.

data/README.md says whose answers they are. Run it as ``python recorded.py a``.
"""

import gzip
import json
import shlex
import sys
from pathlib import Path


def recorded_command(name):
    return shlex.join([sys.executable, __file__, name])


def _key(request):
    return json.dumps([request.get(field) for field in ("variant", "op", "dfen", "turn")])


if __name__ == "__main__":
    with gzip.open(Path(__file__).parent / f"data/engine-{sys.argv[1]}.jsonl.gz", "rt") as file:
        replies = {_key(request): reply for request, reply in map(json.loads, file)}
    for request in map(json.loads, sys.stdin):
        reply = replies.get(_key(request), {"unsupported": True})
        print(json.dumps({"id": request["id"], **reply}), flush=True)
