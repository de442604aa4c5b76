"""``dicechess hunt`` against real processes."""

import shlex
import subprocess
import sys

import pytest

from dicechess_scenarios import load_suite
from dicechess_scenarios._protocol import limits
from tests.scenarios.faults.bundled import faulty_command
from tests.studio.command_line import PROCESS, dicechess

WRAPS = faulty_command("knight-wraps")
MINE = (
    '[\n  // mine\n  {"id": "mine", "fen": "8/8/8/8/8/8/8/8 w - - 0 1 P", "expectedMoves": []}\n]\n'
)


def hunt(engine, out, *options):
    return dicechess("hunt", "--engine", engine, "--out", out, "--positions", 30, *options)


def replying(statement):
    """An engine that runs the statement for each request, which is named ``r``."""
    script = f"import json, sys, time\nfor r in map(json.loads, sys.stdin):\n  {statement}"
    return shlex.join([sys.executable, "-u", "-c", script])


@pytest.fixture
def out(tmp_path):
    return tmp_path / "found.json"


def test_the_drafts_fail_on_the_engine_and_pass_on_ours(out):
    status, text, _ = hunt(WRAPS, out)
    assert status == 1
    assert "all fit: a knight's jump wraps round the edge of the board." in text
    assert text.endswith("found.json: 1 draft added\n")
    assert dicechess("check", out).status == 0
    assert dicechess("check", out, "--engine", WRAPS).status == 1


def test_a_suite_keeps_what_it_had_and_takes_no_draft_twice(out):
    out.write_text(MINE)
    hunt(WRAPS, out)
    once = out.read_text()
    assert once.startswith(MINE[:-3])
    assert len(load_suite(out).scenarios) == 2
    assert "0 drafts added, 1 already there" in hunt(WRAPS, out).out
    assert out.read_text() == once


def test_our_own_engine_agrees_and_no_file_is_made(out):
    assert hunt(shlex.join([*PROCESS, "engine"]), out) == (
        0,
        "No disagreement at 30 positions with seed 0\n",
        "",
    )
    assert not out.exists()


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/found.json", "."])
def test_a_bad_destination_is_refused_before_the_engine_starts(tmp_path, name):
    (tmp_path / "notes.txt").write_text("my notes")
    status, _, err = hunt(str(tmp_path / "no-such-engine"), tmp_path / name)
    assert status == 2
    assert "cannot start" not in err
    assert (tmp_path / "notes.txt").read_text() == "my notes"


@pytest.mark.parametrize("reply", ["unsupported=True", "error='no'"])
def test_an_engine_that_answers_nothing_is_not_a_pass(out, reply):
    status, _, err = hunt(replying(f"print(json.dumps(dict(id=r['id'], {reply})))"), out)
    assert status == 2
    assert "nothing was compared" in err
    assert not out.exists()


def test_hangs_are_a_finding_and_end_the_hunt_early(out, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LOST_TIMEOUTS", 0.5)
    monkeypatch.setattr(limits, "MIN_LOST_SECONDS", 0)
    hang = "time.sleep(60 * (r['id'] > 1)); print(json.dumps(dict(id=r['id'], moves=[])))"
    status, text, _ = hunt(replying(hang), out, "--timeout", 2)
    assert status == 1
    assert "Stopped early" in text
    assert "The engine hangs" in [draft.title for draft in load_suite(out).scenarios]


def test_a_crash_is_shown_with_the_engines_last_words_as_text(out):
    crash = "r['id'] < 2 or sys.exit('\\x1b[31mboom'); print(json.dumps(dict(id=1, moves=[])))"
    status, text, _ = hunt(replying(crash), out, "--positions", 1)
    assert status == 1
    assert "the engine crashes" in text
    assert "| \\x1b[31mboom" in text


def test_house_rules_are_honoured_and_said(out, tmp_path):
    rules = tmp_path / "ours.json"
    rules.write_text('{"title": "Ours", "differences": ["knight-wraps"]}')
    assert hunt(WRAPS, out, "--house-rules", rules)[:2] == (
        0,
        "No disagreement at 30 positions with seed 0, under house rules (Ours)\n",
    )


def test_our_own_engine_agrees_in_chess960(out):
    assert hunt(shlex.join([*PROCESS, "engine"]), out, "--chess960").status == 0


def test_drafts_saved_side_by_side_are_all_kept(out):
    script = (
        "import sys, pathlib\n"
        "from dicechess_scenarios._drafts import save_drafts\n"
        "for n in range(int(sys.argv[2]), int(sys.argv[2]) + 10):\n"
        "    draft = dict(id=f'd{n}', fen=f'8/8/8/8/8/8/8/8 w - - 0 {n} P', expectedMoves=[])\n"
        "    save_drafts(pathlib.Path(sys.argv[1]), [draft])"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, out, n]) for n in ("1", "11")]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(load_suite(out).scenarios) == 20


def test_a_known_fault_passes_in_any_hunt_and_a_new_one_fails(out, tmp_path):
    known = "--known-failures", tmp_path / "known.txt"
    assert hunt(WRAPS, out, *known).status == 2
    assert hunt(WRAPS, out, *known, "--update-known").status == 0
    out.unlink()
    status, text, _ = hunt(WRAPS, out, *known, "--seed", 1)
    assert (status, "in 1 group, 1 known" in text, out.exists()) == (0, True, False)
    status, text, _ = hunt(faulty_command("knight-wraps", "slider-stops-at-six"), out, *known)
    assert (status, "says: dice: slider-stops-at-six" in text) == (1, True)
    assert len(load_suite(out).scenarios) == 1
    assert "not among these" not in dicechess("check", out, *known).out
    assert "Not found again" in hunt(faulty_command("king-wraps"), out, *known).out
    assert hunt(faulty_command(), out, *known, "--update-known").status == 0
    assert hunt(WRAPS, out, *known).status == 1


def test_a_known_symptom_passes_only_while_it_is_no_more_common(out, tmp_path):
    def refusing(pieces):
        reply = f"{{'error': 'no'}} if set(r['dfen'].split()[0]) & set('{pieces}') else right"
        moves = "[m.uci() for m in Position.from_dfen(r['dfen']).legal_moves()]"
        return replying(
            f"from dicechess import Position; right = {{'moves': {moves}}}; "
            f"print(json.dumps({{'id': r['id'], **(({reply}) if r['op'] == 'moves' "
            "else {'unsupported': True})}))"
        )

    known = "--known-failures", tmp_path / "known.txt"
    assert hunt(refusing("q"), out, *known, "--update-known").status == 0
    assert hunt(refusing("q"), out, *known).status == 0
    assert hunt(refusing("qn"), out, *known).status == 1


def test_updating_known_failures_spares_another_kind_of_file(out, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes\n")
    assert hunt(WRAPS, out, "--known-failures", notes, "--update-known").status == 2
    assert notes.read_text() == "my notes\n"
