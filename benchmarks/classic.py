"""Classical chess beside python-chess, rust-chess and cozy-chess-py.

``python -m benchmarks.classic [SEED]`` prints the tables of docs/classical-speed.md.
Another seed plays other games.
"""

import ast
import gc
import math
import sys
import time
from collections import defaultdict
from random import Random

import chess as python_chess
import cozy_chess
import rust_chess

from benchmarks import classic_calls
from benchmarks.timing import race
from benchmarks.yardstick import perft
from dicechess import classic

POSITIONS = 500
PERFT_POSITIONS = 20
ROUNDS = 7
PASSES = 3  # in a round, so that no library runs only on the caches that another has left
LOOP = """
def loop(rows):
    start = clock()
    for [{names}] in rows: {body}
    return clock() - start
"""


def games(seed, count):
    """Random games of 2 to 120 plies. The last move of each is the one that calls ask about."""
    random = Random(seed)
    for _ in range(count):
        board = classic.Board()
        for _ in range(random.randint(2, 120)):
            if moves := list(board.legal_moves):
                board.push(random.choice(moves))
        yield board, board.pop()


def python_case(chess, game, asked):
    """``board`` has the game's moves on its stack, and ``spare`` only its position."""
    board, move = chess.Board(), chess.Move.from_uci(asked.uci())
    for played in game.move_stack:
        board.push(chess.Move.from_uci(played.uci()))
    piece = board.piece_at(move.from_square)
    return {
        "board": board,
        "spare": chess.Board(game.fen()),
        "replayed": None,  # these two are made for each pass
        "new_move": None,
        "move": move,
        "same_move": chess.Move.from_uci(asked.uci()),
        "square": move.from_square,
        "target": move.to_square,
        "file": chess.square_file(move.from_square),
        "rank": chess.square_rank(move.from_square),
        "color": board.turn,
        "kind": piece.piece_type,
        "epd": board.epd({"bm": [move]}),
        "placement": board.board_fen(),
        "rights": board.castling_xfen(),
        "pieces": board.piece_map(),
        "piece": piece,
        "symbol": piece.symbol(),
        "mask": board.occupied,
        "squares": chess.SquareSet(board.occupied),
        "others": chess.SquareSet(board.occupied_co[board.turn]),
        "termination": chess.Termination.CHECKMATE,
        "outcome": chess.Outcome(chess.Termination.CHECKMATE, board.turn),
    }


def rust_case(chess, game, asked):
    """Looking for repetitions slows it, and can abort it after a FEN whose clock is not 0."""
    mode = chess.RepetitionDetectionMode.NONE
    board, move = chess.Board(game.fen(), mode), chess.Move.from_uci(asked.uci())
    return {
        "board": board,
        "spare": chess.Board(game.fen(), mode),
        "move": move,
        "same_move": chess.Move.from_uci(asked.uci()),
        "square": move.source,
        "target": move.dest,
        "file": move.source.get_file(),
        "rank": move.source.get_rank(),
        "color": board.turn,
        "kind": board.get_piece_type_on(move.source),
        "piece": board.get_piece_on(move.source),
        "mask": board.get_all_bitboard(),
        "others": board.get_color_bitboard(board.turn),
        # It reads neither the = of a promotion nor an en passant capture without its suffix.
        "san": game.san(asked).replace("=", "").rstrip("+#") + " e.p." * game.is_en_passant(asked),
    }


def cozy_case(chess, game, asked):
    board = chess.Board.from_fen(game.fen())
    move = chess.Move.from_str(game.uci(asked, chess960=True))
    return {
        "board": board,
        "spare": chess.Board.from_fen(game.fen()),
        "move": move,
        "same_move": chess.Move.from_str(str(move)),
        "square": move.from_square,
        "target": move.to_square,
        "file": move.from_square.file(),
        "rank": move.from_square.rank(),
        "color": board.side_to_move(),
        "kind": board.piece_on(move.from_square),
        "mask": board.occupied(),
        "others": board.colors(board.side_to_move()),
    }


def texts(game, move):
    name = classic.square_name(move.from_square)
    written = {"fen": game.fen(), "uci": move.uci(), "san": game.san(move)}
    return written | {"name": name, "letter": name[0], "digit": name[1]}


def replayed(board):
    """The same game on a new board, which has been asked nothing."""
    twin = type(board)()
    for move in board.move_stack:
        twin.push(type(move)(move.from_square, move.to_square, move.promotion))
    return twin


class Lane:
    """One library, with its own objects for every position."""

    def __init__(self, library, make_case, played):
        self.library = library
        self.cases = [texts(game, move) | make_case(library, game, move) for game, move in played]

    def fresh(self, case, name):
        """What a statement may change is copied. Our board replays a move, to forget its checks."""
        if name == "replayed":
            return replayed(case["board"])
        if name == "new_move":
            return self.library.Move.from_uci(case["uci"])
        if self.library is classic and name == "board":
            case["board"].push(case["board"].pop())
        changeable = self.library in (classic, python_chess) and name in ("spare", "squares")
        return case[name].copy() if changeable else case[name]

    def timer(self, statement):
        """A function that gives the seconds of one pass over the cases, and of an empty pass."""
        words = ast.walk(ast.parse(statement))
        names = sorted({word.id for word in words if isinstance(word, ast.Name)} & {*self.cases[0]})
        work, idle = (self.loop(names, body) for body in (statement, "pass"))

        def one_pass():
            rows = [tuple(self.fresh(case, name) for name in names) for case in self.cases]
            idle(rows)  # brings them into the cache
            return work(rows), idle(rows)

        return one_pass

    def loop(self, names, body):
        scope = {"chess": self.library, "clock": time.process_time}
        exec(LOOP.format(names=", ".join(names), body=body), scope)
        return scope["loop"]


def make_lanes(seed, positions):
    played = list(games(seed, positions))
    return [
        Lane(classic, python_case, played),
        Lane(python_chess, python_case, played),
        Lane(rust_chess, rust_case, played),
        Lane(cozy_chess, cozy_case, played),
    ]


def timers(lanes, call):
    statements = [call.ours, call.in_python_chess and call.ours, call.rust, call.cozy]
    return {lane: lane.timer(text) for lane, text in zip(lanes, statements, strict=True) if text}


def times(lanes, call):
    """Each library's seconds for one call, or None: its best pass less its best empty pass."""
    passes = defaultdict(list)
    for lane, timer in [*timers(lanes, call).items()] * ROUNDS:
        passes[lane] += [timer() for _ in range(PASSES)]
    seconds = {}
    for lane, pairs in passes.items():
        work, idle = map(min, zip(*pairs, strict=True))
        seconds[lane] = (work - idle) / POSITIONS
    return [seconds.get(lane) for lane in lanes]


def rust_perft(board, depth):
    board.reset_move_generator()
    moves = list(board.generate_legal_moves())
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        nodes += rust_perft(board.make_move_new(move, False), depth - 1)
    return nodes


def cozy_perft(board, depth):
    moves = board.generate_moves()
    if depth == 1:
        return len(moves)
    nodes = 0
    for move in moves:
        child = board.__copy__()
        child.play_unchecked(move)
        nodes += cozy_perft(child, depth - 1)
    return nodes


def perft_times(lanes):
    """Depth 3, listing every move. The Rust libraries cannot take a move back, so they copy."""

    def work(lane, count):
        return lambda: [count(case["spare"], 3) for case in lane.cases[:PERFT_POSITIONS]]

    works = list(map(work, lanes, [perft, perft, rust_perft, cozy_perft]))
    if len({tuple(each()) for each in works}) != 1:
        raise AssertionError("the libraries disagree on perft")
    return [seconds / PERFT_POSITIONS for seconds in race(works)]


def heading(title):
    print(f"## {title}\n")
    print("| Call | ns | python-chess | rust-chess | cozy-chess-py |\n|---|--:|--:|--:|--:|")


def cell(ratio, target):
    """A missed target is bold. Ratios are rounded down, so that none looks met and is not."""
    if ratio is None:
        return ""
    places = 2 if ratio < 0.1 else 1
    text = f"{math.floor(ratio * 10**places) / 10**places:.{places}f}"
    return f"**{text}**" if ratio < target else text


def show(work, seconds, over_python=2, over_rust=0):
    ours, *others = seconds
    cells = map(cell, [other and other / ours for other in others], [over_python, over_rust, 0])
    print(f"| {work} | {1e9 * ours:,.0f} | {' | '.join(cells)} |", flush=True)


def code(statement):
    """In a table, Python-Markdown and GitHub agree on a bar only if it is an entity."""
    if "|" in statement:
        return f"<code>{statement.replace('|', '&#124;')}</code>"
    return f"`{statement}`"


def main(seed=0):
    lanes = make_lanes(int(seed), POSITIONS)
    gc.freeze()  # or a collection would walk the other libraries' games
    heading("Perft")
    show("By `push` and `pop`", perft_times(lanes), over_rust=2)
    for title, calls in classic_calls.CALLS.items():
        print()
        heading(title)
        for call in calls:
            show(code(call.ours), times(lanes, call), over_rust=call is classic_calls.READ_FEN)
    print()
    heading("Attributes")
    for call in classic_calls.ATTRIBUTES:
        show(code(call.ours), times(lanes, call), over_python=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
