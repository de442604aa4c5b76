"""The pages that say which scenarios catch each known fault, and what would catch the others."""

import json
from collections.abc import Sequence

from dicechess_scenarios._coverage import Coverage, FaultCoverage
from dicechess_scenarios.rules import RULES

from .._cards import Card
from .files import Pages
from .listings import CatalogEntry, Listing
from .templates import render

_PROPOSALS_PER_PAGE = 30
_MAX_SHOWN = 24  # scenarios for one fault


def add_fault_pages(
    pages: Pages, entries: Sequence[CatalogEntry], coverage: Coverage
) -> list[Listing]:
    """Add the overview and the proposals. Return a listing for each fault that is caught."""
    entry_of = {id(entry.card.scenario): entry for entry in entries}
    listings = {
        found.fault.name: _listing(found, [entry_of[id(scenario)] for scenario in found.scenarios])
        for found in coverage
        if found.scenarios
    }
    proposals = _add_proposals(pages, coverage)
    by_rule = {
        rule: own
        for rule in RULES
        if (own := [found for found in coverage if found.fault.rule == rule])
    }
    tables = [
        render("faults.html.jinja", rule=rule, faults=own, listings=listings, proposals=proposals)
        for rule, own in by_rule.items()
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
        coverage=coverage,
        by_rule=by_rule,
    )
    return list(listings.values())


def _listing(found: FaultCoverage, entries: list[CatalogEntry]) -> Listing:
    """The scenarios about the fault's own rule come first, and among them the simplest."""
    fault = found.fault
    entries.sort(key=lambda e: (e.card.scenario.tags[:1] != (fault.rule,), e.card.piece_count))
    note = f"An engine fails each of these if {fault.sentence}."
    if len(entries) > _MAX_SHOWN:
        note += f" These are the {_MAX_SHOWN} simplest; dicechess coverage --json lists them all."
    stem, title = f"faults/caught-{fault.name}", f"Catching {fault.name}"
    return Listing(stem, title, note, entries[:_MAX_SHOWN])


def _add_proposals(pages: Pages, coverage: Coverage) -> dict[str, str]:
    """Add a proposed scenario for each uncaught fault, and return its page by fault name."""
    if not coverage.uncaught:
        return {}
    cards = [_proposal(pages, found) for found in coverage.uncaught]
    note = (
        "Each card proposes a small scenario that would catch its fault. The answers are the "
        "engine's, so check them against the rules before you add one to a suite."
    )
    listing = Listing("faults/uncaught", "Faults that nothing catches", note)
    places = pages.add_series(
        listing, "proposals.md.jinja", cards, _PROPOSALS_PER_PAGE, layout="cards", coverage=coverage
    )
    return {found.fault.name: place for found, place in zip(coverage.uncaught, places, strict=True)}


def _proposal(pages: Pages, uncaught: FaultCoverage) -> str:
    assert uncaught.proposal is not None
    card, source = Card(uncaught.proposal), json.dumps(uncaught.proposal_data)
    pages.add_diagrams(card.diagrams)
    return render("proposal.html.jinja", fault=uncaught.fault, card=card, source=source)
