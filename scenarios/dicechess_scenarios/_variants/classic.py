"""Classical chess as a variant."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from dicechess import DiceChessError, Explanation, Position, color_name
from dicechess.algebraic import read_moves
from dicechess.classic import Board, Move, explain_move, tidy_fen

from .._base import quoted
from .._model import ValidationLog
from ..rules import CLASSIC_RULES
from .classic_answers import ClassicAnswers
from .classic_fen import playable_board, why_unreachable, without_unusable_target
from .outcomes import OUTCOME_WORDS
from .positions import normalise_results, read_position
from .variant import Setup, Variant

_CASTLINGS = {"K": "e1g1", "Q": "e1c1", "k": "e8g8", "q": "e8c8"}


class Classic(Variant):
    name = "classic"
    title = "Classical chess"
    has_dice = False
    has_outcomes = True
    notation = "FEN"
    turn_word = "move"
    rules = CLASSIC_RULES
    fen_rules = ("movement", "movement", "castling", "en-passant", "game-end", None, None)

    def read(self, fields: dict[str, Any], log: ValidationLog) -> Setup | None:
        if "dice" in fields:
            hint = 'remove the dice, or "variant": "classic"'
            log.error(("dice",), "classical chess has no dice", hint)
        for name in self._foreign_expectations(fields):
            cause = "applies only to Dice Chess, and this is classical chess"
            log.error((name,), cause, "a turn here is one move: use expectedMoves")
        if "repetition" in str(fields.get("expectedOutcome")):
            cause = "a FEN does not hold the moves before it, so it cannot show a repetition"
            log.error(("expectedOutcome",), cause)
        read = read_position(fields.get("fen"), ("fen",), log, self)
        self._read_results(fields.get("expectedResults"), log)
        if read is None:
            return None
        position, written = read
        try:
            reasons = why_unreachable(playable_board(position))
            log.warnings.extend(f"no game reaches this position: {why}" for why in reasons)
        except DiceChessError as error:
            log.add_exception(("fen",), error)
            return None
        fields["fen"] = position.fen()
        return Setup(position, written, f"{color_name(position.side_to_move)} to move")

    def _read_results(self, results: Any, log: ValidationLog) -> None:
        for move in normalise_results(results, log, self):
            if len(move.split()) == 1:
                results[move] = self.normal_result(move, results[move])
            else:
                cause = f"{quoted(move)} is not one move, which a classical turn is"
                log.error(("expectedResults", move), cause)

    def tidy(self, position: str) -> str:
        return tidy_fen(position)

    def why_unreachable(self, position: Position) -> str | None:
        if len(position.en_passant_targets) > 1:
            return "only one pawn can just have made a double step"
        try:
            return next(iter(why_unreachable(playable_board(position))), None)
        except DiceChessError as error:
            return error.cause

    def answers(self, position: Position) -> ClassicAnswers:
        return ClassicAnswers(Board(position.fen()))

    def legal_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        return [] if played else self.answers(position).moves()

    def candidate_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        """Castling counts once its path is empty, so that one forbidden by check is among them."""
        if played:
            return []
        board = Board(position.fen())
        moves = [move.uci() for move in board.generate_pseudo_legal_moves()]
        rights = [right for right in position.castling_rights if right.isupper() == board.turn]
        unblocked = {move.uci() for move in position.with_dice("RK").pseudo_legal_moves()}
        castlings = [_CASTLINGS[right] for right in rights if _CASTLINGS[right] in unblocked]
        return list(dict.fromkeys(moves + castlings))

    def explain_move(self, position: Position, move: str) -> Explanation:
        return explain_move(Board(position.fen()), move)

    def explain_turn(self, position: Position, turn: str) -> Explanation:
        return self.explain_move(position, turn)

    def san(self, position: Position, turn: str) -> str:
        """A legal move has its usual name, which marks a check and ignores a pinned rival."""
        if self.answers(position).allows(turn):
            return Board(position.fen()).san(Move.from_uci(turn))
        return position.san(turn)

    def parse_san(self, position: Position, text: str) -> str:
        return " ".join(read_moves(position, text, is_meant=self.answers(position).allows))

    def ending(self, position: Position) -> str:
        outcome, winner = self.answers(position).outcome(), color_name(not position.side_to_move)
        return "" if outcome == "none" else OUTCOME_WORDS[outcome].sentence.format(winner=winner)

    def checked_king(self, position: Position) -> int | None:
        board = Board(position.fen())
        return board.king(board.turn) if board.is_check() else None

    def normal_result(self, turn: str, dfen: str) -> str:
        return without_unusable_target(turn, dfen)

    def anchor(self, rule: str) -> str:
        return f"classic-{rule}"
