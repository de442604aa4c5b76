"""A suite saved for version 0.1 means the same for ever. Never edit it, or the values here.

Users' links hold derived ids, and their files hold digests. The file is named .txt so that
neither ``dicechess fmt`` nor pytest takes it for one of the project's suites.
"""

from pathlib import Path

from dicechess_scenarios import check_scenario, load_suite

FROZEN = Path(__file__).parent / "data/version_0_1.txt"


def test_ids_digests_and_review_states_never_change():
    scenarios = load_suite(FROZEN).scenarios
    assert [(scenario.id, scenario.digest, scenario.review_state) for scenario in scenarios] == [
        ("roque-a-droite-ou-pas-39a659ea44", "1558d46bc1d018c4", "vetted"),
        ("scenario-cb56b742d8", "06b493f04429cef0", "disputed"),
        ("a-classical-scenario-whose-title-is-long-a75a5d2a20", "1864f1389f78024b", "vetted"),
        ("given", "344ab9196e2cdf5f", "stale"),
        ("scenario-d7c861bb4b-2", "3d73bd14ab6f290b", "unreviewed"),
        ("scenario-d7c861bb4b", "3d73bd14ab6f290b", "unreviewed"),
    ]


def test_its_scenarios_still_pass():
    assert {check_scenario(s).status for s in load_suite(FROZEN).scenarios} == {"passed"}
