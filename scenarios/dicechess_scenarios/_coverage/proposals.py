"""A small scenario for a fault that nothing catches."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import Any

from dicechess import dfen_fields

from .._checking import changed_fields, ignore_bookkeeping
from .._drafts import new_draft
from .._faults import EXAMPLES, Fault
from .._house_rules import DifferenceExample, example_for, games_of
from .._variants import VARIANTS, Variant


def proposal_for(fault: Fault, game: Variant = VARIANTS["dice"]) -> dict[str, Any] | None:
    """The fault's example position, with the game's answers where the fault changes them.

    None if house rules leave the fault nothing to change there.
    """
    return deepcopy(_proposal(fault, game))


@cache  # a served site asks again at every rebuild
def _proposal(fault: Fault, game: Variant) -> dict[str, Any] | None:
    example = _example_in(game, fault) if game.house_rules else example_for(fault)
    if example is None:
        return None
    game = games_of(game.house_rules)[example.variant]
    description, expectations = _what_differs(game, example)
    return {"id": f"catch-{fault.name}"} | new_draft(
        example.dfen,
        example.variant,
        title=f"Catches a fault: {fault.sentence}",
        description=description,
        rules=[fault.rule],
        expectations={"expectedMoves": sorted(game.legal_moves(game.position(example.dfen)))}
        | expectations,
    )


def _example_in(game: Variant, fault: Fault) -> DifferenceExample | None:
    """Tries the example's board with each roll of the game that its dice hold."""
    rules = game.house_rules
    assert rules
    faulty = replace(rules, differences=(*rules.differences, fault.name))
    fields = dfen_fields(EXAMPLES[fault.name])
    for roll in combinations(fields.dice, min(rules.dice, len(fields.dice))):
        dfen = fields._replace(dice="".join(roll)).dfen()
        before = game.position(dfen)
        ours, theirs = (each.answers(dfen, game.name).results() for each in (rules, faulty))
        if (legal := frozenset(ours)) != (allowed := frozenset(theirs)):
            return DifferenceExample(fault, dfen, game.name, "expectedTurns", "", legal, allowed)
        for turn, right in sorted(ours.items()):
            if (other := ignore_bookkeeping(rules.ignore, before, right, theirs[turn])) != right:
                return DifferenceExample(
                    fault, dfen, game.name, "expectedResults", turn, right, other
                )
    return None


def _what_differs(game: Variant, example: DifferenceExample) -> tuple[str, dict[str, Any]]:
    ours, theirs, turn = example.ours, example.theirs, example.turn
    if isinstance(ours, str) or isinstance(theirs, str):
        fields = " and ".join(changed_fields(str(ours), str(theirs)))
        text = f"After {turn or 'the pass'}, an engine with this fault gets the {fields} wrong."
        return text, {"expectedResults": {turn: ours}}
    turn = min(theirs - ours or ours - theirs)  # an extra turn says more than a missing one
    why = game.explain_turn(game.position(example.dfen), turn)
    text = f"By the rules: {why.message}. An engine with this fault answers differently."
    return text, {"legalTurns" if why.legal else "illegalTurns": [turn]}
