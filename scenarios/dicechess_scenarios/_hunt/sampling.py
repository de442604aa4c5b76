"""Chooses which of a position's turns to send to an engine's ``apply`` op."""

from collections import Counter
from collections.abc import Hashable, Iterable

from dicechess import Position, Turn

from .._faults import PlainAnswers, Switches

QUICK_SAMPLE, QUICK_EXAMINED = 4, 40  # turns picked, out of so many looked at
THOROUGH_SAMPLE, THOROUGH_EXAMINED = 40, 600
MAX_TURNS_FOR_NEAR_MISSES = 120
MAX_NEAR_MISSES = 6


class TurnSampler:
    """Picks turns of different kinds, preferring the traits that it has picked least often."""

    def __init__(self) -> None:
        self._picked: Counter[Hashable] = Counter()

    def sample(self, position: Position, thorough: bool = False, like: str = "") -> list[str]:
        turns = position.legal_turns()
        if not turns:
            return [""]
        kinds: dict[tuple[Hashable, ...], str] = {}
        stride = 1 + len(turns) // (THOROUGH_EXAMINED if thorough else QUICK_EXAMINED)
        for index in range(0, len(turns), stride):
            turn = turns[index]
            kinds.setdefault(_traits(position, turn), turn.uci())
        if thorough:
            parts = [part for part in _parts(like) if position.explain(part).legal]
            return list(dict.fromkeys([*parts, *kinds.values()]))[:THOROUGH_SAMPLE]
        return [kinds.pop(self._pick(kinds)) for _ in range(min(QUICK_SAMPLE, len(kinds)))]

    def _pick(self, kinds: Iterable[tuple[Hashable, ...]]) -> tuple[Hashable, ...]:
        rarest = min(kinds, key=lambda traits: min(self._picked[trait] for trait in traits))
        self._picked.update(rarest)
        return rarest


def _traits(position: Position, turn: Turn) -> tuple[Hashable, ...]:
    """For each move, the properties that could affect the resulting position."""
    after = turn.position
    targets = {*position.en_passant_targets, *after.en_passant_targets}
    rights = position.castling_rights, after.castling_rights
    return tuple(
        (
            position.piece_at(move.origin),
            move.promotion,
            (move.is_capture, move.is_castling, move.is_en_passant, move.is_double_step),
            move.destination in targets,
            move.origin in (4, 60) and abs(move.destination - move.origin) == 2,
            (rights[0] == rights[1], bool(rights[0]) and move.origin % 8 in (0, 7)),
            (index, turn.captures_king),
        )
        for index, move in enumerate(turn.moves)
    )


def _parts(turn: str) -> list[str]:
    """The turn, and the shorter turns made by leaving out one or two of its moves."""
    moves = turn.split()
    shorter = [" ".join(moves[:i] + moves[i + 1 :]) for i in range(len(moves))]
    return [part for part in (turn, *shorter, *moves) if part]


def near_misses(position: Position) -> list[str]:
    """Illegal turns whose every move is possible: those that only the maximum rule forbids."""
    if position.count_turns() > MAX_TURNS_FOR_NEAR_MISSES:
        return []
    loose = PlainAnswers(
        position.dfen(), Switches(["no-maximum-rule", "turn-may-stop-early"]), position.chess960
    )
    legal = {turn.uci() for turn in position.legal_turns()}
    misses = sorted(set(loose.turns()) - legal, key=lambda turn: (-len(turn), turn))
    return misses[:MAX_NEAR_MISSES]
