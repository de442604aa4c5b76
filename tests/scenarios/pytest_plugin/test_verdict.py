"""A run passes only if everything was checked and held, under `check`, pytest and `hunt` alike."""

import json
import random
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import dicechess as engine_package
from dicechess_scenarios import bundled_dir, load_suite, load_suites
from dicechess_scenarios._house_rules import HouseRules, deriving
from dicechess_scenarios._hunt import Hunt, hunt_summary
from dicechess_scenarios._model import EngineError, answers
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol.messages import Reply
from dicechess_scenarios._reports import Run, check_one
from dicechess_scenarios._suites import suite_under
from tests.scenarios.protocol import unreliable
from tests.scenarios.protocol.engines import IN_PART, LONE_PAWN, OURS, faulty, puppet
from tests.scenarios.pytest_plugin.test_engine import OPTIONS, WORKERS
from tests.scenarios.samples import write_suite
from tests.studio.command_line import dicechess

ACTS = ("crash", "err", "decline", "stop")


def every_op(number):
    fen = f"4k3/8/8/8/8/8/P7/4K3 w - - 0 {number}"
    shared = {
        "expectedMoves": ["a2a3", "a2a4"],
        "illegalTurns": ["a2a5"],
        "expectedResults": {"a2a3": f"4k3/8/8/8/8/P7/8/4K3 b - - 0 {number}"},
        "expectedCaptureRolls": 0,
    }
    classic = {"expectedPerft": {"1": 7}, "expectedOutcome": "none"}
    return [
        {"id": f"dice-{number}", "fen": f"{fen} P", **shared},
        {"id": f"960-{number}", "variant": "dice960", "fen": f"{fen} P", **shared},
        {"id": f"classic-{number}", "variant": "classic", "fen": fen, **classic},
    ]


# Each op is asked twice, since an op that is never answered is an opt-out.
SCENARIOS = [*every_op(1), *every_op(2)]
REQUESTS = 20


class Unreliable:
    """A transport to our engine that misbehaves at one request, and declines some ops always."""

    def __init__(self, number=0, act=None, without=()):
        self.number, self.act, self.without, self.seen = number, act, without, 0
        self.has_misbehaved = False

    def send(self, question):
        if question["op"] in self.without:
            return Reply({"unsupported": True}, "request")
        self.seen += 1
        reply = unreliable.right_reply({"id": 1, **question})
        if self.seen == self.number or (self.act == "stop" and self.seen > self.number):
            if self.act == "crash":
                self.has_misbehaved = True
                raise EngineError("it crashed", "request", kind="crash")
            self.has_misbehaved |= not (self.act == "err" and "error" in reply)
            reply = {"error": "out of luck"} if self.act == "err" else {"unsupported": True}
        return Reply(reply, "request")


@pytest.fixture
def project(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", OPTIONS)
    write_suite(pytester.path / "a.json", *SCENARIOS)
    return pytester


def misbehaving(number, act):
    Path("requests.txt").unlink(missing_ok=True)
    return shlex.join([sys.executable, unreliable.__file__, "requests.txt", str(number), act])


def is_failing(junit):
    root = ElementTree.fromstring(junit)
    return bool(root.findall(".//failure") + root.findall(".//error"))


def check(*arguments):
    return dicechess("check", "a.json", *arguments)


@pytest.mark.parametrize(
    ("without", "rules"),
    [
        ((), None),
        (("turns",), None),
        (("moves", "turns", "apply"), None),
        (("captureRolls",), HouseRules("", ("no-en-passant",))),
    ],
)
def test_no_misbehaviour_at_any_request_passes(project, without, rules):
    suite = load_suite(Path("a.json"))
    suite = suite_under(rules, suite) if rules else suite

    def status(transport):
        client = EngineClient(transport)
        checks = tuple(check_one(suite, scenario, client) for scenario in suite.scenarios)
        return Run(checks=checks).verdict.exit_status

    right = Unreliable(without=without)
    assert status(right) == 0
    assert right.seen >= 10
    for number in range(1, right.seen + 1):
        for act in ACTS:
            transport = Unreliable(number, act, without)
            assert bool(status(transport)) == transport.has_misbehaved, (number, act)


@pytest.mark.parametrize("seed", range(8))
def test_check_and_pytest_agree_on_an_engine_that_misbehaves_once(project, seed):
    number, act = random.Random(seed).randint(2, REQUESTS), ACTS[seed % len(ACTS)]
    checked = check("--engine", misbehaving(number, act), "--format=junit")
    tested = project.runpytest(f"--dicechess-engine={misbehaving(number, act)}", "--junitxml=r.xml")
    assert (checked.status, tested.ret) == (1, 1)
    assert is_failing(checked.out)
    assert is_failing(Path("r.xml").read_text())


def test_a_declined_position_stays_skipped_and_fails_until_it_is_recorded(project):
    def run(*options):
        return check("--engine", misbehaving(REQUESTS, "decline"), *options)

    report = json.loads(run("--format=json").out)
    assert (report["exitStatus"], report["failed"], report["notChecked"]) == (1, 0, 1)
    last = report["scenarios"][-1]
    assert (last["status"], last["gaps"]) == ("skipped", {"outcome": "declined"})
    assert 'declined "outcome" in classical chess, which it answers' in run().out
    assert run("--known-failures=known.txt", "--update-known").status == 0
    assert run("--known-failures=known.txt").status == 0
    known = "--dicechess-known-failures=known.txt"
    for number, status in (REQUESTS, 0), (REQUESTS - 1, 1):
        engine = f"--dicechess-engine={misbehaving(number, 'decline')}"
        assert project.runpytest(engine, known).ret == status
    assert "Now passing" in check("--engine", OURS, "--known-failures=known.txt").out


@pytest.mark.parametrize("workers", [(), WORKERS], ids=["alone", "xdist"])
def test_a_fixture_that_declines_some_positions_fails(project, workers):
    project.makeconftest("""
        import pytest

        def moves(dfen):
            if dfen.endswith("2 P"):
                raise NotImplementedError
            return ["a2a3", "a2a4"]

        @pytest.fixture
        def dicechess_engine():
            return moves
    """)
    result = project.runpytest(*workers)
    result.assert_outcomes(skipped=len(SCENARIOS), failed=1)
    assert result.ret == 1
    result.stdout.fnmatch_lines(['NOT CHECKED in 1 scenario: *declined "moves"*', "*id dice-2)"])


def test_a_fixture_in_a_test_module_is_not_replaced_by_our_engine(project):
    project.makepyfile(test_mine="import pytest\n@pytest.fixture\ndef dicechess_engine(): pass")
    project.runpytest().assert_outcomes(failed=len(SCENARIOS))


def test_a_game_that_was_asked_for_may_not_be_declined(project):
    engine = faulty("no-castling")  # which plays no classical chess
    assert check("--engine", engine).status == 0
    status, out, _ = check("--engine", engine, "--variant=dice", "--variant=classic")
    assert (status, "which was asked for" in out) == (1, True)
    games = ("--dicechess-variant=dice", "--dicechess-variant=classic")
    assert project.runpytest(f"--dicechess-engine={engine}", *games).ret == 1


def test_an_engine_that_stops_answering_an_op_fails_until_that_is_recorded(project):
    write_suite(Path("a.json"), IN_PART)
    known, moves_only = "--known-failures=known.txt", puppet("crash")
    check("--engine", OURS, known, "--update-known")
    status, out, _ = check("--engine", moves_only, known)
    assert (status, "the known failures say it answers" in out) == (1, True)
    options = f"--dicechess-engine={moves_only}", "--dicechess-known-failures=known.txt"
    assert project.runpytest(*options).ret == 1
    assert check("--engine", moves_only, known, "--update-known").status == 0
    (header,) = map(json.loads, Path("known.txt").read_text().splitlines())
    assert header["answers"] == {"dice": ["moves"]}


def test_a_perft_that_needs_the_compiled_engine_fails_without_it(project, monkeypatch):
    monkeypatch.setattr(engine_package, "COMPILED", False)
    monkeypatch.setattr(answers, "MAX_PERFT_NODES_UNCOMPILED", 5)
    status, out, _ = check()
    assert (status, "expectedPerft is too large to check without the compiled" in out) == (1, True)
    assert project.runpytest().ret == 1
    assert check("--known-failures=known.txt", "--update-known").status == 0


def test_an_answer_too_large_for_house_rules_fails_unless_the_engine_opts_out(project, monkeypatch):
    monkeypatch.setattr(deriving, "MAX_DERIVING_STEPS", 1)
    monkeypatch.setattr("dicechess_scenarios._suites.games._derivations", lambda switches: {})
    Path("ours.txt").write_text('{"title": "One step", "differences": ["no-castling"]}')
    suites = load_suites([bundled_dir()], house_rules="ours.txt").suites
    suite, scenario = next(
        (suite, s)
        for suite in suites
        for s in suite.scenarios
        if s.derivation and s.derivation.too_large and s.expected_moves and not s.derivation.changed
    )

    def run(*without):
        client = EngineClient(Unreliable(without=without))
        return Run(checks=(check_one(suite, scenario, client),))

    assert (run().verdict.exit_status, set(run().new_gaps[0].gaps.values())) == (1, {"too large"})
    assert run("turns", "count", "results", "perft", "captureRolls").verdict.exit_status == 0


def test_suites_of_one_name_have_different_names_in_junit(project):
    write_suite(Path("a/x.json"), LONE_PAWN), write_suite(Path("b/x.json"), LONE_PAWN)
    root = ElementTree.fromstring(check("a", "b", "--format=junit").out)
    assert [suite.get("name") for suite in root] == ["a", "a/x.json", "b/x.json"]
    assert len({case.get("classname") for case in root.iter("testcase")}) == 3


@pytest.mark.parametrize("seed", range(12))
def test_a_hunt_does_not_pass_an_engine_that_misbehaves_once(seed):
    number, act = random.Random(seed).randint(1, 20), ACTS[seed % len(ACTS)]
    transport = Unreliable(number, act, without=("turns", "results"))
    hunt = Hunt(EngineClient(transport), seed)
    list(hunt.run(8))
    assert bool(hunt.verdict.exit_status) == transport.has_misbehaved


def test_a_hunt_counts_only_the_positions_that_it_compared():
    hunt = Hunt(EngineClient(Unreliable(5, "stop", without=("turns", "apply", "results"))))
    list(hunt.run(10))
    *_, declined, total = (line.text for line in hunt_summary(hunt, hunt.diagnose()))
    assert declined.startswith("NOT CHECKED: at 6 of 10 positions")
    assert total == "No disagreement at 4 positions with seed 0"
