"""A file is written back in the encoding that it had."""

from pathlib import Path

import pytest

from dicechess_scenarios._base import decode, encode_like


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_text_returns_to_the_same_bytes(codec, mark):
    text = '["roque \xe0 \u265e"]'
    content = (mark + text).encode(codec)
    assert decode(content, Path("a.json")) == text
    assert encode_like(content, text) == content
