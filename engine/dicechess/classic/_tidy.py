"""From a FEN as people write it to one that ``Board`` reads."""

import re

from dicechess._errors import DfenError
from dicechess._notation import dfen_fields, is_chess960_link, split_words
from dicechess.classic._fen import STARTING_FEN

_WINGS_BY_FILE = str.maketrans("HAha", "KQkq")


def tidy_fen(text: str, *, default_side: str = "") -> str:
    """Six fields from ``startpos`` or a pasted FEN. Raises ``dicechess.DfenError``.

    The side to move is required, unless there is a ``default_side``.
    """
    if is_chess960_link(text):
        raise DfenError("the address is of a Chess960 board, and classical Chess960 is not played")
    words = split_words(text)
    if [word.lower() for word in words] == ["startpos"]:
        return STARTING_FEN
    if len(words) == 1 and default_side:
        words.append(default_side)
    if len(words) > 1:
        words += ["-"] * (4 - len(words))
    try:
        fields = dfen_fields(" ".join(words))
    except DfenError as error:
        cause = "a FEN has 2 to 6 fields" if error.hint else error.cause
        raise DfenError(cause, f"write one like {STARTING_FEN}") from None
    if fields.dice:
        cause = "the position has a seventh field, and classical chess has no dice"
        raise DfenError(cause, "remove it")
    target = fields.en_passant.lower()
    if re.fullmatch(r"([a-h][36],?){2,}", target):
        raise DfenError("classical chess has at most one en passant square")
    rights = fields.castling.translate(_WINGS_BY_FILE)
    if re.fullmatch("[KQA-Hkqa-h]+", rights):  # anything else is left for an error to quote
        rights = "".join(sorted(rights, key=str.islower))
    return fields._replace(
        side=fields.side.lower() if fields.side in ("W", "B") else fields.side,
        castling=rights,
        en_passant=target[:2] if re.fullmatch("[a-h][36],?", target) else fields.en_passant,
    ).fen()
