"""The pages that say which scenarios catch each known fault, and what would catch the others."""

import json
from collections.abc import Sequence
from functools import cache

from dicechess_scenarios._coverage import FaultCoverage
from dicechess_scenarios._faults import FAULTS
from dicechess_scenarios.rules import RULES

from .._cards import make_card
from .._drawing import Diagram
from .fault_trials import Findings
from .files import Pages
from .listings import CatalogEntry, Listing
from .templates import render

_PROPOSALS_PER_PAGE = 30
_MAX_SHOWN = 24  # for one fault; with all of them, a save would redo dozens of long pages


def add_fault_pages(
    pages: Pages, entries: Sequence[CatalogEntry], findings: Findings
) -> list[Listing]:
    """Gives a listing for each fault that is caught, to be drawn like any other."""
    entry_of = {id(entry.card.scenario): entry for entry in entries}
    listings = {
        found.fault.name: _listing(found, [entry_of[id(scenario)] for scenario in found.scenarios])
        for found in findings.coverage
        if found.scenarios
    }
    proposals = {} if findings.put_off else _add_proposals(pages, findings)
    by_rule = {
        rule: own
        for rule in RULES
        if (own := [found for found in findings.coverage if found.fault.rule == rule])
    }
    known = {"listings": listings, "proposals": proposals, "unfinished": findings.put_off > 0}
    tables = [
        render("faults.html.jinja", rule=rule, faults=own, **known) for rule, own in by_rule.items()
    ]
    note = (
        "A fault is one plausible mistake in an engine. A scenario catches it if an engine with "
        "that mistake, and no other, would fail the scenario."
    )
    listing = Listing("faults/index", "Fault coverage", note)
    pages.add_series(
        listing,
        "coverage.md.jinja",
        tables,
        len(tables),
        layout="report",
        findings=findings,
        by_rule=by_rule,
    )
    return list(listings.values())


def core_listing(entries: Sequence[CatalogEntry], findings: Findings) -> Listing:
    entry_of = {id(entry.card.scenario): entry for entry in entries}
    note = (
        "The core is a few small scenarios that show every rule, and together catch every fault "
        "that this catalog catches. They are the ones to vet first."
    )
    return Listing("review/core", "The core", note, [entry_of[id(s)] for s in findings.core])


def _listing(found: FaultCoverage, entries: list[CatalogEntry]) -> Listing:
    """The scenarios about the fault's own rule come first, and among them the simplest."""
    fault = found.fault
    entries.sort(key=lambda e: (e.card.scenario.tags[:1] != (fault.rule,), e.card.piece_count))
    note = f"An engine fails each of these if {fault.sentence}."
    if len(entries) > _MAX_SHOWN:
        note += f" These are the {_MAX_SHOWN} plainest; dicechess coverage --json lists them all."
    stem, title = f"faults/caught-{fault.name}", f"Catching {fault.name}"
    return Listing(stem, title, note, entries[:_MAX_SHOWN])


def _add_proposals(pages: Pages, findings: Findings) -> dict[str, str]:
    """Gives the page of each uncaught fault's proposal."""
    names = [found.fault.name for found in findings.coverage.uncaught]
    if not names:
        return {}
    cards, diagrams = zip(*map(_proposal, names), strict=True)
    pages.add_diagrams(diagram for own in diagrams for diagram in own)
    note = (
        "Each card proposes a small scenario that would catch its fault. The answers are the "
        "engine's, so check them against the rules before you add one to a suite."
    )
    listing = Listing("faults/uncaught", "Faults that nothing catches", note)
    places = pages.add_series(
        listing, "proposals.md.jinja", cards, _PROPOSALS_PER_PAGE, layout="cards", findings=findings
    )
    return dict(zip(names, places, strict=True))


@cache
def _proposal(name: str) -> tuple[str, list[Diagram]]:
    uncaught = FaultCoverage(FAULTS[name], (), ())
    assert uncaught.proposal is not None
    card, source = make_card(uncaught.proposal), json.dumps(uncaught.proposal_data)
    html = render("proposal.html.jinja", fault=uncaught.fault, card=card, source=source)
    return html, card.diagrams
