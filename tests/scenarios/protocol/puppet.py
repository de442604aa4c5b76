"""An engine that misbehaves on demand: ``puppet.py MOOD``.

It knows one position, that of `engines.LONE_PAWN`, and acts up when its move number is 13.
"""

import json
import os
import signal
import subprocess
import sys
import time

MOVES = ["a2a3", "a2a4"]


def say(text):
    print(text, flush=True)


def forever(text, stream=sys.stdout):
    while True:
        stream.write(text * 1000)


def leave_a_child(reply):
    child = subprocess.Popen(["sleep", "60"])
    with open("pids.tmp", "w") as file:
        file.write(f"{os.getpid()} {child.pid}")
    os.rename("pids.tmp", "pids")


MOODS = {
    "crash": lambda reply: sys.exit(3),
    "killed": lambda reply: os.kill(os.getpid(), signal.SIGKILL),
    "hang": lambda reply: time.sleep(60),
    "chatter": lambda reply: say("thinking \x1b[2J[bold]hard"),
    "pretty": lambda reply: say(json.dumps(reply, indent=2)),
    "bad-bytes": lambda reply: os.write(1, b"\xff\xfe\n"),
    "nested": lambda reply: say("[" * 100_000),
    "flood": lambda reply: forever("noise\n"),
    "blank-flood": lambda reply: forever("\n"),
    "endless-line": lambda reply: forever("x" * 100),
    "stderr-flood": lambda reply: forever("last words\n", sys.stderr),
    "twice": lambda reply: os.write(1, f"{json.dumps(reply)}\n".encode() * 2),
    "wrong-id": lambda reply: reply.update(id=reply["id"] + 1),
    "duplicate": lambda reply: reply.update(moves=[*MOVES, "A2-A3"]),
    "error": lambda reply: reply.update(error="out of cheese"),
    "not-moves": lambda reply: reply.update(moves=["Nf3"]),
    "no-list": lambda reply: reply.update(moves="a2a3"),
    "loud": lambda reply: sys.stderr.write("log\n" * 500_000),
    "child": leave_a_child,
    "child-crash": lambda reply: (leave_a_child(reply), sys.exit(3)),
    "child-hang": lambda reply: (leave_a_child(reply), time.sleep(60)),
}

for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"]}
    reply |= {"moves": MOVES} if request["op"] == "moves" else {"unsupported": True}
    if " 13 " in request["dfen"] or "always" in sys.argv:
        print("last words", file=sys.stderr, flush=True)
        MOODS[sys.argv[1]](reply)
    say(json.dumps(reply))
