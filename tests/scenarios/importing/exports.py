"""Bots' games, written down as different servers and tools would."""

import csv
import io
import json
import random
from dataclasses import dataclass

from dicechess import PAWN, PIECE_LETTERS, STARTING_DFEN, Position, square_name
from dicechess.search import create_algorithm


@dataclass
class Played:
    before: Position
    moves: list
    after: Position

    @property
    def letters(self):
        return "".join(PIECE_LETTERS[die] for die in self.before.dice)

    @property
    def side(self):
        return "w" if self.before.side_to_move else "b"


def play(seed, start=None):
    """A game to its end. Half of the turns are greedy, which keeps it as short as people's."""
    chance, board, game = random.Random(seed), start or Position.from_dfen(STARTING_DFEN), []
    bot = create_algorithm("greedy", seed)
    while board.winner is None and not board.is_draw:
        before = board.with_dice(chance.choices(range(1, 7), k=3))
        turns = before.legal_turns()
        turn = turns and (chance.choice(turns) if chance.random() < 0.5 else bot.best_turn(before))
        moves = turn.uci().split() if turn else []
        board = before.play(moves)
        game.append(Played(before, moves, board))
    return game


def short(position):
    """Four fields, with only the targets that a pawn stands ready to take."""
    placement, side, rights, *_ = position.fen().split()
    pawns, back = position.pieces(PAWN, position.side_to_move), 8 if position.side_to_move else -8
    taken = [
        square_name(target)
        for target in position.en_passant_targets
        if any(pawns >> target - back + side & 1 for side in (-1, 1) if 0 <= target % 8 + side < 8)
    ]
    return f"{placement} {side} {rights} {''.join(sorted(taken)) or '-'}"


def plain(game):
    return {"turns": [{"dice": list(t.before.dice), "moves": t.moves} for t in game]}


def history(game):
    turns = [
        {
            "turnNumber": number,
            "activeColor": "White" if t.before.side_to_move else "Black",
            "dice": list(t.before.dice),
            "moves": t.moves,
            "fenAfter": t.after.fen(),
        }
        for number, t in enumerate(game, 1)
    ]
    return {"gameId": "g", "initialDfen": game[0].before.fen(), "turns": turns}


def detail(game):
    turns = [
        {
            "active_color": t.side,
            "dice_sorted": t.letters,
            "played_moves": t.moves or None,
            "position_fen": short(t.before),
            "position_after_fen": short(t.after),
        }
        for t in game
    ]
    return {"id": "g", "turns": turns}


def pascal(game):
    turns = [
        {
            "DiceRoll": "-".join(map(str, t.before.dice)),
            "MicroMoves": [{"From": m[:2], "To": m[2:4], "Promotion": m[4:]} for m in t.moves],
            "FenBefore": t.before.fen(),
        }
        for t in game
    ]
    return {"Game": {"StartFen": STARTING_DFEN, "History": turns}}


def current_fen(game):
    return plain(game) | {"fen": game[-1].after.fen()}


def state_map(game, *, hand_over=True):
    states = []
    for t in game:
        progress = t.before.begin_turn()
        dice = [{"value": letter, "used": False} for letter in t.letters]
        states.append({"fen": t.before.fen(), "dices": dice, "gameMoveHistoryMove": None})
        for move in t.moves:
            progress = progress.play(move)
            board = t.after if hand_over and progress.is_complete else progress.position
            piece = {"q": "QUEEN", "r": "ROOK", "b": "BISHOP", "n": "KNIGHT", "": "NONE"}[move[4:]]
            made = {"from": move[:2], "to": move[2:4], "promotion": piece}
            used = [die | {"used": True} for die in dice]
            states.append({"fen": board.fen(), "dices": used, "gameMoveHistoryMove": made})
    by_text = sorted(enumerate(states), key=lambda pair: str(pair[0]))  # "10" before "2"
    return {"gameMoveHistoryStateMap": {str(index): state for index, state in by_text}}


def lagging_state_map(game):
    return state_map(game, hand_over=False)


def rows(games):
    for game_id, game in enumerate(games):
        for number, t in enumerate(game, 1):
            yield {
                "game_id": f"g-{game_id}",
                "turn_number": number,
                "fen": short(t.before),
                "dice": t.letters,
                "side": t.side,
                "moves": " ".join(t.moves),
                "result": {True: 1, False: -1, None: 0}[game[-1].after.winner],
            }


def table(records, **dialect):
    records, text = list(records), io.StringIO()
    writer = csv.DictWriter(text, records[0], **dialect)
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)
