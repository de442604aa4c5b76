"""File names for new suites, and the keys by which changes files refer to suites."""

import os
from itertools import islice
from pathlib import Path

import pytest

from dicechess_scenarios._suites import new_file_names, suite_key


@pytest.mark.parametrize(
    ("title", "taken", "names"),
    [
        ("Pawn moves!", (), ["pawn_moves.json", "pawn_moves_2.json"]),
        ("Pawns", {"pawns", "pawns_3"}, ["pawns_2.json", "pawns_4.json"]),
        ("../?", (), ["suite.json", "suite_2.json"]),
        ("Schema", (), ["schema_2.json", "schema_3.json"]),
        ("NUL", (), ["nul_2.json", "nul_3.json"]),
    ],
)
def test_a_new_suite_gets_a_free_name_that_every_system_allows(title, taken, names):
    assert list(islice(new_file_names(title, taken), 2)) == names


def test_a_key_is_the_path_within_the_folder_and_always_text(tmp_path):
    assert suite_key(tmp_path / "a" / "é.json", tmp_path) == "a/é.json"
    assert suite_key(Path(os.fsdecode(b"a/\xff.json")), "a") == "\\udcff.json"
