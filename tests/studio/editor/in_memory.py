"""A script: one sitting at the editor, with no disk and only the modules that a browser has."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

sys.modules.update(dict.fromkeys(sys.argv[1:]))  # importing any of these now raises ImportError

from dicechess_scenarios import SuiteFile  # noqa: E402
from dicechess_studio._editor import Editor  # noqa: E402


class Memory:
    changing = nullcontext

    def __init__(self):
        self.texts = {}

    def house_rules(self):
        return None

    def in_game(self, scenario):
        return scenario

    def suites(self):
        return {key: self.open(key).suite for key in self.texts}

    def problems(self):
        return []

    def copies_to(self):
        return None

    def open(self, key):
        return SuiteFile(Path(key), self.texts[key].encode(), on_disk=True)

    def create(self, title):
        key = f"{len(self.texts)}.json"
        return key, SuiteFile.create(key, title)

    def save(self, key, file):
        self.texts[key] = file.text


def ask(name, status=200, **body):
    answered, reply = editor.dispatch(name, body)
    assert answered == status, reply
    return json.loads(json.dumps(reply))


memory = Memory()
editor = Editor(memory)
setup = ask("read-dfen", dfen="4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P")["setup"]
draft = {"title": "A pawn", "setup": setup, "answer": {"expectedMoves": ["a2a3"]}}
assert [found["subject"] for found in ask("compare", draft=draft)["differences"]] == ["a2a4"]
draft |= ask("correct", draft=draft)
assert ask("compare", draft=draft)["status"] == "passed"
assert ask("advise", setup=setup)["turn"] in ("a2a3", "a2a4")
first = ask("save", draft=draft, newSuite="Pawns")
saved = ask("save", draft=draft | {"title": "Two steps"}, origin=first, suite=first["suite"])
assert ask("delete", 409, origin=first)["theirs"] == saved
ask("review", origin=saved, digest=saved["digest"], by="Test reviewer", verdict="approved")
ask("save", **ask("mirror", **saved), suite=saved["suite"])
ask("save", 422, draft=draft | {"answer": {"expectedMoves": ["z9"]}}, suite=saved["suite"])
ask("no-such-operation", 404)
assert len(ask("library")["scenarios"]) == 2
print(memory.texts[saved["suite"]])
