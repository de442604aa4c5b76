"""An engine that misbehaves fails one scenario, and nothing else suffers."""

import json
import signal
import subprocess

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking.check import check_against
from dicechess_scenarios._model.answers import EngineError
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol.json_lines import JsonLinesTransport
from dicechess_scenarios._protocol.process import EngineStartError
from tests.scenarios.protocol.engines import LONE_PAWN, UNLUCKY, all_gone, puppet, python, soon
from tests.scenarios.samples import write_suite
from tests.studio.command_line import PROCESS

CALM, ACTING_UP = map(scenario_from_dict, (LONE_PAWN, UNLUCKY))
# Another position, so that the client cannot answer it from its log.
CALM_AGAIN = scenario_from_dict({**LONE_PAWN, "fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 2 P"})
BRIEF = 0.3


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("mood", "cause"),
    [
        ("crash", "exited with status 3"),
        ("killed", "signal 9"),
        ("chatter", "not a JSON object: thinking"),
        ("pretty", "on one line, without pretty-printing"),
        ("bad-bytes", r"not a JSON object: \xff\xfe"),
        ("nested", "not a JSON object: [[["),
        ("flood", "not a JSON object: noise"),
        ("endless-line", "more than 16 MiB"),
        ("twice", "wrote more after its reply"),
        ("wrong-id", "wrong id"),
        ("duplicate", "duplicate: a2a3"),
        ("error", "out of cheese"),
        ("not-moves", "is SAN"),
        ("no-list", '"moves" must be a list'),
        ("hang", "timed out"),
        ("blank-flood", "timed out"),
        ("stderr-flood", "timed out"),
    ],
)
def test_a_failed_request_fails_its_scenario_and_the_next_one_passes(mood, cause, monkeypatch):
    with EngineClient(transport := JsonLinesTransport(puppet(mood), 10)) as engine:
        assert check_against(engine, CALM).status == "passed"
        with monkeypatch.context() as patch:
            if cause == "timed out":  # only now, so that a slow start cannot time out
                patch.setattr(transport, "timeout", BRIEF)
            result = check_against(engine, ACTING_UP)
        assert check_against(engine, CALM_AGAIN).status == "passed"
    assert result.status == "failed"
    assert cause in result.error.cause
    assert json.loads(result.error.request) == {"id": 2, "op": "moves", "dfen": UNLUCKY["fen"]}
    assert "last words" in result.error.stderr
    assert len(result.error.cause + result.error.stderr) < 1_000


def test_megabytes_of_logging_do_no_harm():
    with EngineClient.for_command(puppet("loud")) as engine:
        assert check_against(engine, ACTING_UP).status == "passed"


def test_an_engine_that_never_reads_times_out_even_on_a_request_that_fills_the_pipe():
    with (
        EngineClient.for_command("sleep 60", BRIEF) as engine,
        pytest.raises(EngineError, match="timed out"),
    ):
        engine.about("8" * 1_000_000).moves()


@pytest.mark.parametrize("mood", ["hang", "crash"])
def test_an_engine_that_fails_on_everything_is_given_up_on(mood):
    with EngineClient.for_command(
        puppet(mood, "always"), BRIEF if mood == "hang" else 10
    ) as engine:
        results = [check_against(engine, CALM) for _ in range(400)]
    assert {result.status for result in results} == {"failed"}
    assert 0 < sum(bool(result.error.request) for result in results) < 10


def test_an_engine_that_fails_on_many_positions_is_still_asked_about_the_rest():
    with EngineClient.for_command(puppet("crash")) as engine:
        assert all(check_against(engine, ACTING_UP).error.request for _ in range(7))
        assert check_against(engine, CALM).status == "passed"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "is empty"),
        ("engine 'unclosed", "no closing quotation"),
        ("./absent --fast", "./absent: No such file"),
        ("/", "Permission denied"),
        (python("absent.py"), "exited with status 2 before any request"),
    ],
    ids=["empty", "unclosed", "absent", "folder", "exits"],
)
def test_an_engine_that_cannot_start_is_not_a_failed_scenario(command, cause):
    with pytest.raises(EngineStartError, match=cause), EngineClient.for_command(command) as engine:
        check_against(engine, CALM)


def test_the_command_never_meets_a_shell(tmp_path):
    with EngineClient.for_command(f"{puppet('crash')} ; touch one $(touch two) > three") as engine:
        assert check_against(engine, CALM).status == "passed"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("mood", "status"), [("child", "passed"), ("child-crash", "failed")])
def test_an_engines_children_end_with_it(mood, status, tmp_path):
    with EngineClient.for_command(puppet(mood)) as engine:
        result = check_against(engine, ACTING_UP)
    assert result.status == status
    assert "timed out" not in str(result.error)
    assert soon(lambda: all_gone(tmp_path / "pids"))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=repr)
def test_no_process_outlives_an_interrupted_check(ending, tmp_path):
    suite = write_suite(tmp_path / "suite.json", UNLUCKY)
    command = [*PROCESS, "check", suite, "--engine", puppet("child-hang")]

    def heed_ctrl_c():  # a shell's background job inherits it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as check:
        assert soon((tmp_path / "pids").exists)
        assert not all_gone(tmp_path / "pids")
        check.send_signal(ending)
        assert b"Traceback" not in check.stderr.read()
    assert check.returncode not in (0, 1)
    assert soon(lambda: all_gone(tmp_path / "pids"))


def test_an_engine_is_started_timed_out_and_stopped_without_process_groups(monkeypatch):
    for name in ("killpg", "set_blocking"):  # as on Windows
        monkeypatch.delattr(f"os.{name}")
    with EngineClient.for_command(puppet("hang")) as engine:
        assert check_against(engine, CALM).status == "passed"
        engine.set_timeout(BRIEF)
        assert check_against(engine, ACTING_UP).error.kind == "timeout"
