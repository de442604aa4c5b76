"""A draft scenario for each of a game's differences, on a board where it decides the answer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from typing import Any

from dicechess import DiceChessError, dfen_fields

from .._faults import EXAMPLES, NEEDS, Fault, TooLargeError
from .._house_rules import HouseRules, games_of
from .._model import Scenario
from .._variants import DEFAULT_VARIANT, Variant

NUMBER_OF_DICE = "number-of-dice"  # the name of the draft for `"dice"`, which is no difference

_MAX_TURNS = 3  # of each kind: enough to show the point, and few enough to vet
_FACES = "PNBRQK"
_BARE_KINGS = "7k/8/8/8/8/8/8/K7 w - - 0 1"

Draft = dict[str, Any]


def drafts_for(rules: HouseRules, ours: Sequence[Scenario]) -> dict[str, Draft]:
    """The drafts by the name of their difference. Each title is the rule, as a sentence."""
    drafts = {fault.name: _difference_draft(rules, fault, ours) for fault in rules.faults}
    if rules.dice == HouseRules().dice:
        return drafts
    sentence = f"a turn rolls {'one die' if rules.dice == 1 else 'two dice'}"
    draft = _draft(NUMBER_OF_DICE, sentence, "dice", DEFAULT_VARIANT, _BARE_KINGS)
    draft["description"] = f"The turns of all {len(rules.rolls)} different rolls, added up."
    draft["expectedPerft"] = {"1": rules.answers(_BARE_KINGS).perft(1)}
    return {NUMBER_OF_DICE: draft | {"answerSource": "engine"}, **drafts}


def _difference_draft(rules: HouseRules, fault: Fault, ours: Sequence[Scenario]) -> Draft:
    game = games_of(rules)[fault.variant]
    kept = [n for n in rules.differences if fault.name not in (n, *NEEDS.get(n, ()))]
    without = replace(rules, differences=tuple(kept))
    boards = list(_boards(fault, rules.dice, ours))
    boards.sort(key=lambda dfen: bool(game.why_left_out(dfen)))
    for dfen in boards:
        with suppress(TooLargeError):
            if claims := _changed_answers(game, rules, without, dfen):
                break
    else:  # another difference has the same effect, or leaves this one none
        dfen, claims = boards[0], {}
    draft = _draft(fault.name, fault.sentence, fault.rule, fault.variant, dfen)
    if not claims:
        draft["description"] = "No board was found whose answers depend on this rule: choose one."
    answers = rules.answers(dfen, fault.variant)
    return draft | {"expectedMoves": sorted(answers.moves()), **claims, "answerSource": "engine"}


def _draft(name: str, sentence: str, rule: str, variant: str, dfen: str) -> Draft:
    fields = dfen_fields(dfen)
    dice = [_FACES.index(face) + 1 for face in fields.dice.upper()]
    return {
        "id": f"our-{name}",
        "title": sentence[0].upper() + sentence[1:],
        "description": "A draft: check its answers against your rules, and then vet it.",
        "tags": [rule, "draft"],
        **({} if variant == DEFAULT_VARIANT else {"variant": variant}),
        "fen": fields.fen(),
        **({"dice": dice} if dice else {}),
    }


def _boards(fault: Fault, dice: int, ours: Sequence[Scenario]) -> Iterator[str]:
    """The difference's example with each roll, the most alike first, then our boards."""
    example = dfen_fields(EXAMPLES[fault.name])
    if len(example.dice) <= dice:
        yield example.dfen()
    faces = _FACES if example.side == "w" else _FACES.lower()
    rolls = [r for size in range(dice, 0, -1) for r in combinations_with_replacement(faces, size)]
    for roll in sorted(rolls, key=lambda roll: -len(set(roll).intersection(example.dice))):
        yield example._replace(dice="".join(roll)).dfen()
    for scenario in ours:
        if scenario.variant == fault.variant and fault.rule in scenario.tags and scenario.dice:
            fields = dfen_fields(scenario.dfen)
            for part in dict.fromkeys(combinations(fields.dice, min(dice, len(fields.dice)))):
                yield fields._replace(dice="".join(part)).dfen()


def _changed_answers(game: Variant, rules: HouseRules, without: HouseRules, dfen: str) -> Draft:
    """Expectations that hold by the first rules and not by the second."""
    answers = rules.answers(dfen, game.name)
    results, others = answers.results(), without.answers(dfen, game.name).results()
    moved = [turn for turn in sorted(results) if others.get(turn, results[turn]) != results[turn]]
    readable = [turn for turn in moved if _is_position(game, results[turn])]
    claims = {
        "legalTurns": sorted(results.keys() - others.keys())[:_MAX_TURNS],
        "illegalTurns": sorted(others.keys() - results.keys())[:_MAX_TURNS],
        "expectedResults": {turn: results[turn] for turn in readable[:_MAX_TURNS]},
    }
    found: Draft = {field: claim for field, claim in claims.items() if claim}
    if rules.has_outcomes and answers.outcome() != "none":
        found["expectedOutcome"] = answers.outcome()
    return found


def _is_position(game: Variant, dfen: str) -> bool:
    """Some differences leave what no scenario may hold, such as a right without its rook."""
    try:
        return game.position(dfen).dfen() == dfen
    except DiceChessError:
        return False
