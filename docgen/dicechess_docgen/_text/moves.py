"""Moves in HTML: algebraic, with the UCI that `static/notation.js` can put in its place."""

from markupsafe import Markup

from dicechess_scenarios._view import PositionView

from .escaping import literal

_MOVES = Markup('<span class="dc-move" data-uci="{uci}">{san}</span>')


def moves_html(turn: str, view: PositionView) -> Markup:
    """A move or turn of the view's position, which must be in normal form."""
    return _MOVES.format(uci=turn, san=view.san(turn)) if turn else Markup("pass")


def sentence_html(text: str, view: PositionView) -> Markup:
    """A reason or message about the view's position."""
    return Markup().join(
        _words(part) if isinstance(part, str) else _MOVES.format(**part)
        for part in view.wording(text)
    )


def _words(text: str) -> Markup:
    """`literal` drops the spaces that part the words from a move."""
    before, after = (" " if end.isspace() else "" for end in (text[0], text[-1]))
    return Markup(before) + literal(text) + after
