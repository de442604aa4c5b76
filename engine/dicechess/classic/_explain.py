"""Why a classical move is legal or not, in a player's words."""

from dicechess._core.geometry import BIT, SQUARE_NAMES, Square, squares_of
from dicechess._explain import Attempt, Reason
from dicechess._notation import PIECE_NAMES, Moves, Sentence, normalize_move
from dicechess._position import Explanation
from dicechess.classic._board import Board
from dicechess.classic._geometry import between
from dicechess.classic._move import Move
from dicechess.classic._piece import KING, PAWN, QUEEN, ROOK

# Each reason code, and the rule of classical chess that it comes from.
RULE_OF_CODE = {
    "legal": "movement",
    "no-piece": "movement",
    "wrong-side": "movement",
    "bad-shape": "movement",
    "blocked": "movement",
    "pinned": "pin",
    "into-check": "check",
    "in-check": "check",
    "double-check": "check",
    "castling": "castling",
    "en-passant": "en-passant",
    "promotion": "promotion",
}


class ClassicExplanation(Explanation):
    __slots__ = ()

    @property
    def rule(self) -> str:
        return RULE_OF_CODE[self.code]


def explain_move(board: Board, uci: str) -> Explanation:
    """Judge one move. Raises ``dicechess.InvalidMoveError`` for text that is not a move.

    Castling is legal only as the generator writes it, ``e1g1``.
    """
    uci = normalize_move(uci)
    for move in board.legal_moves:
        if move.uci() == uci:
            message = Sentence(Moves(uci), f" is legal{_effects(board, move)}")
            return ClassicExplanation("legal", message, None)
    code, cause = _ClassicAttempt(board, uci).reason()
    return ClassicExplanation(
        code, Sentence(Moves(uci), f" cannot be played: {cause}"), None, cause
    )


def _effects(board: Board, move: Move) -> str:
    """``: it captures the rook on e8 and gives check``, or nothing for a quiet move."""
    effects = []
    if board.is_castling(move):
        effects.append(f"castles {'kingside' if board.is_kingside_castling(move) else 'queenside'}")
    elif board.is_en_passant(move):
        effects.append(f"captures the pawn on {SQUARE_NAMES[move.to_square ^ 8]} en passant")
    elif victim := board.piece_type_at(move.to_square):
        effects.append(f"captures the {PIECE_NAMES[victim]} on {SQUARE_NAMES[move.to_square]}")
    if move.promotion:
        effects.append(f"promotes to a {PIECE_NAMES[move.promotion]}")
    if board.is_check():
        effects.append("answers the check")
    if board.gives_check(move):
        effects.append("gives checkmate" if board.gives_checkmate(move) else "gives check")
    return f": it {_listed(effects)}" if effects else ""


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


class _ClassicAttempt(Attempt):
    def __init__(self, board: Board, uci: str) -> None:
        self.board = board
        ours = board.occupied_co[board.turn]
        super().__init__(lambda square: board.piece_type_at(square) or 0, ours, board.turn, uci)

    def reason(self) -> Reason:
        if not_ours := self._ownership():
            return not_ours
        if self._looks_like_castling():
            return self._castling() or self._promotion()
        return self._takes_own_rook() or self._movement() or self._danger() or self._promotion()

    def _takes_own_rook(self) -> Reason | None:
        rooks = self.board.clean_castling_rights() & self.board.occupied_co[self.white]
        if self.origin != self.home or not rooks & BIT[self.destination]:
            return None
        written = Move(self.home, self.home + (2 if self.destination > self.home else -2))
        return "castling", f"castling is written as the king's move of two squares, {written}"

    def _castling(self) -> Reason | None:
        step = 1 if self.destination > self.origin else -1
        wing, corner = ("kingside", self.home + 3) if step == 1 else ("queenside", self.home - 4)
        if self._kind_at(corner) != ROOK or not self._is_ours(corner):
            return "castling", f"{self.side} has no rook on {SQUARE_NAMES[corner]} to castle with"
        if not self.board.clean_castling_rights() & BIT[corner]:
            return "castling", f"{self.side} has no right to castle {wing}"
        if blocked := self._castling_path():
            return blocked
        for steps, manner in enumerate(["out of", "through", "into"]):
            if attack := self._attack_on(self.home + steps * step):
                return "castling", f"the king may not castle {manner} check, and {attack}"
        return None

    def _en_passant(self) -> Reason | None:
        if self.destination != self.board.ep_square:
            return super()._en_passant()
        if self.board.has_pseudo_legal_en_passant():
            return None
        return "en-passant", "there is no pawn to take in passing"

    def _danger(self) -> Reason | None:
        """Why a move of the right shape leaves the king attacked, if it does."""
        promotes = self.kind == PAWN and self._rank(self.destination) == 8
        move = Move(self.origin, self.destination, QUEEN if promotes else None)
        if not self.board.is_into_check(move):
            return None
        king = (self.board.pieces_mask(KING, self.white)).bit_length() - 1
        if self.origin == king:
            return "into-check", f"the king may not move into check, and {self._threat(king)}"
        checkers = list(self.board.checkers())
        if len(checkers) > 1:
            cause = f"the king is in check from {self._pieces(checkers)}"
            return "double-check", f"{cause}, so only the king may move"
        return self._exposure(move, king) or (
            "in-check",
            f"the king would still be in check from {self._pieces(checkers)}",
        )

    def _exposure(self, move: Move, king: Square) -> Reason | None:
        """The attack on the king that the move itself would let through."""
        vacated = BIT[self.origin]
        if self.board.is_en_passant(move):
            vacated |= BIT[self.destination - self.forward]
        occupied = self.board.occupied & ~vacated | BIT[self.destination]
        attackers = self.board.attackers_mask(not self.white, king, occupied)
        uncovered = squares_of(attackers & ~self.board.checkers_mask() & ~BIT[self.destination])
        if not uncovered:
            return None
        attacker = self._piece(uncovered[0])
        if between(king, uncovered[0]) & self.board.occupied == BIT[self.origin]:
            return "pinned", f"the {PIECE_NAMES[self.kind]} is pinned to the king by {attacker}"
        return "en-passant", f"capturing en passant would expose the king to {attacker}"

    def _threat(self, king: Square) -> str:
        """The attack on the king's destination, once the king no longer shields it."""
        return self._attack_on(self.destination, self.board.occupied & ~BIT[king]) or ""

    def _attack_on(self, square: Square, occupied: int | None = None) -> str | None:
        attackers = list(self.board.attackers(not self.white, square, occupied))
        if not attackers:
            return None
        defended = self._kind_at(square) and not self._is_ours(square)
        verb = ("defend" if defended else "attack") + ("s" if len(attackers) == 1 else "")
        return f"{self._pieces(attackers)} {verb} {SQUARE_NAMES[square]}"

    def _pieces(self, squares: list[Square]) -> str:
        return _listed([self._piece(square) for square in squares])
