"""Each reader, given a slightly damaged text, round-trips it or raises its own error."""

import io
import json
import random
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from jsonschema import Draft202012Validator

from dicechess import DfenError, Position, classic
from dicechess_scenarios import SuiteError, bundled_dir, load_suite
from dicechess_scenarios._jsonc import comments_in
from dicechess_scenarios._model.answers import EngineError, UnsupportedError
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol.server import reply_lines
from dicechess_scenarios._suites.formatting import plan_rewrite
from tests.engine.strategies import random_positions
from tests.scenarios.protocol.engines import Canned
from tests.scenarios.samples import CASTLING

NOISE = [*"01489/-_ ~=+#xwbKQRkqpOae\"',:[]{}\\\n\0\u00a0\u0663\u00b2\u0130\U0001f3b2", "9" * 30]
BUSY = "r3k2r/1P3ppp/8/3pP3/8/1N3N2/P4PPP/R3K2R w KQkq d6 0 9"
SUITE = (Path(__file__).parents[2] / "release/data/4290290/version_0_1.txt").read_text("utf-8")
TOKEN = re.compile(r'//.*\n|"(?:[^"\\]|\\.)*"|[\w.]+|\S')
ODD_VALUES = [None, True, -1, 2.5, 10**30, "", "e1g1", "\ud800", [], [[]], [None], [["e1g1"]], {}]


def damaged(originals, count):
    chance = random.Random(1)
    for _ in range(count):
        text = chance.choice(originals)
        for _ in range(chance.randint(0, 2)):
            at, cut = chance.randrange(len(text) + 1), chance.choice([0, 1, 1, 5])
            text = text[:at] + chance.choice([*NOISE, *[""] * 9]) + text[at + cut :]
        yield text


def assert_reads_or_refuses(texts, round_trip, error):
    """Both ends must be common, or the damage is too light or too heavy to show anything."""
    ends = Counter()
    for text in texts:
        try:
            round_trip(text)
            ends["read"] += 1
        except error:
            ends["refused"] += 1
    assert min(ends["read"], ends["refused"]) > ends.total() // 10


def test_the_dfen_reader():
    def round_trip(text):
        position = Position.from_dfen(text)
        with suppress(DfenError):
            if Position.from_dfen(position.dfen()) == position:
                return
        raise AssertionError(text)

    dfens = [position.dfen() for position in random_positions(50, seed=1)]
    assert_reads_or_refuses(damaged(dfens, 3000), round_trip, DfenError)


def test_the_fen_reader():
    def round_trip(text):
        fen = classic.Board(text).fen()
        with suppress(ValueError):
            if classic.Board(fen).fen() == fen:
                return
        raise AssertionError(text)

    assert_reads_or_refuses(damaged([BUSY, classic.STARTING_FEN], 3000), round_trip, ValueError)


def test_the_san_reader():
    board = classic.Board(BUSY)
    moves = {board.san(move): move for move in board.legal_moves}
    assert {san: board.parse_san(san) for san in moves} == moves

    def round_trip(text):
        move = board.parse_san(text)
        assert not move or moves[board.san(move)] == move

    errors = classic.InvalidMoveError, classic.IllegalMoveError, classic.AmbiguousMoveError
    assert_reads_or_refuses(damaged(list(moves), 3000), round_trip, errors)


def assert_formats_without_loss(path, schema):
    before, comments = load_suite(path), comments_in(path.read_bytes().decode())
    try:
        plan_rewrite(path).save()
    except SuiteError as error:
        raise AssertionError(path.read_bytes()) from error
    text = path.read_bytes().decode()
    assert load_suite(path) == before
    assert comments_in(text) == [comment.rstrip() for comment in comments]
    assert not plan_rewrite(path).changes
    for comment in sorted(comments_in(text), key=len, reverse=True):
        text = text.replace(comment, "")
    schema.validate(json.loads(text))


def test_the_suite_reader(tmp_path):
    schema = Draft202012Validator(json.loads((bundled_dir() / "schema.json").read_bytes()))

    def round_trip(text):
        (tmp_path / "suite.json").write_bytes(text.encode())
        assert_formats_without_loss(tmp_path / "suite.json", schema)

    assert_reads_or_refuses(damaged([SUITE], 120), round_trip, SuiteError)


def test_fmt_keeps_a_comment_wherever_it_stands(tmp_path):
    schema = Draft202012Validator(json.loads((bundled_dir() / "schema.json").read_bytes()))
    chance, path = random.Random(1), tmp_path / "suite.json"
    gaps = ["", "", "", " ", "\n", " // {}.\n", "\n# {}.\n", "/* {}. */", "/* {}.\n  more */"]
    for _ in range(25):
        tokens = enumerate(["", *TOKEN.findall(SUITE)])
        text = "".join(token + chance.choice(gaps).format(index) for index, token in tokens)
        path.write_bytes(text.encode())
        assert_formats_without_loss(path, schema)


def test_every_request_gets_one_reply():
    sound = {"id": 1, "dfen": CASTLING, "turn": ["e1g1"], "depth": 1, "nodes": 10}
    classical = {"variant": "classic", "dfen": BUSY}
    requests = [
        sound | game | {"op": op}
        for game in ({}, classical)
        for op in ("moves", "turns", "apply", "count", "parse", "best", "perft", "outcome")
    ]
    keys = [*sound, "op", "variant", "bot", "seed"]
    odd = [r | {key: value} for r in requests for key in keys for value in ODD_VALUES]
    lines = [*map(json.dumps, odd), *damaged([json.dumps(r) for r in requests], 600)]
    text = "\n".join(line.replace("\n", " ") for line in lines)
    answers = [json.loads(line) for line in reply_lines(io.BytesIO(text.encode()))]
    assert len(answers) == len(lines)
    assert all("id" in answer and len(answer) > 1 for answer in answers)
    assert len(lines) // 10 < sum("error" in answer for answer in answers) < len(lines) * 0.9


def test_every_reply_is_an_answer_or_the_engines_fault():
    sound = {"moves": ["e1g1", "h1h8"], "turns": [["e1d1", "h1h8"]], "dfen": BUSY, "perft": 3}
    bodies = [sound | {key: value} for key in (*sound, "error") for value in ODD_VALUES]
    for text in damaged([json.dumps(sound)], 1500):
        with suppress(ValueError):
            bodies.append(json.loads(text))

    def read(body):
        remote = EngineClient(Canned(moves=body, turns=body, apply=body, perft=body)).about(
            CASTLING
        )
        return {
            "moves": list(remote.moves()),
            "turns": [turn.split() for turn in remote.turns()],
            "dfen": remote.apply("e1g1"),
            "perft": remote.perft(1),
        }

    def round_trip(body):
        answers = read(body)
        assert read(answers) == answers

    assert read(sound) == sound
    assert_reads_or_refuses(bodies, round_trip, (EngineError, UnsupportedError))
