"""Each documented call of ``dicechess.classic``, and the nearest call of the Rust libraries.

The statements use the names that ``benchmarks.classic.CASE`` lists. ``chess`` is the library.
"""

from typing import NamedTuple


class Call(NamedTuple):
    ours: str  # and python-chess's
    rust: str = ""
    cozy: str = ""


def methods(names, arguments=""):
    return [Call(f"board.{name}({arguments})") for name in names.split()]


def generators(names):
    return [Call(f"list(board.generate_{name}())") for name in names.split()]


READ_FEN = Call("chess.Board(fen)", "chess.Board(fen)", "chess.Board.from_fen(fen)")
RUST_MOVES = "board.reset_move_generator(); moves = board.generate_legal_moves()"

ON_BOARDS = [
    READ_FEN,
    Call("chess.Board()", "chess.Board()", "chess.Board()"),
    Call("list(board.legal_moves)", f"{RUST_MOVES}; list(moves)", "board.generate_moves()"),
    Call("board.legal_moves.count()", f"{RUST_MOVES}; len(moves)"),
    Call("move in board.legal_moves"),
    Call("list(board.pseudo_legal_moves)"),
    Call(
        "list(board.generate_legal_captures())",
        "board.reset_move_generator(); list(board.generate_legal_captures())",
    ),
    *generators("legal_moves pseudo_legal_moves castling_moves pseudo_legal_captures"),
    *generators("legal_ep pseudo_legal_ep"),
    Call("board.find_move(square, target)"),
    Call(
        "board.push(move); board.pop()",
        "board.make_move_new(move, False)",
        "board.__copy__().play_unchecked(move)",
    ),
    Call("board.push_uci(uci); board.pop()"),
    Call("board.push_san(san); board.pop()"),
    Call("board.san_and_push(move); board.pop()"),
    *methods("peek root ply"),
    Call("board.copy()"),
    Call("spare.copy()", cozy="board.__copy__()"),
    Call("board == spare", "board == spare", "board == spare"),
    Call("board.is_legal(move)", "board.is_legal_move(move)", "board.is_legal(move)"),
    Call("board.is_capture(move)", "board.is_capture(move)"),
    Call("board.is_en_passant(move)", "board.is_en_passant(move)"),
    Call("board.is_castling(move)", "board.is_castling(move)"),
    Call("board.is_kingside_castling(move)", "board.is_castling_kingside(move)"),
    Call("board.is_queenside_castling(move)", "board.is_castling_queenside(move)"),
    Call("board.is_zeroing(move)", "board.is_zeroing(move)"),
    *methods("is_pseudo_legal is_into_check is_irreversible gives_check gives_checkmate", "move"),
    *methods("san lan uci", "move"),
    Call("board.parse_san(san)", "board.get_move_from_san(san)"),
    Call("board.parse_uci(uci)"),
    Call("board.variation_san([move])"),
    Call("board.piece_at(square)", "board.get_piece_on(square)"),
    Call(
        "board.piece_type_at(square)", "board.get_piece_type_on(square)", "board.piece_on(square)"
    ),
    Call("board.color_at(square)", "board.get_color_on(square)", "board.color_on(square)"),
    *methods("piece_map piece_count"),
    Call("board.pieces(kind, color)", cozy="board.colored_pieces(color, kind)"),
    Call("board.pieces_mask(kind, color)"),
    Call("board.king(color)", "board.get_king_square(color)", "board.king(color)"),
    *methods("attacks attacks_mask", "square"),
    *methods("attackers attackers_mask is_attacked_by pin pin_mask is_pinned", "color, square"),
    Call("board.checkers()", "board.get_checkers_bitboard()", "board.checkers()"),
    Call("board.is_check()", "board.is_check()"),
    *methods("checkers_mask was_into_check"),
    Call(
        "board.has_castling_rights(color)", "board.can_castle(color)", "board.castle_rights(color)"
    ),
    Call("board.has_kingside_castling_rights(color)", "board.can_castle_kingside(color)"),
    Call("board.has_queenside_castling_rights(color)", "board.can_castle_queenside(color)"),
    *methods("clean_castling_rights has_legal_en_passant has_pseudo_legal_en_passant"),
    Call("board.outcome()", "board.get_status()", "board.status()"),
    Call("board.is_checkmate()", "board.is_checkmate()"),
    Call("board.is_stalemate()", "board.is_stalemate()"),
    Call("board.is_insufficient_material()", "board.is_insufficient_material()"),
    Call("board.is_fifty_moves()", "board.is_fifty_moves()"),
    Call("board.is_seventyfive_moves()", "board.is_seventy_five_moves()"),
    Call("board.is_repetition()"),
    Call("board.is_fivefold_repetition()"),
    Call("board.has_insufficient_material(color)"),
    *methods("result is_game_over can_claim_draw can_claim_fifty_moves"),
    *methods("can_claim_threefold_repetition status is_valid"),
    Call("spare.mirror()"),
    Call("spare.transform(chess.flip_horizontal)"),
    Call("chess.Board.empty()"),
    Call("chess.Board.from_epd(epd)"),
    Call("spare.reset()"),
    Call("spare.clear()"),
    Call("spare.reset_board()"),
    Call("spare.clear_board()"),
    Call("spare.clear_stack()"),
    Call("spare.set_fen(fen)"),
    Call("spare.set_board_fen(placement)"),
    Call("spare.set_castling_fen(rights)"),
    Call("spare.set_epd(epd)"),
    Call("spare.set_piece_at(target, piece)"),
    Call("spare.remove_piece_at(square)"),
    Call("spare.set_piece_map(pieces)"),
    Call("board.fen()", "board.get_fen()", "board.fen()"),
    *methods("board_fen epd castling_xfen castling_shredder_fen unicode"),
    Call("str(board)", "str(board)"),
]

ON_VALUES = [
    Call("chess.Move.from_uci(uci)", "chess.Move.from_uci(uci)", "chess.Move.from_str(uci)"),
    Call("chess.Move(square, target)", "chess.Move(square, target)", "chess.Move(square, target)"),
    Call("move.uci()", "move.get_uci()", "str(move)"),
    Call("chess.Move.null()"),
    Call("hash(move)", cozy="hash(move)"),
    Call("chess.Piece.from_symbol(symbol)"),
    Call("piece.symbol()"),
    Call("chess.SquareSet(mask)"),
    Call("list(squares)"),
    Call("square in squares"),
    Call("squares & squares"),
    Call("list(chess.scan_forward(mask))"),
    Call("chess.flip_vertical(mask)"),
    Call("chess.flip_horizontal(mask)"),
    Call("chess.flip_diagonal(mask)"),
    Call("chess.shift_up_left(mask)"),
    Call("chess.between(square, target)"),
    Call("chess.square_file(square)"),
    Call("chess.square_name(square)"),
    Call("chess.square_distance(square, target)"),
    Call("chess.square_knight_distance(square, target)"),
]

# Not calls, so they have no target: python-chess keeps these as plain attributes.
ATTRIBUTES = [
    Call("board.turn", "board.turn", "board.side_to_move()"),
    Call("board.pawns"),
    Call("board.occupied_co[color]", "board.get_color_bitboard(color)", "board.colors(color)"),
    Call("spare.turn = color"),
    Call("move.from_square", "move.source", "move.from_square"),
]
