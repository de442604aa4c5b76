"""Which rare rules mattered in a turn or a position, and why. The engine decides what is legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from dicechess import (
    KING,
    PAWN,
    PIECE_NAMES,
    Move,
    Position,
    Turn,
    TurnInProgress,
    normalize_turn,
    square_name,
)

_MAX_TURNS_SEARCHED = 20_000  # for a rare move in a listed position; real ones have fewer
_ORDINALS = ("first", "second", "third")


@dataclass(frozen=True)
class Highlight:
    """What one rule did here. The title follows the side's name: "White castles short"."""

    rules: tuple[str, ...]
    title: str
    why: str
    legal: Turn | None = None
    illegal: str | None = None


def turn_highlights(position: Position, turn: Turn) -> Iterator[Highlight]:
    """The rare rules that a legal turn uses."""
    progress = position.begin_turn()
    for move in turn.moves:
        if move.is_castling:
            yield _castling(turn, move)
        elif move.is_en_passant:
            yield _en_passant(turn, move)
        elif move.promotion:
            yield _promotion(progress, turn, move)
        elif _is_pawn_onto_last_rank(progress.position, move):
            why = f"{move} takes the king on the last rank, so the pawn stays a pawn."
            title = "takes the king without promoting"
            yield Highlight(("promotion", "king-capture"), title, why, turn, f"{turn}q")
        progress = progress.play(move)
    if turn.captures_king and turn.dice_spent < position.max_dice():
        why = (
            f"{turn} spends {turn.dice_spent} of the {position.max_dice()} dice that could be "
            "spent. It is legal because a king capture is exempt from the maximum rule."
        )
        yield Highlight(("king-capture", "maximum"), "takes the king with dice to spare", why, turn)
    if turn.position.is_draw and not position.is_draw:
        clock = turn.position.halfmove_clock
        why = f"After {turn} the half-move clock stands at {clock}, which draws the game."
        yield Highlight(("clocks",), "runs the clock into a draw", why, turn)


def position_highlights(position: Position) -> Iterator[Highlight]:
    """The rare rules that some legal turn would use, with one such turn for each."""
    examples: dict[str, Turn] = {}
    king, maximum = position.pieces(KING, not position.side_to_move), position.max_dice()
    for turn in islice(position.legal_turns(), _MAX_TURNS_SEARCHED):
        moves = turn.moves
        for move in moves:
            if move.is_castling or move.is_en_passant or move.promotion:
                kind = "castling" if move.is_castling else "promotion" if move.promotion else "ep"
                examples.setdefault(kind, turn)
        if king >> moves[-1].destination & 1:
            examples.setdefault("short" if len(moves) < maximum else "capture", turn)
    for turn in examples.values():
        yield from turn_highlights(position, turn)


def _offered_and_forbidden(position: Position) -> tuple[list[Move], list[Move]]:
    """The first moves that the dice allow, and those of them that the maximum rule forbids."""
    offered, legal = position.pseudo_legal_moves(), position.legal_moves()
    return offered, list({*offered} - {*legal}) if len(legal) < len(offered) else []


def maximum_weight(position: Position) -> float:
    """How much the maximum rule matters: the share of moves it forbids, plus half for a capture."""
    offered, forbidden = _offered_and_forbidden(position)
    return len(forbidden) / (len(offered) or 1) + any(move.is_capture for move in forbidden) / 2


def maximum_highlight(position: Position) -> Highlight | None:
    offered, forbidden = _offered_and_forbidden(position)
    if not forbidden:
        return None
    example = min(forbidden, key=lambda move: (not move.is_capture, move.uci()))
    verdict = position.explain_move(example)
    share = f"{len(forbidden)} of {len(offered)} first moves"
    loss = f"the capture {example}" if example.is_capture else share
    return Highlight(
        ("maximum",),
        f"loses {loss} to the maximum rule",
        f"The maximum rule forbids {share} that the dice allow: {verdict.message}.",
        verdict.witness,
        _dead_end(position.begin_turn(), example),
    )


def exemption_highlight(position: Position) -> Highlight | None:
    """A quiet first move that is legal only because the next one can take the king."""
    if position.max_dice() < 3:
        return None
    king, start = position.pieces(KING, not position.side_to_move), position.begin_turn()
    for move in sorted(position.legal_moves(), key=str):
        replies = start.play(move).legal_moves()
        only_captures = replies and all(king >> reply.destination & 1 for reply in replies)
        if only_captures and not move.is_castling:
            turn = start.play(move).play(replies[0]).finish()
            why = (
                f"No turn that begins with {move} spends all 3 dice. It is a legal move only "
                f"because {turn} captures the king, which is exempt from the maximum rule."
            )
            title = f"may play {move} only to take the king"
            return Highlight(("king-capture", "maximum"), title, why, turn, move.uci())
    return None


def pass_highlight(position: Position) -> Highlight | None:
    if position.max_dice():
        return None
    return Highlight(("pass",), "must pass", "No die has a move, so the turn is a pass.")


def _castling(turn: Turn, move: Move) -> Highlight:
    wing = "short" if move.destination > move.origin else "long"
    why = f"Castling, {move}, spends the king die and the rook die, so it counts as two dice."
    return Highlight(("castling",), f"castles {wing}", why, turn)


def _en_passant(turn: Turn, move: Move) -> Highlight:
    why = (
        f"{move} captures en passant as the {_ORDINALS[turn.moves.index(move)]} micro-move: the "
        "target is empty, and the pawn has stood beside its victim since the turn began."
    )
    title = f"captures en passant on {square_name(move.destination)}"
    return Highlight(("en-passant",), title, why, turn)


def _promotion(progress: TurnInProgress, turn: Turn, move: Move) -> Highlight:
    legal = progress.legal_moves()
    choices = [m for m in progress.pseudo_legal_moves() if m.uci()[:4] == move.uci()[:4]]
    forbidden = [choice for choice in choices if choice not in legal]
    if not forbidden:
        why = f"{move} spends a pawn die, and any of the four pieces may be chosen."
        return Highlight(("promotion",), f"promotes to a {_new_piece(move)}", why, turn)
    allowed = " or ".join(_new_piece(choice) for choice in choices if choice in legal)
    square = square_name(move.destination)
    after = f" after {normalize_turn(progress.moves)}" if progress.moves else ""
    why = (
        f"The maximum rule forces the choice on {square}{after}: only a new {allowed} lets the "
        f"turn go on as it must, as in {turn}."
    )
    title = f"may promote only to a {allowed}"
    return Highlight(("promotion", "maximum"), title, why, turn, _dead_end(progress, forbidden[0]))


def _new_piece(move: Move) -> str:
    return PIECE_NAMES[move.promotion or 0]


def _is_pawn_onto_last_rank(position: Position, move: Move) -> bool:
    pawns = position.pieces(PAWN, position.side_to_move)
    return bool(pawns >> move.origin & 1) and square_name(move.destination)[1] in "18"


def _dead_end(progress: TurnInProgress, forbidden: Move) -> str:
    """A forbidden move played on until nothing can follow: the turn that a lax engine allows."""
    moves = [forbidden]
    while moves:
        progress = progress.play(min(moves, key=str), enforce_maximum=False)
        moves = progress.pseudo_legal_moves()
    return normalize_turn(progress.moves)
