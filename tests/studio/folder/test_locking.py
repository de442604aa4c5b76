"""A folder that the studio shares with other writers."""

import subprocess
import sys

from dicechess_scenarios import load_suite
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN, EditorApi

OTHER_WRITER = f"""
import sys
from dicechess_scenarios import SuiteFile

for number in range(40):
    with SuiteFile.editing(sys.argv[1]) as file:
        file.append({{"id": f"other-{{number}}", "fen": "{LONE_PAWN}", "expectedMoves": []}})
    print(flush=True)
"""


def test_no_save_is_lost_or_refused_while_another_process_writes(tmp_path):
    file = write_suite(tmp_path / "suite.json", lone_pawn("a"))
    api = EditorApi(tmp_path)
    draft = api.draft(expectedMoves=["a2a3"])
    command = [sys.executable, "-c", OTHER_WRITER, file]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        for _ in range(20):
            api.ask("save", draft=draft, suite="suite.json")
        other.communicate()
    assert len(load_suite(file).scenarios) == 1 + 40 + 20
    assert list(tmp_path.iterdir()) == [file]
