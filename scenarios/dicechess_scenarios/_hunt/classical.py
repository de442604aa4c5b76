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

MAX_NODES = 1_500  # in a count deeper than 2, so that slow engines keep up
MAX_PLIES = 4  # played and counted together, so that a draft's count stays small
PATH_SHARE = 0.4  # of the positions with castling rights, where the engine first plays moves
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
        depth = next((d for d in (3, 4) if perft(board, d) > MAX_NODES), 5) - 1
        depth = min(depth, max(1, MAX_PLIES - len(path)))
        self._will_ask("perft", depth=depth, path=path)
        return self._descent.find(position, depth, path)

    def _wants_path(self, board: Board) -> bool:
        """A wrong castling right shows only some moves later, beyond a shallow count."""
        if board.ep_square is not None:
            return False  # a count tries every move while the target stands, and a walk only one
        their_rooks = board.castling_rights & board.occupied_co[not board.turn]
        can_take_rook = any(board.generate_legal_moves(to_mask=their_rooks))
        share = 2 * PATH_SHARE if can_take_rook else PATH_SHARE
        return bool(board.castling_rights) and self._random.random() < share

    def _walk(self, board: Board) -> tuple[str, ...]:
        """A few eventful moves. Or a move that costs a right, and its reverse, by each side."""
        goes_back = any(board.generate_castling_moves()) and self._random.random() < 0.5
        for ply in range(4 if goes_back else self._random.choice((1, 2, 3))):
            moves = self._by_interest(board)
            if goes_back and ply < 2:
                quiet = (m for m in moves if not (board.is_zeroing(m) or board.is_castling(m)))
                moves = sorted(quiet, key=board.is_irreversible, reverse=True)
            elif goes_back:
                there = board.move_stack[-2]
                moves.sort(key=lambda move: move != Move(there.to_square, there.from_square))
            if not moves:
                break
            board.push(moves[0])
        return tuple(move.uci() for move in board.move_stack)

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
