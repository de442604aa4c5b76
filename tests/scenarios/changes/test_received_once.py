"""Each change arrives once, from this site and its own sender, whatever the order of the files."""

import json
import random
import textwrap
from itertools import permutations

import pytest

from dicechess_scenarios import SuiteError, load_suite, load_suites
from dicechess_scenarios._changes import (
    apply_changes,
    published_log,
    read_changes,
    read_log,
    site_marks,
)
from tests.scenarios.changes.test_changes import (
    DISPUTED,
    KEY,
    UNNAMED,
    changes,
    contents,
    edit,
    review,
    verdict,
)
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, write_suite

RETITLED = CASTLE | {"title": "A rejected title"}


class Folder:
    def __init__(self, path):
        self.path = path

    def holds(self, *scenarios):
        write_suite(self.path / KEY, *scenarios)

    def receives(self, *entries, force=False, **fields):
        files = read_changes(changes(*entries, **{"by": "A"} | fields))
        self.receipt = apply_changes(files, self.path, force=force)
        return [entry.outcome for entry in self.receipt.entries]

    @property
    def scenarios(self):
        library = load_suites([self.path], allow_empty=True)
        assert not library.problems + library.unchecked
        return [scenario for suite in library.suites for scenario in suite.scenarios]

    @property
    def titles(self):
        return [scenario.title for scenario in self.scenarios]


@pytest.fixture
def folder(tmp_path):
    (folder := Folder(tmp_path)).holds(CASTLE)
    return folder


def test_what_the_maintainer_undid_stays_undone_and_the_site_says_so(folder):
    monday = edit(None, FREE_A_ROOK), edit(CASTLE, RETITLED), verdict()
    folder.receives(*monday)
    folder.holds(CASTLE)
    assert folder.receives(*monday, verdict(verdict="disputed")) == [*["already"] * 3, "reviewed"]
    assert (folder.titles, len(folder.scenarios[0].reviews)) == ([CASTLE["title"]], 1)
    log = published_log(read_log(folder.path), {KEY: load_suite(folder.path / KEY)})
    assert sorted(fate["since"] for fate in log.values()) == ["", "changed", "changed", "removed"]


def test_editing_on_does_not_bring_back_the_part_that_was_rejected(folder):
    folder.receives(edit(CASTLE, RETITLED))
    folder.holds(CASTLE)
    folder.receives(edit(CASTLE, RETITLED | {"description": "New"}, sent=[RETITLED]))
    assert (folder.titles, folder.scenarios[0].description) == ([CASTLE["title"]], "New")


def test_the_same_edit_made_again_is_a_new_change(folder):
    folder.receives(edit(CASTLE, RETITLED, change="1"), version=2)
    folder.holds(CASTLE)
    assert folder.receives(edit(CASTLE, RETITLED, change="2"), version=2) == ["edited"]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_latest_version_stays_in_any_order(folder, order):
    versions = [CASTLE | {"expectedTurnCount": 1}, CASTLE, CASTLE | {"description": "Fixed"}]
    for day in order:
        assert "conflict" not in folder.receives(edit(CASTLE, versions[day], sent=versions[:day]))
    (now,) = folder.scenarios
    assert (now.expected_turn_count, now.description) == (None, "Fixed")


def test_a_deletion_sent_twice_leaves_one_of_two_equal_scenarios(folder):
    folder.holds(UNNAMED, UNNAMED)
    assert [folder.receives(edit(UNNAMED, None)) for _ in "12"] == [["deleted"], ["already"]]
    assert len(folder.scenarios) == 1


def test_a_deletion_names_a_renamed_copy_and_leaves_it(folder):
    folder.holds(CASTLE | {"id": "renamed"})
    assert folder.receives(edit(CASTLE, None)) == ["conflict"]
    assert ("renamed in" in folder.receipt.entries[0].text, len(folder.scenarios)) == (True, 1)


def test_saving_a_rejected_scenario_unchanged_does_not_bring_it_back(folder):
    folder.receives(edit(None, FREE_A_ROOK))
    folder.holds(CASTLE)
    assert folder.receives(edit(None, FREE_A_ROOK, sent=[FREE_A_ROOK])) == ["conflict"]
    assert folder.titles == [CASTLE["title"]]


def test_a_sender_can_undo_a_deletion_that_has_arrived(folder):
    folder.holds(FREE_A_ROOK, CASTLE)
    assert folder.receives(edit(CASTLE, None)) == ["deleted"]
    folder.receives(edit(CASTLE, CASTLE, sent=[None]))
    assert folder.titles == [FREE_A_ROOK["title"], CASTLE["title"]]


def test_undoing_a_refused_deletion_does_not_bring_back_a_rejected_edit(folder):
    folder.receives(edit(CASTLE, RETITLED))
    folder.receives(edit(CASTLE, None, sent=[RETITLED]))
    folder.holds(CASTLE)
    folder.receives(edit(CASTLE, RETITLED, sent=[RETITLED, None]))
    assert folder.titles == [CASTLE["title"]]


def test_a_part_of_the_sites_folder_is_known_by_a_scenario_that_was_judged(folder):
    assert folder.receives(verdict(), builtFrom={"scenarios": ["elsewhere"]}) == ["reviewed"]


def test_moving_a_rejected_scenario_does_not_bring_it_back(folder):
    folder.receives(edit(None, FREE_A_ROOK))
    folder.holds(CASTLE)
    gone = edit(FREE_A_ROOK, None, sent=[FREE_A_ROOK]) | {"base": None}
    assert "conflict" in folder.receives(gone, edit(None, FREE_A_ROOK, "new.json"))
    assert folder.titles == [CASTLE["title"]]


@pytest.mark.parametrize("days", [(0, 1), (1, 0), (1,)])
@pytest.mark.parametrize("last", [KEY, "third.json"])
def test_a_scenario_that_is_moved_twice_ends_in_its_last_suite(folder, days, last):
    folder.holds(CASTLE, FREE_A_ROOK)
    left, arrived = edit(CASTLE, None), edit(None, RETITLED, "second.json")
    left_again = arrived | {"scenario": None, "sent": [RETITLED]}
    back, onward = [edit(CASTLE, RETITLED, sent=[None])], [left, edit(None, RETITLED, last)]
    files = [arrived, left], [*(back if last == KEY else onward), left_again]
    for day in days:
        assert "conflict" not in folder.receives(*files[day])
    assert sorted(folder.titles) == [RETITLED["title"], FREE_A_ROOK["title"]]
    assert "short" in [scenario.id for scenario in load_suite(folder.path / last).scenarios]


@pytest.mark.parametrize("layout", ["[\n  %s,\n  // why\n  %s\n]\n", "[%s, /* why */ %s]"])
def test_the_comments_of_a_deleted_scenario_stay(folder, layout):
    (folder.path / KEY).write_text(layout % (json.dumps(CASTLE), json.dumps(FREE_A_ROOK)))
    assert folder.receives(edit(FREE_A_ROOK, None)) == ["deleted"]
    assert ("why" in (folder.path / KEY).read_text(), folder.titles) == (True, [CASTLE["title"]])


def test_a_verdict_arrives_only_from_its_author_who_can_still_send_it(folder):
    folder.holds(DISPUTED)
    assert (
        folder.receives(verdict(by="B"), by="") == folder.receives(verdict(by="B")) == ["refused"]
    )
    folder.receives(edit(None, FREE_A_ROOK | {"reviews": [review("C", of=FREE_A_ROOK)]}))
    assert [s.review_state for s in folder.scenarios] == ["disputed", "unreviewed"]
    assert folder.receives(verdict(by="B"), by="B") == ["reviewed"]


def test_a_review_that_the_maintainer_removed_does_not_come_back_with_an_edit(folder):
    approved = CASTLE | {"reviews": [review()]}
    folder.receives(edit(approved, approved | {"title": "New"}))
    assert (folder.titles, folder.scenarios[0].reviews) == (["New"], ())


def test_a_verdict_that_found_no_scenario_is_reported_once_and_arrives_when_it_can(folder):
    sent = verdict(FREE_A_ROOK)
    assert [folder.receives(sent) for _ in "12"] == [["missing"], ["already"]]
    folder.holds(FREE_A_ROOK)
    assert folder.receives(sent) == ["reviewed"]
    folder.holds(FREE_A_ROOK)
    assert folder.receives(sent) == ["already"]


def test_another_site_is_refused_until_forced_but_a_site_may_move(folder):
    folder.receives(verdict(), site="https://example.org/rules/")
    folder.receives(verdict(by="B"), by="B", site="http://www.example.org/rules/")
    before, sent = contents(folder.path), edit(None, FREE_A_ROOK)
    with pytest.raises(SuiteError, match=r"another site.*only from.*--force"):
        folder.receives(sent, site="https://example.org/club/")
    assert contents(folder.path) == before
    assert folder.receives(sent, site="https://example.org/club/", force=True) == ["added"]
    assert folder.receives(sent, site="https://example.org/club/") == ["already"]
    marks = site_marks([], read_log(folder.path))
    assert folder.receives(sent, site="https://example.net/", builtFrom=marks) == ["already"]


@pytest.mark.parametrize(
    ("sent", "fields"),
    [
        (edit(None, UNNAMED), {"builtFrom": {"scenarios": ["theirs"]}}),
        (verdict(), {"builtFrom": {"scenarios": ["short"], "record": "theirs.json"}}),
        (verdict(FREE_A_ROOK, "theirs.json"), {}),
        (verdict(FREE_A_ROOK | {"id": "short"}), {"builtFrom": {"scenarios": ["theirs"]}}),
    ],
)
def test_a_folder_without_a_log_knows_another_site_too(folder, sent, fields):
    with pytest.raises(SuiteError, match="another site"):
        folder.receives(sent, **fields)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 1', '"version": 2', "upgrade"),
        ("]}", "", "damaged"),
        ('"short"', "3", "damaged"),
    ],
)
def test_a_log_that_cannot_be_read_stops_the_merge(folder, old, new, words):
    folder.receives(verdict())
    (record,) = folder.path.glob("dicechess-received/*")
    record.write_text(record.read_text().replace(old, new))
    with pytest.raises(SuiteError, match=words):
        folder.receives(verdict())


NOTE = 'It says "no" > yes, {so} this long note is wrapped by any mail program that sends it on'
SENT = json.dumps(json.loads(changes(edit(CASTLE, CASTLE | {"description": NOTE}))), indent=1)


@pytest.mark.parametrize(
    "message",
    [
        f'Hi, a 5" {{board}}:\n\n```json\n{SENT}\n```\n-- \nSent from my phone',
        "On Monday, A wrote:\r\n" + textwrap.indent(SENT, "> > ").replace("\n", "\r\n"),
        "\n".join(textwrap.fill(line, 50, break_on_hyphens=False) for line in SENT.splitlines()),
        "[02/01 10:00] A: " + SENT.replace("\n ", "\n\xa0").replace('": ', '":\xa0'),
        SENT.replace(' "', " “").replace('"', "”"),
        f"{SENT}\nand again\n{SENT}",
    ],
    ids=["fenced", "quoted", "wrapped", "no-break spaces", "curly quotes", "twice"],
)
def test_pasted_text_gives_what_the_file_gives(message):
    (file,) = read_changes(SENT.encode())
    assert read_changes(message.encode()) == [file] * message.count("dicechess-changes")


def test_pasted_text_that_was_cut_short_is_refused():
    with pytest.raises(SuiteError, match="cut short"):
        read_changes(f"Here:\n{SENT}\nand\n{SENT[:-20]}".encode())


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_lost_and_nothing_rejected_is_resurrected(folder, seed):
    """Each day's file adds a tag to some scenarios. The maintainer removes tags and scenarios."""
    chance, base = random.Random(seed), {name: CASTLE | {"id": name} for name in "abc"}
    folder.holds(*base.values())
    edits, files = {}, []
    for day in range(6):
        for name in chance.sample("abcde", 2):
            last = edits.get(name)
            data = last["scenario"] if last else CASTLE | {"id": name}
            sent = [*last["sent"], data] if last else []
            tagged = data | {"tags": [*data["tags"], f"day-{day}"]}
            edits[name] = edit(base.get(name), tagged, sent=sent)
        files.append(list(edits.values()))
    rejected = set()
    for file in chance.sample(files * 2, len(files) * 2):
        folder.receives(*file)
        tags = {s.id: list(s.tags) for s in folder.scenarios}
        name = chance.choice(list(tags))
        if len(tags[name]) > len(CASTLE["tags"]):
            rejected.add((name, tags[name].pop()))
        folder.holds(*(CASTLE | {"id": name, "tags": tags[name]} for name in tags))
    sent = {(n, tag) for n in edits for tag in edits[n]["scenario"]["tags"] if "day" in tag}
    assert {(s.id, t) for s in folder.scenarios for t in s.tags if "day" in t} == sent - rejected
    folder.holds()
    for file in files:
        folder.receives(*file)
    assert folder.scenarios == []


def sent_by_a_browser(chance):
    """Each day's file as a scenario is edited, moved, deleted and restored, and how it ends."""
    edits, files, place, data, is_there = {}, [], KEY, CASTLE, True

    def save(suite, scenario):
        last = edits.pop(suite, None)
        base, sent, sent_as = CASTLE if suite == KEY else None, [], []
        if last:
            sent, sent_as = last["sent"], last["sentAs"]
            if any(last in file for file in files):
                sent, sent_as = [*sent, last["scenario"]], [*sent_as, last["change"]]
        if sent or base != scenario:
            fields = {"change": f"{chance.getrandbits(64):x}", "sent": sent, "sentAs": sent_as}
            edits[suite] = edit(CASTLE, scenario, suite, **fields) | {"base": base}

    for day in range(5):
        for step in range(chance.randint(1, 2)):
            action = chance.choice(["edit", "move", "move", "delete"]) if is_there else "restore"
            source, is_there = place, action != "delete"
            if action == "edit":
                data = data | {chance.choice(["title", "description"]): f"{day} {step}"}
            if action == "move":
                place = chance.choice([key for key in (KEY, "b.json", "c.json") if key != source])
            save(place, data if is_there else None)
            if place != source:
                save(source, None)
        files.append(list(edits.values()))
    return files, [(place, data["title"], data.get("description", ""))] * is_there


@pytest.mark.parametrize("seed", range(30))
def test_the_folder_ends_as_the_browser_did_whichever_files_arrive(folder, seed):
    files, wanted = sent_by_a_browser(chance := random.Random(seed))
    keys = KEY, "b.json", "c.json"
    for key in keys:
        write_suite(folder.path / key, FREE_A_ROOK, *[CASTLE] * (key == KEY))
    for day in chance.sample([*chance.sample(range(4), 2), 4], 3):
        assert "conflict" not in folder.receives(*files[day], version=2)
    now = ((key, s) for key in keys for s in load_suite(folder.path / key).scenarios)
    assert [(key, s.title, s.description) for key, s in now if s.id == "short"] == wanted


def test_a_large_log_is_not_taken_for_a_suite(folder):
    names = [f"s{number}" for number in range(200)]
    versions = [[CASTLE | {"id": n, "expectedTurnCount": c} for n in names] for c in (1, 2, 3)]
    folder.holds(*versions[1])
    assert set(folder.receives(*map(edit, versions[0], versions[2]))) == {"conflict"}
    assert len(folder.scenarios) == 2 * len(names)
