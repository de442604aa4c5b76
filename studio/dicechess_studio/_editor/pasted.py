"""What is pasted into the ask page or the search: a position, then perhaps dice, then a turn."""

from contextlib import suppress
from itertools import takewhile

from dicechess import DfenError, DiceChessError, DiceError, parse_dice, split_words
from dicechess_scenarios._base import quoted
from dicechess_scenarios._variants import VARIANTS, Variant, linked_variant

from . import setups
from .requests import Json

_FEN_FIELDS = 6


def read_question(text: str, variant: str) -> Json:
    """Like `setups.read_text`, with the ``turn`` that follows, or a warning that none does."""
    game = VARIANTS[linked_variant(text) or variant]
    words = split_words(text)
    length = _fen_length(game, words)
    dice = list(takewhile(_is_dice, words[length:])) if game.has_dice else []
    fen, rest = " ".join(words[:length]), " ".join(words[length + len(dice) :])
    reply = setups.read_text(fen, game.name)
    if dice:
        reply["setup"]["dice"] = list(parse_dice(" ".join(dice)))
    if rest not in ("", "-"):
        try:
            reply["turn"] = game.parse_san(game.position(game.tidy(fen)), rest)
        except DiceChessError:
            wanted = "dice or moves" if game.has_dice else "a move"
            reply["warnings"].append(f"left out {quoted(rest)}, which cannot be read as {wanted}")
    return reply


def _fen_length(game: Variant, words: list[str]) -> int:
    """How many words are the FEN. If none will do, all that could be, for the error to name."""
    for length in range(min(len(words), _FEN_FIELDS), 0, -1):
        with suppress(DfenError):
            if not game.position(game.tidy(" ".join(words[:length]))).dice:
                return length
        if not words[length - 1][0].isalpha():  # a faulty clock is not the start of a question
            break
    return _FEN_FIELDS


def _is_dice(word: str) -> bool:
    with suppress(DiceError):
        return bool(parse_dice(word))
    return False
