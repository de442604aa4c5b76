"""A first rulebook for a team's game: what holds of ours, and the team's differences.

Our prose is never copied, since no scenario can say whether it still holds.
"""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set

from .._faults import DIFFERENCES
from .._house_rules import HouseRules, games_of
from .._model import Rulebook, Section, Statement
from .._variants import DEFAULT_VARIANT
from .drafts import NUMBER_OF_DICE, Draft

_ONE_MOVE = "one-move-a-turn"
_OTHER_DIE = "doubles-allow-any-move promotion-on-any-die promotion-chosen-by-die"
_SHORT_TURNS = (
    f"{_ONE_MOVE} capture-ends-turn check-ends-turn castling-ends-turn promotion-ends-turn "
    "third-die-ignored equal-dice-count-once turn-may-stop-early all-dice-or-pass"
)
_CHECK = "king-avoids-attack pinned-piece-stays check-must-be-answered"

# What else makes a statement false, though its boards may not show it: differences, or whole
# rules. A statement goes by its first fault, or else by its first scenario.
ALSO_BROKEN_BY = {
    "third-die-ignored": f"{NUMBER_OF_DICE} equal-dice-count-once",
    "king-cannot-be-captured": "checkmate-and-stalemate play-goes-on-after-king-capture",
    "white-short-step-forced": f"maximum whole-turn king-capture-not-exempt {_SHORT_TURNS}",
    "wrong-die-spent": f"{_OTHER_DIE} knight-and-bishop-dice-swapped castling-without-king-die",
    "equal-dice-count-once": f"{_ONE_MOVE} third-die-ignored",
    "pawn-takes-own-piece": "pawn-cannot-capture-onto-edge king-cannot-be-captured",
    "pawn-capture-wraps": "pawn-captures-ahead double-step-captures",
    "king-wraps": "king-avoids-attack kings-keep-apart",
    "piece-moves-once": "castled-rook-must-wait promoted-piece-must-wait",
    "capture-ends-turn": _ONE_MOVE,
    "king-avoids-attack": "checkmate-and-stalemate",
    "king-capture-not-exempt": "king-cannot-be-captured",
    "no-maximum-rule": f"maximum whole-turn {_SHORT_TURNS}",
    "maximum-ignores-king-captures": f"no-maximum-rule {_ONE_MOVE}",
    "maximum-looks-past-king-capture": f"no-maximum-rule {_ONE_MOVE}",
    "black-pass-under-attack": "no-pass checkmate-and-stalemate",
    "all-dice-or-pass": _SHORT_TURNS,
    "legality-asked-afresh": f"whole-turn no-maximum-rule {_ONE_MOVE}",
    "castling-without-rook-die": "castling-on-either-die doubles-allow-any-move no-castling",
    "castling-keeps-rook-die": "castling-on-either-die castling-without-king-die no-castling",
    "classical-castling": _CHECK,
    "castling-ends-turn": "piece-moves-once",
    "no-promotion": "promotion-on-any-die promotion-chosen-by-die",
    "promotion-ends-turn": "piece-moves-once no-maximum-rule",
    "en-passant-by-latecomer": "en-passant-without-target",
    "en-passant-by-replacement": "en-passant-by-latecomer en-passant-without-target",
    "next-move-clears-own-target": f"{NUMBER_OF_DICE} only-capturable-targets-written",
    "clock-counts-turns": "castling-ticks-twice castling-resets-clock",
    "black-kings-adjacent": "checkmate-and-stalemate",
    "odds-one-attacker-white": NUMBER_OF_DICE,
    "no-castling-if-king-stays": (
        f"castling-on-either-die castling-keeps-rook-die doubles-allow-any-move {_ONE_MOVE} "
        "castling-without-rook-die castling-without-king-die"
    ),
    "castling-blocked-by-own-rook": "castling-ignores-enemy-pieces castling-jumps-a-piece",
    "only-capturable-targets-written": "no-targets-written only-last-target-kept",
}

# By section. They hold for every game.
_INTRODUCTIONS = {
    "play": "Where this book is silent, the game is played as ordinary Dice Chess is.",
    "dice": "A board here may have fewer dice than a real turn, to keep its point in plain view.",
    "movement": "The pieces move and capture as in chess, except where this book says otherwise.",
    "micro-moves": "A single move within a turn is called a *micro-move*.",
    "en-passant": "The square that a pawn skips with a double step is called a *target*.",
    "clocks": "A position has two counters: the *half-move clock* and the *move number*.",
    "capture-odds": "Each way in which the dice can fall is called a *throw*.",
    "chess960": "The game can also be played from the shuffled back ranks of Chess960.",
    "dfen": "A position is written in DFEN: FEN, followed by the dice as piece letters.",
}


def rulebook_for(
    rules: HouseRules, name: str, ours: Rulebook, held: Set[str], drafts: Mapping[str, Draft]
) -> tuple[str, int]:
    """The text, and how many of our statements it lacks. ``held`` are the ids that it may cite."""
    if not rules.changes_play:
        return f"# The rules of {name}\n{ours.text.partition(chr(10))[2]}", 0
    declared = {*drafts, *rules.changed_rules}
    unplaced, left_out = dict(drafts), 0
    blocks: dict[str, list[str]] = defaultdict(list)  # by section
    if NUMBER_OF_DICE in unplaced:
        blocks["play"] += _own_rule(unplaced.pop(NUMBER_OF_DICE))
    follows_kept = False  # a figure shows the statements before it
    for passage in ours.passages:
        section = blocks[passage.section.anchor]
        if passage.section.anchor.startswith("classic"):
            continue
        if not isinstance(passage, Statement):
            if follows_kept and all(scenario.id in held for scenario in passage.scenarios):
                section.append(ours.text[slice(*passage.span)])
        elif follows_kept := bool(cited := _evidence(passage, held, declared)):
            section.append(_our_statement(ours, passage, cited))
        else:
            left_out += 1
            for fault in filter(unplaced.__contains__, passage.faults):
                section += _own_rule(unplaced.pop(fault))
    for difference, draft in unplaced.items():
        blocks[DIFFERENCES[difference].rule] += _own_rule(draft)
    return "\n\n".join([f"# The rules of {name}", *_sections(rules, ours, blocks)]) + "\n", left_out


def key_of(statement: Statement) -> str:
    return statement.faults[0] if statement.faults else statement.citations[0].name


def _evidence(statement: Statement, held: Set[str], declared: Set[str]) -> list[str]:
    """The ids that the statement may still cite, or none if it may have become false.

    A changed answer casts doubt on it, unless it only says how a piece moves.
    """
    breakers = [*statement.faults, *ALSO_BROKEN_BY.get(key_of(statement), "").split()]
    breakers.append(f"no-{statement.section.anchor}")  # the game lacks the section's move
    cited = [scenario.id for scenario in statement.scenarios if scenario.id in held]
    is_sure = statement.section.anchor == "movement" and "movement" not in declared
    is_shown = is_sure or len(cited) == len(statement.citations)
    return cited if is_shown and declared.isdisjoint(breakers) else []


def _our_statement(ours: Rulebook, statement: Statement, cited: list[str]) -> str:
    words = ours.text[slice(*statement.span)].rpartition("](")[0]
    link = _wrapped(f"{words}](scenario:{','.join(cited)})")
    faults = _wrapped(f"faults: {' '.join(statement.faults)} -->", indent="    ")
    return f"{link}<!--\n{faults}" if statement.faults else link


def _own_rule(draft: Draft) -> list[str]:
    return [
        _wrapped(f"[{draft['title']}.](scenario:{draft['id']})"),
        f"```scenario\n{draft['id']}\n```",
    ]


def _sections(rules: HouseRules, ours: Rulebook, blocks: Mapping[str, list[str]]) -> Iterator[str]:
    titles = games_of(rules)[DEFAULT_VARIANT].rules
    sections: dict[Section, None] = dict.fromkeys(passage.section for passage in ours.passages)
    for section in sections:
        if (own := blocks[section.anchor]) or section.anchor == "movement":
            yield f'## {titles.get(section.anchor, section.title)} <a id="{section.anchor}"></a>'
            yield from filter(None, [_INTRODUCTIONS.get(section.anchor), *own])


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        " ".join(text.split()),
        width=100,
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
