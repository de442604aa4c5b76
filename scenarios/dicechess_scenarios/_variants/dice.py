"""Dice Chess as a variant, from the usual layout and from those of Chess960."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from dicechess import ROLLS, Explanation, Position, color_name, dfen_fields

from .._base import dice_names
from .._model import EXPECTATIONS, Answers, BuiltinAnswers, ValidationLog
from ..rules import RULES
from .positions import normalise_results, read_position
from .reachability import why_unreachable
from .variant import Setup, Variant

_IF_CLASSICAL = 'for classical chess, add "variant": "classic"'


class Dice(Variant):
    name = "dice"
    title = "Dice Chess"
    has_dice = True
    has_known_faults = True
    notation = "DFEN"
    turn_word = "turn"
    rules = RULES
    rolls = ROLLS
    fen_rules = ("movement", "micro-moves", "castling", "en-passant", "clocks", "clocks", "dfen")

    def read(self, fields: dict[str, Any], log: ValidationLog) -> Setup | None:
        # House rules may add the other outcomes, so those are judged once the game is known.
        if fields.get("expectedOutcome") in ("insufficient_material", "seventyfive_moves"):
            cause = "this outcome applies only to classical chess, and this is Dice Chess"
            log.error(("expectedOutcome",), cause, _IF_CLASSICAL)
        read = read_position(fields.get("fen"), ("fen",), log, self)
        normalise_results(fields.get("expectedResults"), log, self)
        if read is None:
            return None
        position, written = read
        fields["fen"] = position.dfen()
        position = _rolled(position, fields, log)
        side = color_name(position.side_to_move)
        return Setup(
            position,
            dfen_fields(written)._replace(dice=dfen_fields(position.dfen()).dice).dfen(),
            f"{side} rolls {dice_names(position.dice)}" if position.dice else f"{side} to roll",
        )

    def why_unreachable(self, position: Position) -> str | None:
        return why_unreachable(position)

    def answers(self, position: Position) -> Answers:
        return BuiltinAnswers(position)

    def legal_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        if len(played) == len(position.dice):  # spares a search at every turn's end
            return []
        return [move.uci() for move in position.begin_turn(played).legal_moves()]

    def candidate_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        return [move.uci() for move in position.begin_turn(played).pseudo_legal_moves()]

    def explain_move(self, position: Position, move: str) -> Explanation:
        return position.explain_move(move)

    def explain_turn(self, position: Position, turn: str) -> Explanation:
        return position.explain(turn)

    def play(self, position: Position, turn: str) -> Position:
        return position.play(turn)

    def allowing_rule(self, position: Position, turn: str) -> str | None:
        return position.allowing_rule(turn)

    def ending(self, position: Position) -> str:
        if position.winner is not None:
            return f"{color_name(position.winner)} has captured the king and wins."
        if position.is_draw:
            return "The game is drawn: 100 moves without a capture or a pawn move."
        return ""

    def king_captures(self, position: Position) -> dict[tuple[int, ...], str]:
        return {roll: turn.uci() for roll, turn in position.king_captures().items()}


class Dice960(Dice):
    name = "dice960"
    title = "Dice Chess 960"
    chess960 = True


def _rolled(position: Position, fields: dict[str, Any], log: ValidationLog) -> Position:
    dice = tuple(fields.get("dice", ()))
    rows = [row for name, row in EXPECTATIONS.items() if name in fields]
    needed = not rows or any(row.needs_dice for row in rows)
    if dice and position.dice and dice != position.dice:
        listed, in_fen = dice_names(dice), dice_names(position.dice)
        cause = f"the dice ({listed}) disagree with those in fen ({in_fen})"
        log.error(("dice",), cause, "give the dice in one place")
    elif needed and not dice and not position.dice and not log.has_error_in("dice"):
        hint = 'add a roll such as "dice": [1, 4], or end fen with its letters, such as PR'
        log.error(("dice",), "the scenario has no dice", f"{hint}; {_IF_CLASSICAL}")
    return position.with_dice(dice) if dice else position
