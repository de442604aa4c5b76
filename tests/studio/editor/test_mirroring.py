"""A scenario's mirror says the same of the other colour."""

import pytest

from dicechess_scenarios import bundled_dir, check_scenario, load_suites, scenario_from_dict
from dicechess_studio._editor.drafts import fields_of
from dicechess_studio._editor.mirroring import mirrored_draft, mirrored_words


def test_the_mirror_of_every_bundled_scenario_passes_and_keeps_what_is_void():
    scenarios = [s for suite in load_suites([bundled_dir()]).suites for s in suite.scenarios]
    for scenario in scenarios:
        mirror = scenario_from_dict(fields_of(mirrored_draft(scenario)))
        assert len(mirror.warnings) == len(scenario.warnings), scenario.id
        assert mirror.expected_perft == scenario.expected_perft
        if not mirror.expected_perft:  # which takes seconds
            assert check_scenario(mirror).status == "passed", scenario.id
    assert any(scenario.warnings for scenario in scenarios)


@pytest.mark.parametrize(
    ("words", "mirrored"),
    [
        ("White plays a2a4, Nf3, exd5 and b8=Q", "Black plays a7a5, Nf6, exd4 and b1=Q"),
        ("A pawn on the seventh rank", "A pawn on the second rank"),
        ("Eighth-rank mate on a light square", "First-rank mate on a dark square"),
        ("From the 2nd to the 4th rank", "From the 7th to the 5th rank"),
        ("Targets on ranks 3 and 6, not rank 1", "Targets on ranks 6 and 3, not rank 8"),
        ("Its first rank is Black's eighth rank", "Its first rank is White's eighth rank"),
        ("The first move spends 2 dice on the last rank",) * 2,
    ],
)
def test_colours_squares_and_ranks_are_swapped_in_words(words, mirrored):
    assert (mirrored_words(words), mirrored_words(mirrored)) == (mirrored, words)
