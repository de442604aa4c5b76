"""Which of a position's many turns are worth playing on another engine."""

from collections import Counter
from collections.abc import Hashable

from dicechess import Position, Turn, square_name

from ._plain import PlainAnswers, Switches

QUICK_SAMPLE, QUICK_EXAMINED = 4, 40  # turns picked, out of so many looked at
THOROUGH_SAMPLE, THOROUGH_EXAMINED = 40, 600
MAX_TURNS_FOR_NEAR_MISSES = 120
MAX_NEAR_MISSES = 6


class TurnSampler:
    """Picks turns that differ in kind, and prefers the kinds that it has picked least."""

    def __init__(self) -> None:
        self._picked: Counter[Hashable] = Counter()

    def sample(self, position: Position, thorough: bool = False, like: str = "") -> list[str]:
        turns = position.legal_turns()
        if not turns:
            return [""]
        kinds: dict[Hashable, str] = {}
        stride = 1 + len(turns) // (THOROUGH_EXAMINED if thorough else QUICK_EXAMINED)
        for index in range(0, len(turns), stride):
            turn = turns[index]
            kinds.setdefault(_kind(position, turn), turn.uci())
        if thorough:
            parts = [part for part in _parts(like) if position.explain(part).legal]
            return list(dict.fromkeys([*parts, *kinds.values()]))[:THOROUGH_SAMPLE]
        rarest = sorted(kinds, key=self._picked.__getitem__)[:QUICK_SAMPLE]
        self._picked.update(rarest)
        return [kinds[kind] for kind in rarest]


def _kind(position: Position, turn: Turn) -> Hashable:
    """All that the rules make depend on a turn, apart from its squares."""
    after = turn.position
    targets = position.dfen().split()[3] + after.dfen().split()[3]
    moves = tuple(
        (
            position.piece_at(move.origin),
            move.promotion,
            move.is_capture,
            move.is_castling,
            move.is_en_passant,
            move.is_double_step,
            square_name(move.destination) in targets,
            move.origin in (4, 60) and abs(move.destination - move.origin) == 2,
        )
        for move in turn.moves
    )
    return moves, turn.captures_king, position.castling_rights, after.castling_rights


def _parts(turn: str) -> list[str]:
    """The turn, and what is left of it without one or two of its moves."""
    moves = turn.split()
    shorter = [" ".join(moves[:i] + moves[i + 1 :]) for i in range(len(moves))]
    return [part for part in (turn, *shorter, *moves) if part]


def near_misses(position: Position) -> list[str]:
    """Illegal turns whose every move is possible: those that only the maximum rule forbids."""
    if position.count_turns() > MAX_TURNS_FOR_NEAR_MISSES:
        return []
    loose = PlainAnswers(position.dfen(), Switches(["no-maximum-rule", "turn-may-stop-early"]))
    legal = {turn.uci() for turn in position.legal_turns()}
    misses = sorted(set(loose.turns()) - legal, key=lambda turn: (-len(turn), turn))
    return misses[:MAX_NEAR_MISSES]
