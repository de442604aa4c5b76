"""What to tell the author of a Dice Chess engine that takes no notice of ``variant``."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from dicechess import DiceChessError, Position

from .._base import Line, counted
from .._variants import DEFAULT_VARIANT, VARIANTS, Variant

if TYPE_CHECKING:
    from .._model import Result
    from .run import Run


def unplayed_games(results: Sequence[Result]) -> list[str]:
    """The games in which the engine fails, and shows no sign of playing."""
    by_game = {name: [r for r in results if r.scenario.variant == name] for name in VARIANTS}

    def is_unplayed(game: Variant, own: list[Result]) -> bool:
        if game.is_default or all(result.status != "failed" for result in own):
            return False
        if not game.chess960:
            return _never(map(_finds_a_move, own))
        # An engine that cannot castle at all has a fault, which the diagnosis will name.
        is_fault = _never(map(_castles, by_game[DEFAULT_VARIANT])) and not any(r.error for r in own)
        return _never(map(_castles, own)) and not is_fault

    return [name for name, own in by_game.items() if is_unplayed(VARIANTS[name], own)]


def _never(signs: Iterable[bool | None]) -> bool:
    """Whether the engine had the chance, and never took it."""
    return set(signs) - {None} == {False}


def _finds_a_move(result: Result) -> bool | None:
    """None where there is none to find: a Dice Chess engine without dice is right in a mate."""
    if not (moves := result.scenario.expected_moves):
        return None
    return "expectedMoves" in result.checked and not set(result.missing).issuperset(moves)


def _castles(result: Result) -> bool | None:
    """Whether it castles as this game does, or tries to. None where it was not asked to."""
    scenario = result.scenario
    castlings = {move.uci() for move in scenario.position.legal_moves() if move.is_castling}
    if not (asked := castlings.intersection(scenario.expected_moves or ())):
        return None
    if "expectedMoves" not in result.checked:
        return False if result.error else None
    if "expectedMoves" in result.by_positions:
        return None
    ordinary: set[str] = set()
    with suppress(DiceChessError):
        ordinary = {move.uci() for move in Position.from_dfen(scenario.dfen).pseudo_legal_moves()}
    ordinary |= {move.uci() for move in scenario.position.pseudo_legal_moves()}
    king = next(iter(asked))[:2]
    misspelt = any(
        m.startswith(king) and m not in ordinary for m in result.unexpected if " " not in m
    )
    return misspelt or not asked.issubset(result.missing)


def variant_lines(run: Run, option: str) -> Iterator[Line]:
    """How to leave out the other games, for an engine that seems not to play them."""
    for name in run.unplayed:
        count = sum(r.status == "failed" and r.scenario.variant == name for r in run.results)
        game, sign = ("Chess960", "castling") if VARIANTS[name].chess960 else ("classical", "move")
        failed = counted(count, f"{game} scenario")
        yield Line(f"{failed} failed, and the engine found no {game} {sign}.", "heading")
    if run.unplayed:
        others = (r.scenario.variant for r in run.results if r.checked and r.status != "failed")
        played = [DEFAULT_VARIANT, *(name for name in others if name not in run.unplayed)]
        choice = " ".join(f"{option} {name}" for name in dict.fromkeys(played))
        yield Line(f'  If it ignores "variant", leave them out with {choice}, or have it')
        yield Line('  reply {"unsupported": true} to each "variant" that it does not play.')
