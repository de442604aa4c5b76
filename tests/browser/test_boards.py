"""A browser shows each board of a shared sheet as it would show that board alone."""

from base64 import b64encode

import pytest

from dicechess import Position
from dicechess_docgen._drawing import Sheets, draw_board

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

# The brightness of a square's middle, in the image at an address.
BRIGHTNESS = """async ([address, column, row]) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const canvas = new OffscreenCanvas(390, 390).getContext("2d");
  canvas.drawImage(image, 0, 0, 390, 390);
  return canvas.getImageData(37 + 45 * column, 44 + 45 * row, 1, 1).data[2];
}"""


def test_each_board_shows_its_own_pieces_and_no_others(page):
    ranks = [f"{file or ''}p{7 - file or ''}" for file in range(8)]
    diagrams = [draw_board(Position.from_dfen(f"8/{rank}/8/8/8/8/8/8 w - -")) for rank in ranks]
    files = Sheets().place(diagrams)
    assert len(files) < len(diagrams)
    for file, diagram in enumerate(diagrams):
        path, view = diagram.address.split("#")
        address = f"data:image/svg+xml;base64,{b64encode(files[path]).decode()}#{view}"
        row = [page.evaluate(BRIGHTNESS, [address, column, 1]) for column in range(8)]
        assert [column for column, brightness in enumerate(row) if brightness < 50] == [file]
        assert min(row[:file] + row[file + 1 :]) > 100
