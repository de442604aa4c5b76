"""Makes users' text safe to show in a terminal, a test name or an XML report."""

import re

# Control characters (terminal escapes and line breaks among them), the marks that reorder a
# line, and the surrogates and non-characters that neither UTF-8 nor XML can hold.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def literal(text: object) -> str:
    r"""The text as one line, with each character that would act spelt out: ESC as ``\x1b``."""
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], str(text))
