"""Makes users' text safe to show in a terminal, a test name or an XML report."""

import re

# Control characters (terminal escapes and line breaks among them), the marks that reorder a
# line, and the surrogates and non-characters that neither UTF-8 nor XML can hold.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def literal(text: object) -> str:
    r"""The text as one line, with control characters escaped: ESC as ``\x1b``."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], str(text))
