"""Our engine, except at one request: ``unreliable.py COUNTER_FILE NUMBER ACT``.

The file counts the requests across restarts, so the engine misbehaves only once.
"""

import io
import json
import sys
from pathlib import Path

from dicechess_scenarios._protocol import reply_lines


def right_reply(request):
    return json.loads(next(reply_lines(io.BytesIO(json.dumps(request).encode()))))


if __name__ == "__main__":
    counter, number, act = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    for request in map(json.loads, sys.stdin):
        with counter.open("a") as file:
            file.write(".")
        seen, reply = counter.stat().st_size, right_reply(request)
        if seen == number and act == "crash":
            sys.exit(3)
        if seen == number and act == "err":
            reply = {"error": "out of luck"}
        if (seen == number and act == "decline") or (seen >= number and act == "stop"):
            reply = {"unsupported": True}
        print(json.dumps({**reply, "id": request["id"]}), flush=True)
