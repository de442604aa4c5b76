// A small board that is only looked at.
import { el, svg } from "../dom.js";
import { pieceImage, pieceName } from "../words.js";
import { drawMarks } from "./arrows.js";
import { squareAt } from "./geometry.js";

/** `changed` and `astray` are squares to tint. */
export function diagram({ pieces, flipped, marks = [], changed = [], astray = [] }) {
  const cells = Array.from({ length: 64 }, (_, index) => {
    const [column, row] = [index % 8, index >> 3];
    const square = squareAt(column, row, flipped);
    const tint = astray.includes(square) ? ".astray" : changed.includes(square) ? ".changed" : "";
    return el(
      `div.square.${(column + row) % 2 ? "dark" : "light"}${tint}`,
      { title: square },
      pieces[square] && pieceImage(pieces[square]),
    );
  });
  const words = Object.entries(pieces).map(([square, piece]) => `${pieceName(piece)} on ${square}`);
  return el(
    "div.board.diagram",
    { role: "img", "aria-label": words.join(", ") || "An empty board" },
    el("div.squares", {}, cells),
    svg(
      "svg",
      { class: "marks", viewBox: "0 0 800 800" },
      ...drawMarks(marks, { pieces, flipped }),
    ),
  );
}
