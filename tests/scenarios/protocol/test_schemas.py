"""What we really write fits the shipped schemas, as judged by a second validator."""

import io
import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from dicechess_scenarios import looks_like_suite, scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._model import EngineError
from dicechess_scenarios._protocol import PROTOCOL_SCHEMA, EngineClient, reply_lines
from dicechess_scenarios._protocol.messages import Reply
from dicechess_scenarios._protocol.operations import OPERATIONS
from dicechess_scenarios._reports.saved_report import REPORT_SCHEMA, read_report, read_result
from dicechess_scenarios._variants import VARIANTS
from tests.scenarios.protocol.engines import IN_PART, LONE_PAWN, UNLUCKY, faulty, puppet
from tests.scenarios.samples import CASTLE, write_suite
from tests.studio.command_line import dicechess

PROTOCOL, REPORT = (json.loads(path.read_bytes()) for path in (PROTOCOL_SCHEMA, REPORT_SCHEMA))
WRONG = {**LONE_PAWN, "id": "wrong", "expectedMoves": ["a2a3"]}
RELEASE = Path(__file__).parents[2] / "release/data/4290290"


@pytest.mark.parametrize("path", [PROTOCOL_SCHEMA, REPORT_SCHEMA], ids=lambda path: path.name)
def test_a_schema_is_sound_and_is_not_taken_for_a_suite(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))
    assert not looks_like_suite(path)


def test_the_protocol_names_every_game():
    named = PROTOCOL["$defs"]["request"]["properties"]["variant"]["enum"]
    assert set(named) == set(VARIANTS) == set(OPERATIONS)


@pytest.mark.parametrize(("game", "op"), [(g, op) for g, ops in OPERATIONS.items() for op in ops])
def test_each_op_is_asked_and_answered_as_the_schema_says(game, op):
    dfen = LONE_PAWN["fen"] if game != "classic" else LONE_PAWN["fen"].removesuffix(" P")
    request = {"id": 1, "op": op, "variant": game, "dfen": dfen}
    request |= {"turn": ["a2a3"], "depth": 1, "nodes": 10}
    reply = json.loads(next(reply_lines(io.BytesIO(json.dumps(request).encode()))))
    Draft202012Validator(PROTOCOL).validate(request)
    Draft202012Validator(PROTOCOL).validate(reply)
    Draft202012Validator(PROTOCOL["$defs"][f"{op}Reply"]).validate(reply)


@pytest.mark.parametrize(
    "line", [{"op": "moves"}, {"op": "apply", "dfen": ""}, {"id": 1}, {"id": 1, "turns": ["e2e4"]}]
)
def test_the_protocol_refuses_a_bad_line(line):
    assert not Draft202012Validator(PROTOCOL).is_valid(line)


@pytest.mark.parametrize(
    ("op", "body", "cause"),
    [
        ("moves", {}, '"moves" is required: {}'),
        ("count", {"count": 2.0}, '"count" must be a whole number, not 2.0'),
        ("turns", {"turns": [[7]]}, 'must be text in double quotes, not 7 (write it like "e2e4")'),
        ("moves", {"moves": None}, '"moves" must be a list in [ ], not null (write it like [])'),
    ],
)
def test_a_reply_of_the_wrong_shape_is_told_where_and_why(op, body, cause):
    with pytest.raises(EngineError) as failure:
        Reply(body, "request").value(op)
    assert failure.value.cause.endswith(cause)


def test_a_report_fits_and_has_no_key_that_the_schema_leaves_out(tmp_path):
    suite = write_suite(tmp_path / "a.json", UNLUCKY, WRONG, IN_PART, LONE_PAWN)
    damaged = write_suite(tmp_path / "b.json", {"fen": "nonsense", "expectedMoves": []})
    out = dicechess("check", suite, damaged, "--engine", puppet("crash"), "--format=json").out
    report, parts = json.loads(out), REPORT["$defs"]
    Draft202012Validator(REPORT).validate(report)
    crashed, wrong, *_ = report["scenarios"]
    for data, schema in [
        (report, REPORT),
        (report["problems"][0], parts["problem"]),
        (crashed, parts["entry"]),
        (crashed["error"], parts["entry"]["properties"]["error"]),
        (wrong["differences"][0], parts["difference"]),
    ]:
        assert data.keys() == schema["properties"].keys()


def test_the_report_of_the_first_release_fits():
    Draft202012Validator(REPORT).validate(json.loads((RELEASE / "report.txt").read_bytes()))


@pytest.mark.parametrize(("act", "kind"), [("crash", "crash"), ("hang", "timeout")])
def test_a_result_reads_back_whole_with_the_kind_of_its_failure(act, kind):
    with EngineClient.for_command(puppet(act), timeout=2) as engine:
        results = [check_against(engine, scenario_from_dict(s)) for s in (WRONG, IN_PART, UNLUCKY)]
    assert results[-1].error.kind == kind
    for result in results:
        assert vars(read_result(result.to_dict(), result.scenario)) == vars(result)


def test_a_report_without_rules_gets_those_of_its_faults(tmp_path):
    castled = {"e1g1": "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"}
    suite = write_suite(tmp_path / "a.json", {**CASTLE, "expectedResults": castled})
    out = dicechess("check", suite, "--engine", faulty("castling-leaves-rook"), "--format=json").out
    Draft202012Validator(REPORT).validate(report := json.loads(out))
    rules = report["diagnosis"].pop("rules")
    (tmp_path / "new.txt").write_text(out)
    (tmp_path / "old.txt").write_text(json.dumps(report))
    assert "castling" in rules
    assert read_report(tmp_path / "new.txt").rules == tuple(rules)
    assert read_report(tmp_path / "old.txt").rules == (report["diagnosis"]["faults"][0]["rule"],)
