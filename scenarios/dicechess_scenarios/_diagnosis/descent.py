"""Follows a wrong perft count down the tree, to the move that causes it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING, Any

from dicechess import DiceChessError, Position, parse_square

from .._base import MAX_CHECKED_PERFT_DEPTH
from .._checking import BOOKKEEPING, ignore_bookkeeping
from .._model import EngineError, UnsupportedError
from .._variants import Variant
from .counterexamples import Counterexample, Disagreement
from .shrinking import shrink
from .wrong_moves import (
    after_playing,
    repeated_move,
    wrong_count,
    wrong_list,
    wrong_move,
    wrong_result,
)

if TYPE_CHECKING:
    from .._protocol import EngineClient, RemoteAnswers

MAX_CHILDREN = 3_000  # positions after one turn that are counted one by one
MAX_CONFIRMED_NODES = 200_000  # a larger count would keep a slow engine too long

Path = tuple[str, ...]


class Descent:
    """Compares an engine's perft with ours. Methods may raise what the client's requests do.

    An engine that can divide plays the path itself, so a bug in making or unmaking a move stays
    in view. Any other engine is given each position afresh.

    Attributes:
        route: The turns and rolls that led the latest descent to its wrong move.
    """

    def __init__(self, client: EngineClient, game: Variant) -> None:
        self.route: list[str] = []
        self._client, self._game = client, game

    def find(self, position: Position, depth: int, path: Path = ()) -> Disagreement | None:
        """The error behind a wrong count at this depth after the path, if the count is wrong."""
        self.route = list(path)
        if self._client.divides:
            return self._by_divide(position, path, depth)
        return self._afresh(position, depth) if self._miscounts(position, depth) else None

    def shrunk(self, found: Disagreement) -> Disagreement:
        """The same error with as few pieces as possible."""

        def reproduce(dfen: str, like: Counterexample) -> Counterexample | None:
            with suppress(EngineError, UnsupportedError):
                again = self.retry(dfen, like)
                return again.example if again and again.symptom == found.symptom else None
            return None

        return found._replace(example=shrink(found.example, reproduce))

    def retry(self, dfen: str, like: Counterexample) -> Disagreement | None:
        """Look for the example's error at another position. Asks nothing if it cannot be there."""
        position = self._game.position(dfen)
        try:
            before = self._after(self._game.position(like.dfen), like.path)
            after = self._after(position, like.path)
        except DiceChessError:
            return None
        if like.op == "perft" and not like.subject:
            return self.find(position, like.depth - len(like.path), like.path)
        if like.op == "apply":
            is_legal = self._ours(position).allows(like.subject)
            return self.compare_result(position, like.subject, like.ignore) if is_legal else None
        if self._game.has_dice or not like.subject:
            return self.compare_lists(position)
        if self._standing(before, like.subject) != self._standing(after, like.subject):
            return None
        if not self._client.divides:
            return self.compare_lists(position, like.subject)
        return self._at_end_of(position, like.path, like.subject)

    def confirmed(self, example: Counterexample) -> Counterexample:
        """The example, with a warning if a new process of the engine does not repeat it."""
        if self._client.divides:
            self._client.restart()
            with suppress(EngineError, UnsupportedError):
                if not self.retry(example.dfen, example):
                    stale = (
                        "A newly started engine gets this right, "
                        "so something is left over from the positions that it was given before."
                    )
                    return replace(example, note=f"{example.note} {stale}".strip())
        return example

    def countable(self, example: Counterexample) -> Counterexample:
        """The example at a depth whose total is wrong. Two errors can cancel out in a total."""
        if example.op != "perft":
            return example
        position = self._game.position(example.dfen)
        with suppress(EngineError, UnsupportedError):
            for depth in range(example.depth, min(example.depth + 1, MAX_CHECKED_PERFT_DEPTH) + 1):
                is_large = self._ours(position).perft(depth) > MAX_CONFIRMED_NODES
                if is_large or self._miscounts(position, depth):
                    return example if is_large else replace(example, depth=depth)
            unseen = "Its total from this position is right, so a perft count does not show this."
            return replace(example, note=f"{example.note} {unseen}")
        return example

    def compare_lists(self, position: Position, prefer: str = "") -> Disagreement | None:
        """The first moves and, in Dice Chess, the turns, as far as the engine lists them."""
        for op in ("moves", "turns") if self._game.has_dice else ("moves",):
            with suppress(UnsupportedError):
                given = set(getattr(self._theirs(position), op)())
                right = set(getattr(self._ours(position), op)())
                if prefer in right ^ given:
                    return wrong_move(self._game, position, prefer)
                if right != given:
                    return wrong_list(self._game, position, op, right, given)
        return None

    def compare_result(
        self, position: Position, turn: str, ignore: Collection[str]
    ) -> Disagreement | None:
        game = self._game
        right = game.normal_result(turn, game.play(position, turn).dfen())
        if given := self._theirs(position).apply(turn):
            given = ignore_bookkeeping(ignore, position, right, game.normal_result(turn, given))
        if given == right:
            return None
        found = wrong_result(game, position, turn, right, given)
        return found._replace(example=replace(found.example, ignore=tuple(ignore)))

    def _by_divide(self, root: Position, path: Path, depth: int) -> Disagreement | None:
        given, right = self._theirs(root).divide(depth, path), self._divide(root, path, depth)
        # In the engine's order, since one bad unmake spoils every count that follows it.
        wrong = [move for move in given | right if given.get(move, 0) != right.get(move, 0)]
        if not wrong:
            return None
        move = wrong[0]
        lists_differ = depth == 1 or given.keys() != right.keys()
        if lists_differ and (found := self._by_shortest_path(root, path)):
            return found
        if (
            depth > 1
            and move in right
            and (found := self._by_divide(root, (*path, move), depth - 1))
        ):
            return found
        if path and (found := self._by_divide(self._after(root, path), (), depth)):
            self.route = [*path, *self.route]
            return found
        self.route = []
        earlier = list(given)[: list(given).index(move)] if move in given else []
        opening = f"After {' '.join(path)}, at" if path else "At"
        observed = (
            f"{opening} depth {depth} the engine counts {given.get(move, 0):,} under {move}, "
            f"not {right.get(move, 0):,}."
        )
        note = (
            "The error vanishes when that move is asked about alone, so the bug is in state that "
            "outlives a move: look at unmaking moves, and at any hash table."
        )
        if earlier:
            note += f" The move listed just before it is {earlier[-1]}."
        return wrong_count(self._game, root, depth, observed, note, path)

    def _by_shortest_path(self, root: Position, path: Path) -> Disagreement | None:
        """The error at the end of the path, with as few moves as the engine must play itself."""
        for skipped in range(len(path), -1, -1):
            start, rest = self._after(root, path[:skipped]), path[skipped:]
            if found := self._at_end_of(start, rest):
                self.route = list(path[:skipped])
                sooner = (self._at_end_of(start, rest[:length]) for length in range(len(rest)))
                return next(filter(None, sooner), found)
        return None

    def _at_end_of(self, start: Position, path: Path, prefer: str = "") -> Disagreement | None:
        """An error in the moves that the engine lists once it has played the path."""
        given, right = self._theirs(start).divide(1, path), self._divide(start, path, 1)
        wrong = [move for move in given | right if given.get(move, 0) != right.get(move, 0)]
        if not wrong:
            return None
        move = min(wrong, key=lambda move: (move != prefer, move in right, move))
        end = self._after(start, path)
        if move in right and given.get(move):
            found = repeated_move(self._game, end, move, given[move])
        else:
            found = wrong_move(self._game, end, move)
        return after_playing(found, start, path) if path else found

    def _afresh(self, position: Position, depth: int) -> Disagreement:
        """The cause of a count that is known to be wrong."""
        needs_roll = self._game.has_dice and not position.dice
        if not needs_roll and (found := self.compare_lists(position)):
            return found
        for step, child, left in self._children(position, depth):
            if self._miscounts(child, left):
                self.route.append(step)
                return self._afresh(child, left)
        with suppress(UnsupportedError):
            for turn in () if needs_roll or depth == 1 else self._turns(position):
                if found := self.compare_result(position, turn, BOOKKEEPING):
                    return found
        given, right = self._theirs(position).perft(depth), self._ours(position).perft(depth)
        observed = f"At depth {depth} the engine counts {given:,}, not {right:,}."
        if needs_roll:
            note = "Each roll's count is right, so look at how it sums over the 56 rolls."
        elif depth == 1:
            note = "It lists no wrong move here, so compare what its perft counts with the rules."
        else:
            note = (
                "It is right in each next position when given that afresh, so look at the state "
                "that making or unmaking a move leaves behind."
            )
        return wrong_count(self._game, position, depth, observed, note)

    def _children(self, position: Position, depth: int) -> Iterator[tuple[str, Position, int]]:
        """Each step down, with the position that it leads to and the depth that is left."""
        if self._game.has_dice and not position.dice:
            for roll in self._game.rolls:
                rolled = position.with_dice(roll)
                yield f"({rolled.dfen().split()[-1]})", rolled, depth
        elif depth > 1:
            steps = {self._game.play(position, t): t or "pass" for t in self._turns(position)}
            for child, step in steps.items():
                if child.winner is None:
                    yield step, child, depth - 1

    def _turns(self, position: Position) -> list[str]:
        ours = self._ours(position)
        if ours.count_turns() > MAX_CHILDREN:
            raise UnsupportedError(f"over {MAX_CHILDREN:,} turns are too many to count one by one")
        return sorted(ours.turns()) or [""] * self._game.has_dice

    def _miscounts(self, position: Position, depth: int) -> bool:
        return bool(self._theirs(position).perft(depth) != self._ours(position).perft(depth))

    def _divide(self, start: Position, path: Path, depth: int) -> dict[str, int]:
        counts: dict[str, int] = self._ours(self._after(start, path)).divide(depth)
        return counts

    def _standing(self, position: Position, move: str) -> tuple[str | None, str]:
        """The piece that would make a move, and the reason that it may or may not."""
        why = self._game.explain_move(position, move)
        return position.piece_at(parse_square(move[:2])), why.code

    def _after(self, position: Position, path: Sequence[str]) -> Position:
        return reduce(self._game.play, path, position)

    def _ours(self, position: Position) -> Any:
        return self._game.answers(position)

    def _theirs(self, position: Position) -> RemoteAnswers:
        return self._client.about(position.dfen(), self._game.name, optional=True)
