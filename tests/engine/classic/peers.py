"""Asks python-chess and dicechess.classic the same questions, and compares the answers."""

from collections.abc import Iterator
from enum import Enum

import chess as peer

import dicechess.classic as chess

PERFT_POSITIONS = {
    chess.STARTING_FEN: (20, 400, 8902, 197281, 4865609),
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1":
        (48, 2039, 97862, 4085603, 193690690),
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":
        (14, 191, 2812, 43238, 674624),
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1":
        (6, 264, 9467, 422333, 15833292),
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8":
        (44, 1486, 62379, 2103487, 89941194),
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10":
        (46, 2079, 89890, 3894594, 164075551),
}  # fmt: skip

ATTRIBUTES = """
    turn castling_rights ep_square halfmove_clock fullmove_number move_stack pawns knights bishops
    rooks queens kings promoted occupied occupied_co legal_moves pseudo_legal_moves
"""
OF_THE_POSITION = """
    fen board_fen epd castling_xfen __str__ __repr__ piece_map piece_count ply root mirror peek
    is_check checkers checkers_mask was_into_check is_checkmate is_stalemate
    is_insufficient_material is_fifty_moves is_seventyfive_moves is_repetition
    castling_shredder_fen is_fivefold_repetition
    can_claim_fifty_moves is_game_over result outcome status is_valid
    clean_castling_rights has_legal_en_passant has_pseudo_legal_en_passant
"""
OF_A_SIDE = """
    king has_insufficient_material has_castling_rights has_kingside_castling_rights
    has_queenside_castling_rights
"""
OF_A_SQUARE = "piece_at piece_type_at color_at attacks attacks_mask"
OF_A_SIDE_AND_SQUARE = "attackers attackers_mask is_attacked_by pin pin_mask is_pinned"
OF_ANY_MOVE = """
    is_legal is_pseudo_legal is_capture is_en_passant is_zeroing is_castling is_kingside_castling
    is_queenside_castling
"""
OF_A_PLAYABLE_MOVE = "gives_check gives_checkmate is_into_check is_irreversible uci"
GENERATORS = """
    generate_legal_moves generate_pseudo_legal_moves generate_castling_moves generate_legal_ep
    generate_pseudo_legal_ep generate_legal_captures generate_pseudo_legal_captures
"""
_LISTS = ("LegalMoveGenerator", "PseudoLegalMoveGenerator", "OccupiedByColor")


def plain(value):
    """A value of either library, in a form that can be compared with the other's."""
    if isinstance(value, Enum):
        return type(value).__name__, value.value
    if isinstance(value, list | tuple | Iterator) or type(value).__name__ in _LISTS:
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return [plain(item) for item in value.items()]
    return repr(value)


def answer(function, *arguments, **options):
    try:
        return plain(function(*arguments, **options))
    except Exception as error:
        return "raises", type(error).__name__


def for_peer(value):
    if isinstance(value, chess.Move):
        return peer.Move(value.from_square, value.to_square, value.promotion)
    if isinstance(value, chess.Piece):
        return peer.Piece(value.piece_type, value.color)
    return [for_peer(item) for item in value] if isinstance(value, list) else value


class Twins:
    """One board of each library, kept in step."""

    def __init__(self, fen=chess.STARTING_FEN):
        self.ours, self.theirs = chess.Board(fen), peer.Board(fen)

    def agree(self, methods, *arguments, **options):
        for name in methods.split():
            ours = answer(getattr(self.ours, name), *arguments, **options)
            theirs = answer(getattr(self.theirs, name), *map(for_peer, arguments), **options)
            assert ours == theirs, f"{name}{arguments} in {self.theirs.fen(en_passant='fen')}"

    def assign(self, name, value):
        setattr(self.ours, name, value)
        setattr(self.theirs, name, value)

    def agree_on_attributes(self):
        for name in ATTRIBUTES.split():
            ours, theirs = plain(getattr(self.ours, name)), plain(getattr(self.theirs, name))
            assert ours == theirs, f"{name} in {self.theirs.fen(en_passant='fen')}"

    def agree_on_everything(self, random):
        """Every shared method, with squares, masks and moves picked at random."""
        self.agree_on_attributes()
        assert self.ours.legal_moves.count() == self.theirs.legal_moves.count()
        assert bool(self.ours.legal_moves) == bool(self.theirs.legal_moves)
        self.agree(OF_THE_POSITION)
        self.agree("is_repetition", 2)
        self.agree("fen", en_passant=random.choice(["fen", "xfen"]), promoted=True, shredder=True)
        self.agree(GENERATORS, *(random.getrandbits(64) | random.getrandbits(64) for _ in "ft"))
        square = random.choice([random.randrange(64), *self.ours.piece_map()])
        self.agree(OF_A_SQUARE, square)
        for color in chess.COLORS:
            self.agree(OF_A_SIDE, color)
            self.agree(OF_A_SIDE_AND_SQUARE, color, square)
            self.agree("pieces pieces_mask", random.choice(chess.PIECE_TYPES), color)
        self.agree(OF_ANY_MOVE, chess.Move(square, random.randrange(64)))
        moves = list(self.ours.pseudo_legal_moves)
        special = [m for m in moves if self.ours.is_castling(m) or self.ours.is_en_passant(m)]
        for move in special + random.sample(moves, min(2, len(moves))):
            self.agree_on_move(move)

    def agree_on_move(self, move):
        self.agree(f"{OF_ANY_MOVE} {OF_A_PLAYABLE_MOVE}", move)
        self.agree("parse_uci parse_san", move.uci())
        self.agree("find_move", move.from_square, move.to_square)
        if self.ours.is_legal(move):
            self.agree("san lan", move)
            san = self.ours.san(move)
            for text in san, self.ours.lan(move), san[0] + chess.square_name(move.to_square):
                self.agree("parse_san", text)
