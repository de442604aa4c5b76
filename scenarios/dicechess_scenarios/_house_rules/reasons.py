"""Why a move or turn is legal in a team's game, or not.

The plain rules give the verdict. A difference is the reason if the verdict changes without it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, combinations
from typing import cast

from dicechess import (
    PIECE_NAMES,
    Explanation,
    Position,
    Turn,
    color_name,
    dfen_fields,
    normalize_turn,
)
from dicechess.algebraic import Moves, Sentence, pieces_of

from .._faults import EXAMPLES, Beginning, Fault, PlainAnswers
from .house_rules import HouseRules

_SPECIAL_RULES = ("en-passant", "castling", "promotion")  # the rarest first
_RULES_OF_LENGTH = ("maximum", "pass", "whole-turn", "king-capture")
_MAX_PAIRED = 8  # among more differences, trying every pair would take too long
_EVERY_DIE = "PNBRQK"


class _Witness(str):
    """A turn that our engine may not allow, and so cannot be a `Turn`."""

    def uci(self) -> str:
        return str(self)


class _HouseExplanation(Explanation):
    """Its rule is that of the deciding difference, which the code alone does not tell."""

    def __init__(
        self, code: str, rule: str, message: str, witness: str | None, reason: str = ""
    ) -> None:
        super().__init__(code, message, cast(Turn, _Witness(witness)) if witness else None, reason)
        self._rule = rule

    @property
    def rule(self) -> str:
        return self._rule


class Reasons:
    def __init__(self, rules: HouseRules, variant: str, position: Position) -> None:
        self._rules, self._variant, self._position = rules, variant, position
        self._side = color_name(position.side_to_move)
        self._referee = self._without(())

    def explain(self, text: str, *, whole: bool) -> Explanation:
        """Judge moves as a whole turn, or as the beginning of one."""
        moves = normalize_turn(text).split()
        for count in range(1, len(moves) + 1):
            if self._referee.beginning(moves[:count]) is None:
                return self._unplayable(moves[: count - 1], moves[count - 1])

        def is_legal(answers: PlainAnswers) -> bool:
            if whole:
                return answers.allows(" ".join(moves))
            begun = answers.beginning(moves)
            return bool(begun and begun.some_turn()) or (not moves and answers.allows(""))

        if not is_legal(self._referee):
            return self._too_short(moves, is_legal) if moves else self._no_pass(is_legal)
        ours = self._position.explain(text) if whole else self._position.explain_move(text)
        if ours.legal:
            return self._legal(moves, [])
        makes_playable = self._deciding(lambda answers: answers.beginning(moves) is None)
        return self._legal(moves, makes_playable or self._deciding(lambda a: not is_legal(a)))

    def _legal(self, moves: list[str], deciding: list[Fault]) -> Explanation:
        because = f" in this game, where {_clauses(deciding)}" if deciding else ""
        turn = " ".join(moves)
        witness = turn if moves and self._referee.allows(turn) else self._witness(moves)
        if witness is None:
            words = f"{self._side} must pass{because or ': no move is legal'}"
            rule = deciding[0].rule if deciding else "pass"
            return _HouseExplanation("forced-pass", rule, words, None)
        took_king = self._begun(witness.split()).took_king
        if not moves:
            message = _example(witness)
        elif witness == turn:
            what = ": it captures the king" if took_king else ": it is a whole turn"
            message = Sentence(Moves(turn), " is legal", because or what)
        else:
            message = Sentence(Moves(turn), f" is legal{because}: ", _example(witness))
        used = self._begun(moves).special_rules
        rule = next(filter(used.__contains__, _SPECIAL_RULES), "movement")
        rule = deciding[0].rule if deciding else "king-capture" if took_king else rule
        return _HouseExplanation("king-capture" if took_king else "legal", rule, message, witness)

    def _no_pass(self, is_legal: Callable[[PlainAnswers], bool]) -> Explanation:
        if witness := self._witness([]):
            words = f"{self._side} may not pass while there is a move; "
            message = Sentence(words, _example(witness))
            deciding = self._deciding(is_legal) if self._position.explain("").legal else []
            if deciding:
                message = Sentence(message, f" in this game, where {_clauses(deciding)}")
            rule = deciding[0].rule if deciding else "pass"
            return _HouseExplanation("cannot-pass", rule, message, witness)
        deciding = self._deciding(is_legal) or self._deciding(lambda other: bool(other.moves()))
        words = f"{self._side} has no move and may not pass: in this game, {_clauses(deciding)}"
        return _HouseExplanation("cannot-pass", deciding[0].rule, words, None)

    def _too_short(self, moves: list[str], is_legal: Callable[[PlainAnswers], bool]) -> Explanation:
        """Each move can be played, and yet they are not, or do not begin, a legal turn."""
        turn, witness = " ".join(moves), self._witness(moves)
        is_unfinished = self._begun(moves).some_turn() is not None
        ours = self._position.explain(turn) if is_unfinished else self._position.explain_move(turn)
        may_differ = any(fault.rule in _RULES_OF_LENGTH for fault in self._rules.faults)
        deciding = self._deciding(is_legal) if ours.legal or may_differ else []
        code = "unfinished" if is_unfinished else "maximum"
        cause = "it stops too early" if is_unfinished else "it spends too few dice"
        if deciding:
            cause = f"{cause}, since in this game {_clauses(deciding)}"
        reason = Sentence(f"{cause}; ", _example(witness)) if witness else cause
        message = Sentence(Moves(turn), " is not legal: ", reason)
        rule = deciding[0].rule if deciding else "maximum"
        return _HouseExplanation(code, rule, message, witness, reason)

    def _unplayable(self, played: list[str], move: str) -> Explanation:
        code, rule, cause = self._why_unplayable(played, move)
        before = " ".join(played)
        after = Sentence(" after ", Moves(before)) if played else ""
        message = Sentence(Moves(move, before), " cannot be played", after, f": {cause}")
        return _HouseExplanation(code, rule, message, self._witness(played), cause)

    def _why_unplayable(self, played: list[str], move: str) -> tuple[str, str, str]:
        """A code, a rule and a cause."""
        begun = self._begun(played)
        if begun.took_king and not begun.playable(_EVERY_DIE):
            return "turn-over", "king-capture", "capturing the king ended the turn"

        def is_playable(answers: PlainAnswers, dice: str | None = None) -> bool:
            other = answers.beginning(played)
            return other is not None and move in other.playable(dice)

        deciding = self._deciding(is_playable)
        if not deciding and played and not begun.dice_left:
            return "no-die", "dice", "every die has been spent"
        if not deciding and is_playable(self._referee, _EVERY_DIE):
            return self._missing_die(begun, move)
        if deciding := deciding or self._deciding(lambda other: is_playable(other, _EVERY_DIE)):
            return "house-rule", deciding[0].rule, f"in this game, {_clauses(deciding)}"
        if played and not begun.playable(_EVERY_DIE):  # our reason would imply that it goes on
            return "turn-over", "micro-moves", "the turn is over"
        return self._impossible(played, move)

    def _missing_die(self, begun: Beginning, move: str) -> tuple[str, str, str]:
        faces = {n: face for n, face in enumerate(_EVERY_DIE, 1) if move in begun.playable(face)}
        if not faces or any(face in begun.dice_left for face in faces.values()):
            return "no-die", "dice", "the dice that are left do not allow it"
        names = " or ".join(PIECE_NAMES[die] for die in faces)
        was_rolled = any(die in self._position.dice for die in faces)
        return "no-die", "dice", f"no {names} die {'is left' if was_rolled else 'was rolled'}"

    def _impossible(self, played: list[str], move: str) -> tuple[str, str, str]:
        """No die would allow the move, here or by our rules. Ours say why, given the right dice."""
        position = self._position_at(self._begun(played))
        piece = pieces_of(position).get(move[:2], "P").upper()
        ours = self._position.explain_move(" ".join([*played, move]))
        # Only the turn as it was played knows of a pawn that came too late for en passant.
        if ours.code != "en-passant" or self._position.explain_move(played).code != "legal":
            ours = position.with_dice("RK" if piece == "K" else piece).explain_move(move)
        is_changed = any(f.rule == ours.rule and _allows_more(f) for f in self._rules.faults)
        if is_changed or ours.legal or ours.code == "maximum":
            rule = ours.rule if is_changed else "movement"
            return "house-rule", rule, "this game's rules do not allow it here"
        return ours.code, ours.rule, ours.reason

    def _position_at(self, begun: Beginning) -> Position:
        """The board in the middle of the turn, or the starting one if a fault has spoilt it."""
        start, now = dfen_fields(self._position.dfen()), dfen_fields(begun.dfen())
        fields = start._replace(placement=now.placement, castling=now.castling)
        try:
            return Position.from_dfen(fields.dfen(), self._position.chess960)
        except ValueError:
            return self._position

    def _begun(self, moves: Sequence[str]) -> Beginning:
        begun = self._referee.beginning(moves)
        assert begun is not None
        return begun

    def _witness(self, moves: list[str]) -> str | None:
        """A legal turn that shares as many of these first moves as any does."""
        turns = (self._begun(moves[:count]).some_turn() for count in range(len(moves), -1, -1))
        return next(filter(None, turns), None)

    def _deciding(self, is_reversed: Callable[[PlainAnswers], bool]) -> list[Fault]:
        """The fewest differences without which the verdict is reversed. Empty if none will do."""
        faults = [fault for fault in self._rules.faults if not fault.is_bookkeeping]
        is_reversed(self._referee)  # to learn which of them it consults
        asked = [fault for fault in faults if fault.name in self._referee.asked]
        pairs = combinations(asked, 2) if len(asked) <= _MAX_PAIRED else ()
        for some in chain(combinations(asked, 1), pairs):
            if is_reversed(self._without(some)):
                return list(some)
        if len(faults) < 2 or not is_reversed(self._without(faults)):
            return []
        for fault in list(faults):
            if is_reversed(self._without(others := [f for f in faults if f != fault])):
                faults = others
        return faults

    def _without(self, faults: Iterable[Fault]) -> PlainAnswers:
        names = {fault.name for fault in faults}
        kept = tuple(name for name in self._rules.differences if name not in names)
        return replace(self._rules, differences=kept).answers(self._position.dfen(), self._variant)


@cache
def _allows_more(fault: Fault) -> bool:
    """Whether it allows a move that our rules forbid whatever the dice, which voids our reasons."""
    ours, theirs = (
        HouseRules(differences=names).answers(EXAMPLES[fault.name], fault.variant)
        for names in ((), (fault.name,))
    )
    for turn in theirs.turns():
        moves = turn.split()
        for count, move in enumerate(moves):
            if (begun := ours.beginning(moves[:count])) and move not in begun.playable(_EVERY_DIE):
                return True
    return False


def _clauses(faults: Iterable[Fault]) -> str:
    return ", and ".join(fault.sentence for fault in faults)


def _example(turn: str) -> Sentence:
    return Sentence(Moves(turn), " is a whole turn")
