"""Each tool has its own way to write an empty cell."""

import json
import subprocess
import sysconfig
from shutil import which

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
MARKS = ["NA", "<NA>", "NaN", "nan", "None", "NULL", "null", "\\N", "N/A", "#N/A"]


def test_a_mark_for_no_value_is_an_empty_cell(tmp_path):
    rows = ["fen,dice,move1,move2,move3,fen_after"]
    for mark in MARKS:
        rows.append(f"{START},NRK,g1f3,h1g1,{mark},{mark}")
        rows.append(f"{START},BRQ,{mark},{mark},{mark},{mark}")
    table = tmp_path / "games.csv"
    table.write_text("\n".join(rows))
    program = which("dicechess", path=sysconfig.get_path("scripts"))
    command = ["import", str(table), "--json", "--out", str(tmp_path / "drafts.json")]

    run = subprocess.run([program, *command], capture_output=True, text=True)

    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["turns"] == 2 * len(MARKS)
