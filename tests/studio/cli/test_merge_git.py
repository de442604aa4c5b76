"""`dicechess merge --git`, as git itself calls it."""

import json
import os
import re
import subprocess
import sys

import pytest

from dicechess_scenarios import SuiteFile, load_suite
from tests.scenarios.changes.test_changes import changes, verdict
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, write_suite
from tests.studio.command_line import dicechess


class Repository:
    def __init__(self, folder):
        self.folder, self.path = folder, write_suite(folder / "scenarios/suite.json", CASTLE)
        self.git("init", "-b", "main")
        assert dicechess("merge", "--install-git", folder / "scenarios").status == 0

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


def reviewers(repository):
    return [review.by for review in load_suite(repository.path).scenarios[0].reviews]


def approvals(repository, names):
    """A commit for each."""
    for name in names:
        with SuiteFile.editing(repository.path) as file:
            judge(file, name, "approved")
        repository.commit()


def test_reverting_an_approval_removes_it(repository):
    repository.commit()
    approvals(repository, "AB")
    repository.git("revert", "--no-edit", "HEAD~")
    assert reviewers(repository) == ["B"]


def test_a_cherry_pick_brings_only_its_own_approval(repository):
    repository.commit()
    repository.git("switch", "-c", "other")
    approvals(repository, "AB")
    repository.git("switch", "main")
    repository.git("cherry-pick", "other")
    assert reviewers(repository) == ["B"]


def test_a_rebase_keeps_the_removal_of_an_approval(repository):
    approvals(repository, "A")
    repository.git("branch", "other")
    approvals(repository, "B")
    repository.git("switch", "other")
    write_suite(repository.path, CASTLE)
    repository.commit()
    repository.git("rebase", "main")
    assert reviewers(repository) == ["B"]


def test_two_branches_that_each_received_changes_merge_their_logs(repository, tmp_path_factory):
    repository.commit()
    files = {name: tmp_path_factory.mktemp("sent") / "changes.json" for name in "AB"}
    for name, switch in (("A", ["-c", "other"]), ("B", ["main"])):
        repository.git("switch", *switch)
        files[name].write_bytes(changes(verdict(suite="suite.json", by=name), by=name))
        assert dicechess("merge", files[name], repository.path.parent).status == 0
        repository.commit()
    repository.git("merge", "other", "-m", "Merge")
    write_suite(repository.path, CASTLE)
    assert "2 already there" in dicechess("merge", *files.values(), repository.path.parent).out


def test_without_the_program_git_marks_the_conflict_itself(repository):
    driver = repository.git("config", "merge.dicechess.driver").stdout
    gone = driver.replace("dicechess ", "no-dicechess ").replace(sys.executable, "./no-python")
    repository.git("config", "merge.dicechess.driver", gone)
    run = repository.merge(lambda f: judge(f, "A", "approved"), lambda f: judge(f, "B", "disputed"))
    assert run.returncode == 1
    assert all(words in repository.path.read_text() for words in ("<<<<<<<", '"A"', '"B"'))


def test_installing_twice_adds_one_line_to_the_attributes(repository):
    (folder := repository.folder / "my [rules]").mkdir()
    (attributes := repository.folder / ".gitattributes").write_text("*.png binary")
    assert [dicechess("merge", "--install-git", folder).status for _ in "12"] == [0, 0]
    assert len(attributes.read_text().splitlines()) == 2
    assert "dicechess" in repository.git("check-attr", "merge", "my [rules]/a/b.json").stdout


def test_installing_outside_a_repository_is_refused(tmp_path):
    status, _, err = dicechess("merge", "--install-git", tmp_path)
    assert (status, "git says" in err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("deletes", [True, False])
def test_moving_to_another_file_what_the_other_side_deleted_stops_the_merge(repository, deletes):
    def move(file):
        file.delete("short")
        write_suite(repository.path.with_name("other.json"), CASTLE)

    write_suite(repository.path, CASTLE, FREE_A_ROOK)
    run = repository.merge(lambda file: file.delete("short" if deletes else "free-a-rook"), move)
    assert (run.returncode, "moved it to scenarios/other.json" in run.stderr) == (deletes, deletes)


def test_installing_leaves_the_users_own_hook_alone(repository):
    (hook := repository.folder / ".git/hooks/pre-merge-commit").write_text("mine")
    _, _, err = dicechess("merge", "--install-git", repository.path.parent)
    assert (hook.read_text(), "--git-hook" in err) == ("mine", True)


def test_a_thread_merges_and_reverting_its_closing_opens_the_dispute_again(repository):
    def answer(file, by, verdict):
        review = {"by": by, "on": "2026-01-06", "verdict": verdict, "note": "It is right"}
        dispute = {"digest": file.suite.scenarios[0].digest, "to": "A", "answers": "2026-01-05"}
        file.add_review("short", review | dispute)

    def outcome():
        (scenario,) = load_suite(repository.path).scenarios
        return scenario.review_state, sorted(review.verdict for review in scenario.reviews)

    with SuiteFile.editing(repository.path) as file:
        judge(file, "A", "disputed")
    repository.merge(lambda f: answer(f, "B", "replied"), lambda f: answer(f, "C", "closed"))
    assert outcome() == ("unreviewed", ["closed", "disputed", "replied"])
    repository.git("revert", "--no-edit", "other")
    assert outcome() == ("disputed", ["disputed", "replied"])
