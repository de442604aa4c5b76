"""Finding changes files in text that went through a mail program or a messenger."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

MARKER = re.compile(r'["“”„]format["“”]\s*:\s*["“”„]dicechess-changes["“”]')

_LINE_BREAK = re.compile(r"(?<![ \t\xa0])[ \t\xa0]*[\r\n][\s>]*")  # with indents and quote marks
_SPACE_OR_STRING = re.compile(r'("(?:[^"\\]|\\.)*+"?)|[\xa0\u200b\u2060\ufeff]')
_START = re.compile(r'\{\s*"(?:\$schema|format|version|by|created|site|edits|verdicts)"')
_MAX_FAILURES = 20  # each may read the rest of the text


def files_in(text: str) -> Iterator[str]:
    """Each whole one, without the words, fences, quoting and line wrapping around it."""
    text = _LINE_BREAK.sub(" ", text)
    if '"dicechess-changes"' not in text:
        text = re.sub("[“”„]", '"', text)
    if not (first := _START.search(text)):
        return
    text = _SPACE_OR_STRING.sub(lambda match: match[1] or " ", text[first.start() :])
    at = failures = 0
    while failures < _MAX_FAILURES and (start := _START.search(text, at)):
        at = start.end()
        with suppress(ValueError, RecursionError):
            _, at = json.JSONDecoder().raw_decode(text, start.start())
            if MARKER.search(text, start.start(), at):
                yield text[start.start() : at]
            continue
        failures += 1
