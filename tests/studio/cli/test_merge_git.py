"""`dicechess merge --git`, as git itself calls it."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from dicechess_scenarios import SuiteFile, load_suite
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, write_suite


class Repository:
    def __init__(self, folder):
        self.folder, self.path = folder, write_suite(folder / "scenarios/suite.json", CASTLE)
        self.git("init", "-b", "main")
        driver = f"{shlex.quote(sys.executable)} -m dicechess_studio merge --git %O %A %B"
        self.git("config", "merge.dicechess.driver", driver)
        (folder / ".gitattributes").write_text("scenarios/**/*.json merge=dicechess\n")

    def git(self, *words, check=True):
        person = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        alone = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.run(
            ["git", *person, *words],
            cwd=self.folder,
            env=alone,
            check=check,
            capture_output=True,
            text=True,
        )

    def merge(self, ours, theirs):
        """Make each change on a branch of its own, and merge them."""
        self.commit()
        for switch, change in ((["-c", "other"], theirs), (["main"], ours)):
            self.git("switch", *switch)
            with SuiteFile.editing(self.path) as file:
                change(file)
            self.commit()
        return self.git("merge", "other", "-m", "Merge", check=False)

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-m", "Change")


@pytest.fixture
def repository(tmp_path):
    return Repository(tmp_path)


def judge(file, by, verdict):
    digest = file.suite.scenarios[0].digest
    file.add_review("short", {"by": by, "on": "2026-01-05", "verdict": verdict, "digest": digest})


def test_two_branches_that_review_one_scenario_and_each_add_one_merge(repository):
    run = repository.merge(
        lambda file: (judge(file, "A", "approved"), file.append(FREE_A_ROOK)),
        lambda file: (judge(file, "B", "disputed"), file.append(CASTLE | {"id": "b"}, ["// why"])),
    )
    assert run.returncode == 0, run.stderr
    scenarios = load_suite(repository.path).scenarios
    assert [scenario.id for scenario in scenarios] == ["short", "free-a-rook", "b"]
    assert (len(scenarios[0].reviews), scenarios[0].review_state) == (2, "disputed")
    assert "  // why\n  {" in repository.path.read_text()
    assert repository.git("status", "--porcelain").stdout == ""


def test_either_way_of_resolving_a_conflict_keeps_the_dispute(repository):
    def change(title, verdict):
        return lambda file: (
            file.replace("short", CASTLE | {"title": title}),
            judge(file, title, verdict),
        )

    run = repository.merge(change("Ours", "approved"), change("Theirs", "disputed"))
    assert run.returncode == 1
    assert 'scenario "short": title: both sides changed it' in run.stderr
    marked = repository.path.read_text()
    for side, title in ((1, "Ours"), (2, "Theirs")):
        hunk = r"(?s)<<<<<<< ours\n(.*?)=======\n(.*?)>>>>>>> theirs\n"
        repository.path.write_text(re.sub(hunk, rf"\{side}", marked))
        (scenario,) = load_suite(repository.path).scenarios
        assert (scenario.title, scenario.review_state) == (title, "disputed")


def test_other_json_is_merged_by_line(repository):
    other, fields = repository.path.with_name("other.json"), dict.fromkeys("abcde", 0)

    def write(**changes):
        other.write_text(json.dumps(fields | changes, indent=2))

    write()
    assert repository.merge(lambda _: write(a=1), lambda _: write(e=2)).returncode == 0
    assert json.loads(other.read_text()) == fields | {"a": 1, "e": 2}
