"""Reading a rulebook: its Markdown, its citations, and which suites it governs."""

import pytest

from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._suites import rulebook_to_show
from tests.docgen.suites import lone_pawn, write_suite

RULES = """\
---
title: Pawns
---
# Our *rules*

[A pawn **steps**
ahead.](scenario:a,more/b) and `[code](scenario:gone)`, [a page](other.md).

## Steps <a id="movement"></a>

> - [It may step twice.][twice] <!-- faults: double-step-jumps -->

```markdown
[An example.](scenario:gone)
```

<!-- [Struck out.](scenario:gone) -->

| Rule |
|---|
| [It may step twice.](<scenario:b, with space>) |

```scenario
a

figure
```

[twice]: scenario:b
"""


@pytest.fixture
def folder(tmp_path):
    write_suite(tmp_path / "pawns.json", *map(lone_pawn, ["a", "figure", "uncited", "with space"]))
    write_suite(tmp_path / "sub/more.json", lone_pawn("b"))
    (tmp_path / "rules.md").write_text(RULES)
    return tmp_path


def core(library):
    return [s.id for suite in library.suites for s in suite.scenarios if library.is_core(suite, s)]


def problems(folder, text):
    (folder / "rules.md").write_text(text)
    return [(p.line, p.cause, p.hint) for p in load_suites([folder]).problems]


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_statements_and_figures_are_read_however_the_file_was_saved(folder, encoding, newline):
    (folder / "rules.md").write_text(RULES, encoding, newline=newline)
    library = load_suites([folder])
    book = library.rulebook
    assert library.problems == ()
    assert [
        (s.text, s.line, s.section.anchor, [each.id for each in s.scenarios], s.faults)
        for s in book.statements
    ] == [
        ("A pawn steps ahead.", 6, "our-rules", ["a", "b"], ()),
        ("It may step twice.", 11, "movement", ["b"], ("double-step-jumps",)),
        ("It may step twice.", 21, "movement", ["b", "with space"], ()),
    ]
    assert [book.text[slice(*passage.span)] for passage in book.passages] == [
        "[A pawn **steps**\nahead.](scenario:a,more/b)",
        "[It may step twice.][twice]",
        "[It may step twice.](<scenario:b, with space>)",
        "```scenario\na\n\nfigure\n```",
    ]
    assert len({statement.anchor for statement in book.statements}) == 3
    assert core(library) == ["a", "figure", "with space", "b"]


def test_an_anchor_outlives_changes_around_its_statement(folder):
    before = load_suites([folder]).rulebook.statements[0].anchor
    (folder / "rules.md").write_text("[New.](scenario:a) [A pawn steps ahead.](scenario:b)")
    assert load_suites([folder]).rulebook.statements[1].anchor == before


def test_each_broken_citation_is_named_with_its_line(folder):
    write_suite(folder / "copy.json", lone_pawn("a"))
    text = (
        "[One\nrule.](scenario:uncitd)\n[Two.](scenario:a)\n[Three.](scenario:b, figure)\n"
        "[Four.](scenario:)\n```scenario\ncopy/a\ncopy/b\n```\n```scenario\n```"
    )
    found = problems(folder, text)
    assert [(line, cause) for line, cause, _ in found] == [
        (2, 'no scenario has the id "uncitd"'),
        (3, '"a" is the id of 2 scenarios'),
        (4, "the citation is not a link"),
        (5, "the statement cites no scenario"),
        (8, 'no scenario has the id "copy/b"'),
        (10, "the figure names no scenario"),
    ]
    assert [hint for *_, hint in found[:2]] == ["did you mean uncited?", "write copy/a or pawns/a"]


def test_the_start_of_an_id_that_was_made_from_a_title_gets_the_whole_as_a_hint(folder):
    unnamed = {name: value for name, value in lone_pawn("x").items() if name != "id"}
    write_suite(folder / "unnamed.json", unnamed)
    ((*_, hint),) = problems(folder, "[A rule.](scenario:pawn-x)")
    assert hint.startswith("did you mean pawn-x-")


def test_suites_of_one_name_are_told_apart_by_their_folders(folder):
    write_suite(folder / "other/more.json", lone_pawn("b"))
    ((*_, hint),) = problems(folder, "[A rule.](scenario:more/b)")
    assert hint == "write other/more/b or sub/more/b"
    assert problems(folder, "[A rule.](scenario:sub/more/b)") == []


@pytest.mark.parametrize(
    ("part", "cited"), [("sub", ["b"]), ("pawns.json", ["a", "figure", "with space"])]
)
def test_a_part_of_a_folder_keeps_its_rulebook_and_misses_nothing(folder, part, cited):
    library = load_suites([folder / part])
    assert (library.problems, core(library)) == ((), cited)
    assert len(rulebook_to_show(library).statements[0].scenarios) == 2


@pytest.mark.parametrize("parts", [[".."], ["rules.md"], ["pawns.json", "sub"]])
def test_citations_are_checked_however_the_whole_folder_is_named(folder, parts):
    write_suite(folder / "inner/pawns.json", lone_pawn("a"))
    write_suite(folder / "inner/sub/more.json", lone_pawn("b"))
    (folder / "inner/rules.md").write_text("[A rule.](scenario:gone)")
    (folder / "rules.md").unlink()
    (problem,) = load_suites([folder / "inner" / part for part in parts]).problems
    assert problem.cause == 'no scenario has the id "gone"'


def test_a_damaged_suite_is_not_blamed_on_the_rulebook(folder):
    (folder / "sub/more.json").write_text('[{"fen": ')
    assert {problem.path.name for problem in load_suites([folder]).problems} == {"more.json"}


def test_an_unreadable_rulebook_is_a_problem(folder):
    (folder / "rules.md").write_bytes(b"\n[Caf\xe9.](scenario:a)")
    assert [(p.path.name, p.line) for p in load_suites([folder]).problems] == [("rules.md", 2)]


def test_without_a_rulebook_all_is_core_and_ours_is_shown(folder):
    (folder / "rules.md").write_text("Notes on each scenario, which cite none.")
    library = load_suites([folder / "sub"])
    assert (library.rulebook, core(library)) == (None, ["b"])
    assert rulebook_to_show(library).path == bundled_dir() / "rules.md"


def test_the_search_for_a_rulebook_ends_at_the_top_of_a_project(folder):
    (folder / "sub/.git").mkdir()
    assert load_suites([folder / "sub"]).rulebook is None
