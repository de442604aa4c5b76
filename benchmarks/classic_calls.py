"""Each public call of ``dicechess.classic``, and the nearest call of the Rust libraries.

``chess`` is the library, and the other names come from a case of ``benchmarks.classic``.
"""

from typing import NamedTuple


class Call(NamedTuple):
    ours: str
    rust: str = ""
    cozy: str = ""
    in_python_chess: bool = True  # where it is written as ours is


def each(template, names):
    """Calls that neither Rust library has."""
    return [Call(template.format(name)) for name in names.split()]


def ours_alone(statement, cozy=""):
    return Call(statement, cozy=cozy, in_python_chess=False)


READ_FEN = Call("chess.Board(fen)", "chess.Board(fen)", "chess.Board.from_fen(fen)")
RUST_MOVES = "board.reset_move_generator(); moves = board.generate_legal_moves()"

BOARDS = [
    READ_FEN,
    Call("chess.Board()", "chess.Board()", "chess.Board()"),
    Call("chess.Board.empty()"),
    Call("chess.Board.from_epd(epd)"),
    Call("board.copy()"),
    Call("spare.copy()", cozy="board.__copy__()"),
    Call("board.root()"),
    Call("spare.mirror()"),
    Call("spare.transform(chess.flip_horizontal)"),
    Call("board == spare", "board == spare", "board == spare"),
    *each("spare.{}()", "reset clear reset_board clear_board apply_mirror"),
    Call("replayed.clear_stack()"),
    Call("spare.apply_transform(chess.flip_horizontal)"),
    Call("spare.set_fen(fen)"),
    Call("spare.set_board_fen(placement)"),
    Call("spare.set_castling_fen(rights)"),
    Call("spare.set_epd(epd)"),
    Call("spare.set_piece_at(target, piece)"),
    Call("spare.remove_piece_at(square)"),
    Call("spare.set_piece_map(pieces)"),
    *each("board.{}()", "status is_valid"),
    Call("board.fen()", "board.get_fen()", "board.fen()"),
    *each("board.{}()", "board_fen epd castling_xfen castling_shredder_fen unicode"),
    Call("str(board)", "str(board)"),
    ours_alone("chess.tidy_fen(fen)"),
]

PLAYING = [
    Call("list(board.legal_moves)", f"{RUST_MOVES}; list(moves)", "board.generate_moves()"),
    Call("board.legal_moves.count()", f"{RUST_MOVES}; len(moves)"),
    Call("move in board.legal_moves", "board.is_legal_move(move)", "board.is_legal(move)"),
    Call("list(board.pseudo_legal_moves)"),
    Call("board.pseudo_legal_moves.count()"),
    *each("chess.{}(board)", "LegalMoveGenerator PseudoLegalMoveGenerator"),
    Call(
        "list(board.generate_legal_moves())", f"{RUST_MOVES}; list(moves)", "board.generate_moves()"
    ),
    Call(
        "list(board.generate_legal_captures())",
        "board.reset_move_generator(); list(board.generate_legal_captures())",
    ),
    *each(
        "list(board.generate_{}())",
        "pseudo_legal_moves pseudo_legal_captures castling_moves legal_ep pseudo_legal_ep",
    ),
    Call("board.find_move(square, target)"),
    Call(
        "board.push(move); board.pop()",
        "board.make_move_new(move, False)",
        "board.__copy__().play_unchecked(move)",
    ),
    Call("board.push_uci(uci); board.pop()"),
    Call("board.push_san(san); board.pop()"),
    Call("board.san_and_push(move); board.pop()"),
    *each("board.{}()", "peek ply"),
    ours_alone("chess.perft(board, 2)"),
]

MOVES = [
    Call("board.is_legal(move)", "board.is_legal_move(move)", "board.is_legal(move)"),
    Call("board.is_capture(move)", "board.is_capture(move)"),
    Call("board.is_en_passant(move)", "board.is_en_passant(move)"),
    Call("board.is_castling(move)", "board.is_castling(move)"),
    Call("board.is_kingside_castling(move)", "board.is_castling_kingside(move)"),
    Call("board.is_queenside_castling(move)", "board.is_castling_queenside(move)"),
    Call("board.is_zeroing(move)", "board.is_zeroing(move)"),
    *each(
        "board.{}(move)",
        "is_pseudo_legal is_into_check is_irreversible gives_check gives_checkmate san lan uci",
    ),
    Call("board.parse_san(san)", "board.get_move_from_san(san)"),
    Call("board.parse_uci(uci)"),
    Call("board.variation_san([move])"),
    ours_alone("chess.explain_move(board, uci)"),
    Call("chess.Move(square, target)", "chess.Move(square, target)", "chess.Move(square, target)"),
    Call("chess.Move.from_uci(uci)", "chess.Move.from_uci(uci)", "chess.Move.from_str(uci)"),
    Call("chess.Move.null()"),
    Call("move.uci()", "move.get_uci()", "str(move)"),
    Call("move == same_move", "move == same_move", "move == same_move"),
    Call("hash(move)", cozy="hash(move)"),
    Call("hash(new_move)", cozy="hash(move)"),
]

PIECES = [
    Call("board.piece_at(square)", "board.get_piece_on(square)"),
    Call(
        "board.piece_type_at(square)", "board.get_piece_type_on(square)", "board.piece_on(square)"
    ),
    Call("board.color_at(square)", "board.get_color_on(square)", "board.color_on(square)"),
    *each("board.{}()", "piece_map piece_count"),
    *(
        Call(
            f"board.{name}(kind, color)",
            "board.get_piece_bitboard(piece)",
            "board.colored_pieces(color, kind)",
        )
        for name in ("pieces", "pieces_mask")
    ),
    Call("board.king(color)", "board.get_king_square(color)", "board.king(color)"),
    *each("board.{}(square)", "attacks attacks_mask"),
    *each(
        "board.{}(color, square)", "attackers attackers_mask is_attacked_by pin pin_mask is_pinned"
    ),
    Call("board.checkers()", "board.get_checkers_bitboard()", "board.checkers()"),
    Call("board.checkers_mask()", "board.get_checkers_bitboard()", "board.checkers()"),
    Call("board.is_check()", "board.is_check()"),
    Call("board.was_into_check()"),
    Call("chess.Piece(kind, color)", "chess.Piece(kind, color)"),
    Call("chess.Piece.from_symbol(symbol)"),
    Call("piece.symbol()", "piece.get_string()"),
    Call("piece.unicode_symbol()", "piece.get_unicode()"),
    *each("chess.{}(kind)", "piece_symbol piece_name"),
]

ENDINGS = [
    Call(
        "board.has_castling_rights(color)", "board.can_castle(color)", "board.castle_rights(color)"
    ),
    Call("board.has_kingside_castling_rights(color)", "board.can_castle_kingside(color)"),
    Call("board.has_queenside_castling_rights(color)", "board.can_castle_queenside(color)"),
    *each("board.{}()", "clean_castling_rights has_legal_en_passant has_pseudo_legal_en_passant"),
    *(
        Call(f"board.{name}()", "board.get_status()", "board.status()")
        for name in ("outcome", "result", "is_game_over")
    ),
    Call("board.is_checkmate()", "board.is_checkmate()"),
    Call("board.is_stalemate()", "board.is_stalemate()"),
    Call("board.is_insufficient_material()", "board.is_insufficient_material()"),
    Call("board.has_insufficient_material(color)"),
    Call("board.is_fifty_moves()", "board.is_fifty_moves()"),
    Call("board.is_seventyfive_moves()", "board.is_seventy_five_moves()"),
    *each("board.{}()", "is_repetition is_fivefold_repetition"),
    *each("board.can_claim_{}()", "draw fifty_moves threefold_repetition"),
    *each("replayed.{}()", "is_repetition can_claim_threefold_repetition"),
    Call("chess.Outcome(termination, color)"),
    Call("outcome.result()"),
    ours_alone("chess.Status.describe(kind)"),
]

SQUARES = [
    Call(
        "chess.square(file, rank)",
        "chess.Square.from_file_rank(file, rank)",
        "chess.Square.new(file, rank)",
    ),
    Call("chess.square_file(square)", "square.get_file()", "square.file()"),
    Call("chess.square_rank(square)", "square.get_rank()", "square.rank()"),
    Call("chess.square_name(square)", "square.get_name()", "str(square)"),
    Call("chess.square_mirror(square)", "square.flip()", "square.flip_rank()"),
    Call("chess.parse_square(name)", "chess.Square.from_name(name)", "chess.Square.from_str(name)"),
    Call("chess.file_name(file)"),
    Call("chess.rank_name(rank)"),
    Call("chess.parse_file(letter)"),
    Call("chess.parse_rank(digit)"),
    *each("chess.square_{}(square, target)", "distance manhattan_distance knight_distance"),
]

BITBOARDS = [
    Call("chess.lsb(mask)", "mask.to_square()", "mask.next_square()"),
    Call("chess.msb(mask)"),
    Call("chess.popcount(mask)", "mask.popcnt()", "len(mask)"),
    Call("list(chess.scan_forward(mask))", cozy="list(mask)"),
    Call("list(chess.scan_reversed(mask))"),
    Call("chess.ray(square, target)", cozy="chess.get_line_rays(square, target)"),
    Call("chess.between(square, target)", cozy="chess.get_between_rays(square, target)"),
    ours_alone("chess.bishop_attacks(square, mask)", "chess.get_bishop_moves(square, mask)"),
    ours_alone("chess.rook_attacks(square, mask)", "chess.get_rook_moves(square, mask)"),
    ours_alone("chess.queen_attacks(square, mask)"),
    Call("chess.flip_vertical(mask)", "mask.flip_vertical()", "mask.flip_ranks()"),
    Call("chess.flip_horizontal(mask)", cozy="mask.flip_files()"),
    *each("chess.flip_{}(mask)", "diagonal anti_diagonal"),
    *each("chess.shift_{}(mask)", "up down right left 2_up 2_down 2_right 2_left"),
    *each("chess.shift_{}(mask)", "up_left up_right down_left down_right"),
]

SQUARE_SETS = [
    Call("chess.SquareSet(mask)"),
    Call(
        "chess.SquareSet.from_square(square)",
        "chess.Bitboard.from_square(square)",
        "chess.BitBoard.from_square(square)",
    ),
    *each("chess.SquareSet.{}(square, target)", "ray between"),
    Call("list(squares)", cozy="list(mask)"),
    Call("len(squares)", "mask.popcnt()", "len(mask)"),
    Call("square in squares", cozy="mask.has(square)"),
    *(Call(f"squares {sign} others", *[f"mask {sign} others"] * 2) for sign in "&|^"),
    Call("squares - others", cozy="mask - others"),
    Call("~squares", "~mask", "~mask"),
    *each("squares.{}()", "copy mirror tolist pop clear"),
    *each("squares.{}(square)", "add discard remove"),
    Call("squares.isdisjoint(others)", cozy="mask.is_disjoint(others)"),
    Call("squares.issubset(others)", cozy="mask.is_subset(others)"),
    Call("squares.issuperset(others)", cozy="mask.is_superset(others)"),
    *each("squares.{}(others)", "union intersection difference symmetric_difference"),
    *each("squares.{}(others)", "update intersection_update difference_update"),
    Call("squares.symmetric_difference_update(others)"),
]

CALLS = {
    "Making and writing boards": BOARDS,
    "Listing and playing moves": PLAYING,
    "One move": MOVES,
    "Pieces and attacks": PIECES,
    "Rights and endings": ENDINGS,
    "Squares": SQUARES,
    "Bitboards": BITBOARDS,
    "Square sets": SQUARE_SETS,
}

# Not calls, so they have no target: python-chess keeps these as plain attributes.
ATTRIBUTES = [
    Call("board.turn", "board.turn", "board.side_to_move()"),
    Call("board.ep_square", "board.en_passant", "board.en_passant()"),
    Call("board.halfmove_clock", "board.halfmove_clock", "board.halfmove_clock"),
    Call("board.fullmove_number", "board.fullmove_number", "board.fullmove_number"),
    *each("board.{}", "castling_rights pawns knights bishops rooks queens kings promoted"),
    Call("board.occupied", "board.get_all_bitboard()", "board.occupied()"),
    Call("board.occupied_co[color]", "board.get_color_bitboard(color)", "board.colors(color)"),
    *each("board.{}", "move_stack chess960"),
    Call("spare.turn = color"),
    Call("spare.pawns = mask"),
    Call("move.from_square", "move.source", "move.from_square"),
    Call("move.to_square", "move.dest", "move.to_square"),
    Call("move.promotion", "move.promotion", "move.promotion"),
    Call("move.drop"),
    Call("piece.piece_type", "piece.piece_type"),
    Call("piece.color", "piece.color"),
    Call("squares.mask"),
]
