"""Moves in HTML: algebraic, with the UCI that `static/notation.js` can put in its place."""

import re
from contextlib import suppress

from markupsafe import Markup

from dicechess import DiceChessError, normalize_turn
from dicechess.algebraic import Moves, Sentence
from dicechess_scenarios._view import PositionView

from .escaping import literal, printable

_MOVES = Markup('<span class="dc-move" data-uci="{uci}">{san}</span>')

_UCI = r"(?:[a-h][1-8]){2}[nbrq]?"
_RUN_OF_MOVES = re.compile(rf"(?<!\S)({_UCI}(?: {_UCI})*)(?![\w/])")


def moves_html(turn: str, view: PositionView) -> Markup:
    """A move or turn of the view's position, which must be in normal form."""
    return _MOVES.format(uci=turn, san=view.san(turn)) if turn else Markup("pass")


def sentence_html(text: str, view: PositionView, limit: int = 300) -> Markup:
    """A reason or message about the view's position."""
    return Markup().join(
        _words(part, limit) if isinstance(part, str) else _MOVES.format(**part)
        for part in view.wording(text)
    )


def reported_html(text: str, view: PositionView, subject: str, limit: int = 300) -> Markup:
    """A saved report's text about a turn, which has lost track of where its moves are.

    The moves of that turn, and of the legal one that the rules set beside it, are found again.
    """
    turns = []
    with suppress(DiceChessError):  # then the subject is no turn
        turns.append(normalize_turn(subject))
        for explain in (view.game.explain_turn, view.game.explain_move):
            turns.append(str(explain(view.position, turns[0]).witness or ""))
    parts = _RUN_OF_MOVES.split(printable(text, limit))
    return sentence_html(Sentence(*(_placed(part, turns) for part in parts)), view, limit)


def _placed(words: str, turns: list[str]) -> str | Moves:
    for turn in turns if _RUN_OF_MOVES.fullmatch(words) else ():
        before, found, _ = f"{turn} ".partition(f"{words} ")
        if found:
            return Moves(words, before.strip())
    return words


def _words(text: str, limit: int) -> Markup:
    """`literal` drops the spaces that part the words from a move."""
    before, after = (" " if end.isspace() else "" for end in (text[0], text[-1]))
    return Markup(before) + literal(text, limit) + after
