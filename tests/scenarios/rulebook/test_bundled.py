"""The bundled rulebook: a core that catches every fault, and that a player can vet in a sitting."""

from collections import Counter

from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._coverage import catches
from dicechess_scenarios._faults import FAULTS, expectations
from dicechess_scenarios._variants import mirror_pairs
from dicechess_scenarios.rules import CLASSIC_RULES, RULES
from dicechess_studio._folder import Folder, WatchedFolder

LIBRARY = load_suites([bundled_dir()])
BOOK = LIBRARY.rulebook
CORE = [s for suite in LIBRARY.suites for s in suite.scenarios if LIBRARY.is_core(suite, s)]


def test_the_core_catches_every_known_fault():
    assert LIBRARY.problems == ()
    missed = frozenset(FAULTS)
    for scenario in CORE:
        missed -= catches(scenario, missed).faults
    assert not missed


def test_every_known_fault_breaks_one_statement():
    assert Counter(name for s in BOOK.statements for name in s.faults) == Counter(list(FAULTS))


def test_the_core_takes_few_verdicts():
    assert len(CORE) <= 120
    assert len(CORE) - len(list(mirror_pairs(CORE))) <= 80


def test_a_player_can_judge_each_from_the_screen():
    for scenario in CORE:
        answers = [answer for _, answer in expectations(scenario)]
        assert not scenario.expected_perft, scenario.id
        assert (scenario.expected_turn_count or 0) <= 10, scenario.id
        assert sum(len(a) if isinstance(a, frozenset) else 1 for a in answers) <= 20, scenario.id


def test_every_rule_keeps_its_anchor():
    anchors = {passage.section.anchor for passage in BOOK.passages}
    for anchor in (*RULES, *(f"classic-{rule}" for rule in CLASSIC_RULES), "classic", "sources"):
        assert anchor in anchors or f'<a id="{anchor}">' in BOOK.text


def test_every_statement_is_one_sentence():
    for statement in BOOK.statements:
        assert statement.text.endswith(".")
        assert ". " not in statement.text


def test_the_rulebook_is_copied_with_the_suites_before_the_first_change(tmp_path):
    with Folder(WatchedFolder(bundled_dir()), home=tmp_path / "scenarios").changing():
        copied = load_suites([tmp_path / "scenarios"])
    assert (copied.problems, copied.rulebook.text) == ((), BOOK.text)
