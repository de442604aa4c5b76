"""Compares a classical engine with the rules at one position, mostly by its perft counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from dicechess import Position
from dicechess.classic import Board, Move, perft

from .._diagnosis import FAILURE_SYMPTOMS, Counterexample, Descent, Disagreement, Observation
from .._house_rules import HouseRules
from .._model import DeclinedError, EngineError, UnsupportedError
from .._protocol import EngineClient
from .._variants import VARIANTS

# By depth, since a slow engine's author waits for each node. Any other count has depth 2. Depth 4
# may cost more, being the first that meets a position twice and so tries a hash table.
MAX_NODES = {3: 250, 4: 1_200}
MAX_PLIES = 4  # played and counted together, so that a draft's count stays small
PATH_SHARE = 0.3  # of the positions with castling rights, where the engine first plays moves
LIKELY_PATH_SHARE = 0.7  # the same, where it can castle or take a rook that another may replace
CASTLING_SHARE = 0.25  # of the paths where it can castle, in which it does
MAX_APPLIED = 3


class ClassicalComparer:
    """Like `Comparer`. An engine that divides gets one request for each position that is right."""

    variant = "classic"

    def __init__(self, client: EngineClient, rules: HouseRules) -> None:
        self.client, self.rules = client, rules
        self.ops = ("divide",) if client.divides else ("moves", "apply", "perft")
        self.descent = Descent(client, VARIANTS[self.variant])

    def at(self, dfen: str) -> "ClassicalComparison":
        return ClassicalComparison(self, dfen)

    def has_answered(self, op: str) -> bool:
        return bool(self.client.log.count(self.variant, op, "answered"))

    def is_worth_asking(self, op: str) -> bool:
        return self.client.is_worth_asking(self.variant, op)


class ClassicalComparison:
    """Like `Comparison`. It keeps no observations, since no known fault is a classical one."""

    def __init__(self, comparer: ClassicalComparer, dfen: str) -> None:
        self.observations: list[Observation] = []
        self.declined: set[str] = set()
        self.has_compared = False
        self._comparer, self._descent, self._dfen = comparer, comparer.descent, dfen
        self._random = Random(dfen)
        self._asked = Counterexample(dfen, comparer.variant, "moves", "", "")

    def disagreements(self) -> Iterator[Disagreement]:
        """At most one, since a second would only repeat it."""
        position = VARIANTS[self._comparer.variant].position(self._dfen)
        for op in filter(self._comparer.is_worth_asking, self._comparer.ops):
            try:
                found = self._compare(op, position)
            except DeclinedError:
                self.declined.add(op)
                continue
            except UnsupportedError:
                continue
            except EngineError as error:
                yield from self._failed(error)
                return
            self.has_compared = True
            if found:
                yield found
                return

    def retry(self, like: Counterexample) -> Iterator[Disagreement]:
        """Ask here what the engine got wrong in the example."""
        self._asked = like
        try:
            if found := self._descent.retry(self._dfen, like):
                yield found
        except UnsupportedError:
            return
        except EngineError as error:
            yield from self._failed(error)

    def _compare(self, op: str, position: Position) -> Disagreement | None:
        board = Board(self._dfen)
        if op == "moves":
            self._comparer.client.about(self._dfen, "classic", optional=True).moves()  # or decline
            return self._descent.compare_lists(position)
        if op == "apply":
            for move in self._by_interest(board)[:MAX_APPLIED]:
                self._will_ask("apply", subject=move.uci())
                ignore = self._comparer.rules.ignore
                if found := self._descent.compare_result(position, move.uci(), ignore):
                    return found
            return None
        path = self._walk(board) if op == "divide" and self._wants_path(board) else ()
        depth = next((d for d, most in MAX_NODES.items() if perft(board, d) > most), 5) - 1
        depth = min(depth, max(1, MAX_PLIES - len(path)))
        self._will_ask("perft", depth=depth, path=path)
        return self._descent.find(position, depth, path)

    def _wants_path(self, board: Board) -> bool:
        """A wrong castling right shows only some moves later, beyond a shallow count."""
        if board.ep_square is not None:
            return False  # a count tries every move while the target stands, and a walk only one
        their_rooks = board.castling_rights & board.occupied_co[not board.turn]
        can_take_rook = any(board.generate_legal_moves(to_mask=their_rooks))
        can_be_replaced = can_take_rook and _spare_rooks(board)
        share = LIKELY_PATH_SHARE if can_be_replaced or _can_castle(board) else PATH_SHARE
        return bool(board.castling_rights) and self._random.random() < share

    def _walk(self, board: Board) -> tuple[str, ...]:
        """Play a few moves. If it can castle: that, or some that must or must not forfeit it."""
        choose, plies = self._eventful, self._random.choice((1, 2, 3))
        if _can_castle(board) and self._random.random() < CASTLING_SHARE:
            choose, plies = self._castling, 1
        elif _can_castle(board):
            is_harmless = self._random.random() < (0.9 if _spare_rooks(board) else 0.2)
            choose, plies = self._harmless if is_harmless else self._there_and_back, MAX_PLIES
        while len(board.move_stack) < plies and (move := choose(board)):
            board.push(move)
        return tuple(move.uci() for move in board.move_stack)

    def _eventful(self, board: Board) -> Move | None:
        return next(iter(self._by_interest(board)), None)

    def _castling(self, board: Board) -> Move | None:
        """Only a count from here reaches the next moves of the side that has castled."""
        return next(filter(board.is_castling, self._by_interest(board)))

    def _there_and_back(self, board: Board) -> Move | None:
        """A move that costs a right, and then its reverse, by each side."""
        moves = self._by_interest(board)
        if len(board.move_stack) < 2:
            quiet = (m for m in moves if not (board.is_zeroing(m) or board.is_castling(m)))
            return max(quiet, key=board.is_irreversible, default=None)
        there = board.move_stack[-2]
        return max(moves, key=Move(there.to_square, there.from_square).__eq__, default=None)

    def _harmless(self, board: Board) -> Move | None:
        """A move that keeps the rights, though it moves or takes a rook, or checks, if it can."""

        def rank(move: Move) -> tuple[bool, bool]:
            rights, rooks = board.castling_rights, board.rooks
            board.push(move)
            keeps = board.castling_rights == rights
            looks_costly = board.rooks != rooks or board.is_check()
            board.pop()
            return keeps, looks_costly

        return max(self._by_interest(board), key=rank, default=None)

    def _by_interest(self, board: Board) -> list[Move]:
        """The legal moves, shuffled so that those which change most state tend to come first."""

        def interest(move: Move) -> float:
            is_special = board.is_castling(move) or board.is_en_passant(move) or move.promotion
            weight = board.is_irreversible(move) + board.is_capture(move) + bool(is_special)
            return weight + 2 * self._random.random()

        return sorted(sorted(board.legal_moves, key=Move.uci), key=interest, reverse=True)

    def _will_ask(
        self, op: str, subject: str = "", depth: int = 0, path: Sequence[str] = ()
    ) -> None:
        """Remember the question, for a draft that repeats it if the engine fails."""
        self._asked = Counterexample(
            self._dfen, "classic", op, subject, "", depth=depth + len(path), path=tuple(path)
        )

    def _failed(self, error: EngineError) -> Iterator[Disagreement]:
        if error.request:  # otherwise the client has given up, and sent nothing
            observed = f"The request `{error.request}` failed: {error.cause}."
            example = replace(
                self._asked,
                dfen=self._dfen,
                observed=observed,
                note="",
                stderr=error.stderr,
            )
            yield Disagreement(FAILURE_SYMPTOMS[error.kind], example)


def _can_castle(board: Board) -> bool:
    return any(board.generate_castling_moves())


def _spare_rooks(board: Board) -> int:
    """Those without a castling right."""
    return board.rooks & ~board.castling_rights
