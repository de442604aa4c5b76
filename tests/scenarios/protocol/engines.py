"""Commands that start engines, and scenarios for the puppet."""

import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol.messages import Reply
from tests.studio.command_line import PROCESS

EXAMPLES = Path(__file__).parents[3] / "examples"
OURS = shlex.join([*PROCESS, "engine"])

LONE_PAWN = {
    "id": "calm",
    "title": "A pawn at home",
    "fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P",
    "expectedMoves": ["a2a3", "a2a4"],
}
UNLUCKY = {**LONE_PAWN, "id": "unlucky", "fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 13 P"}
IN_PART = {**LONE_PAWN, "id": "in-part", "expectedTurnCount": 2}
TURNS_ONLY = {"id": "turns-only", "fen": LONE_PAWN["fen"], "expectedTurnCount": 2}


class Canned:
    """A transport with one reply or exception for each op. It declines the other ops."""

    def __init__(self, **replies):
        self.replies, self.asked = replies, []

    def send(self, question):
        self.asked.append(question)
        reply = self.replies.get(question["op"], {"unsupported": True})
        if isinstance(reply, Exception):
            raise reply
        return Reply(reply, "request")

    def check(self, fen, **expectations):
        return check_against(EngineClient(self), scenario_from_dict({"fen": fen, **expectations}))


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def python(*arguments):
    return shlex.join([sys.executable, "-S", *map(str, arguments)])


def puppet(*words):
    return python(Path(__file__).with_name("puppet.py"), *words)


def faulty(*faults):
    return shlex.join([*PROCESS, "engine", *(f"--fault={name}" for name in faults)])


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_gone(pid_file):
    """Whether the processes that the puppet noted have ended. Nobody may have reaped them yet."""
    command = ["ps", "-o", "stat=", "-p", ",".join(pid_file.read_text().split())]
    states = subprocess.run(command, capture_output=True, text=True).stdout.split()
    return all(state.startswith("Z") for state in states)
