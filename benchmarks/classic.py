"""Classical chess beside python-chess, rust-chess and cozy-chess-py.

``python -m benchmarks.classic [SEED]`` prints the manual's table. Another seed plays other games.
"""

import gc
import sys
import time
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
CASE = """
    board spare move square target color kind fen uci san
    epd placement rights pieces piece symbol mask squares
""".split()  # noqa: SIM905


def games(seed):
    """Random games of 2 to 120 plies. The last move of each is the one that calls ask about."""
    random = Random(seed)
    for _ in range(POSITIONS):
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
        "move": move,
        "square": move.from_square,
        "target": move.to_square,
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
    }


def rust_case(chess, game, asked):
    """Looking for repetitions slows it, and can abort it after a FEN whose clock is not 0."""
    mode = chess.RepetitionDetectionMode.NONE
    board, move = chess.Board(game.fen(), mode), chess.Move.from_uci(asked.uci())
    return {
        "board": board,
        "spare": chess.Board(game.fen(), mode),
        "move": move,
        "square": move.source,
        "target": move.dest,
        "color": board.turn,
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
        "square": move.from_square,
        "target": move.to_square,
        "color": board.side_to_move(),
        "kind": board.piece_on(move.from_square),
    }


class Lane:
    """One library, with its own objects for every position."""

    def __init__(self, library, make_case, played):
        self.library = library
        self.cases = [
            {"fen": game.fen(), "uci": move.uci(), "san": game.san(move)}
            | make_case(library, game, move)
            for game, move in played
        ]

    def loop(self, statement):
        """A function that runs a statement on every row. Only the names it uses are unpacked."""
        names = [name for name in CASE if name in compile(statement, "", "exec").co_names]
        rows = [tuple(case[name] for name in names) for case in self.cases]
        scope = {"chess": self.library, "rows": rows}
        exec(f"def loop():\n for [{', '.join(names)}] in rows: {statement}", scope)
        return scope["loop"]

    def refresh(self):
        """Undo what a pass changed. Assigning the turn makes our board forget checks and pins."""
        if self.library is classic:
            for case in self.cases:
                case["board"].turn = case["color"]


def times(lanes, call):
    """Each library's best seconds for one call, or None. The loop's own time is included."""
    statements = [call.ours, *call]
    loops = [(lane, lane.loop(text)) for lane, text in zip(lanes, statements, strict=True) if text]
    best = {}
    for _ in range(ROUNDS):
        for lane, loop in loops:
            lane.refresh()
            start = time.process_time()
            loop()
            seconds = (time.process_time() - start) / POSITIONS
            best[lane] = min(seconds, best.get(lane, seconds))
    return [best.get(lane) for lane in lanes]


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


def show(work, seconds, over_python=2, over_rust=0):
    ours, *others = seconds
    python, rust, _ = ratios = [other and other / ours for other in others]
    cells = " | ".join(f"{ratio:.1f}" if ratio else "" for ratio in ratios)
    missed = python < over_python or (over_rust and rust < over_rust)
    print(f"| {work} | {1e9 * ours:,.0f} | {cells} |{' MISSED' if missed else ''}", flush=True)


def main(seed=0):
    played = list(games(int(seed)))
    lanes = [
        Lane(classic, python_case, played),
        Lane(python_chess, python_case, played),
        Lane(rust_chess, rust_case, played),
        Lane(cozy_chess, cozy_case, played),
    ]
    gc.freeze()  # or a collection would walk the other libraries' games
    print("| Call | ns | python-chess | rust-chess | cozy-chess-py |\n|---|--:|--:|--:|--:|")
    show("Perft by `push` and `pop`", perft_times(lanes), over_rust=2)
    for call in classic_calls.ON_BOARDS + classic_calls.ON_VALUES:
        show(f"`{call.ours}`", times(lanes, call), over_rust=call is classic_calls.READ_FEN)
    for call in classic_calls.ATTRIBUTES:
        show(f"`{call.ours}`", times(lanes, call), over_python=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
