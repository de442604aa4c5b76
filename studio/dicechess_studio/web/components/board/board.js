// A board that shows what it is given and reports what is done to it. It knows no rules.
import { el, svg } from "../dom.js";
import { pieceImage, pieceName } from "../words.js";
import { drawMarks } from "./arrows.js";
import { carry } from "./drag.js";
import { placeOf, squareAt } from "./geometry.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

export class Board {
  /** Any of tap(square), drag(from, to or null) and key(square, key), which says if it was used. */
  hands = {};
  #cells = [];
  #scene = { pieces: {} };
  #marks = svg("svg", { class: "marks", viewBox: "0 0 800 800", "aria-hidden": true });

  constructor() {
    const rows = EIGHT.map((row) =>
      el(
        "div.rank",
        { role: "row" },
        EIGHT.map((column) => this.#cell(column, row)),
      ),
    );
    this.#cells[56].tabIndex = 0;
    this.root = el(
      "div.board",
      {},
      el("div.squares", { role: "grid", "aria-label": "Board" }, rows),
      this.#marks,
    );
  }

  #cell(column, row) {
    const cell = el(`div.square.${(column + row) % 2 ? "dark" : "light"}`, {
      role: "gridcell",
      tabindex: -1,
      onclick: () => this.hands.tap?.(cell.dataset.square),
      onpointerdown: (event) => this.#press(event, cell),
      onkeydown: (event) => this.#key(event, cell, column, row),
      onfocus: () => this.#cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)),
    });
    this.#cells.push(cell);
    return cell;
  }

  #press(event, cell) {
    const from = cell.dataset.square;
    const piece = this.#scene.pieces[from];
    if (!piece || !this.hands.drag) return;
    carry(event, {
      piece,
      board: this,
      lifted: cell,
      drop: (to) => to !== from && this.hands.drag?.(from, to),
    });
  }

  #key(event, cell, column, row) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) this.#cellOf(squareAt(column + step[0], row + step[1], this.#scene.flipped))?.focus();
    else if (event.key === "Enter" || event.key === " ") this.hands.tap?.(cell.dataset.square);
    else if (!this.hands.key?.(cell.dataset.square, event.key)) return;
    event.preventDefault();
  }

  #cellOf(square) {
    return this.#cells.find((cell) => cell.dataset.square === square);
  }

  get squareSize() {
    return this.root.clientWidth / 8;
  }

  squareUnder({ clientX, clientY }) {
    const { left, top } = this.root.getBoundingClientRect();
    const steps = (pixels) => Math.floor(pixels / this.squareSize);
    return squareAt(steps(clientX - left), steps(clientY - top), this.#scene.flipped);
  }

  hover(square) {
    for (const cell of this.#cells)
      cell.classList.toggle("hovered", cell.dataset.square === square);
  }

  /** A scene has pieces, and may have flipped, marks, targets, a selected square and tinted ones. */
  show(scene) {
    const { pieces, flipped, marks = [], targets = [], selected } = (this.#scene = scene);
    const origins = new Set(marks.map((mark) => mark.move.slice(0, 2)));
    this.root.classList.toggle("live", Boolean(this.hands.drag));
    this.#cells.forEach((cell, index) => {
      const square = (cell.dataset.square = squareAt(index % 8, index >> 3, flipped));
      const piece = pieces[square] ?? "";
      if (index % 8 === 0) cell.dataset.rank = square[1];
      if (index >= 56) cell.dataset.file = square[0];
      if (cell.dataset.piece !== piece) cell.replaceChildren(...(piece ? [pieceImage(piece)] : []));
      cell.dataset.piece = piece;
      cell.setAttribute("aria-label", `${square}, ${piece ? pieceName(piece) : "empty"}`);
      cell.setAttribute("aria-selected", square === selected);
      cell.classList.toggle("origin-of-mark", origins.has(square));
      cell.classList.toggle("target", targets.includes(square));
      for (const tint of ["changed", "astray"])
        cell.classList.toggle(tint, scene[tint]?.includes(square) ?? false);
    });
    this.#marks.replaceChildren(...drawMarks(marks, scene));
  }

  /** Lets the piece that has just arrived glide in from where it was. */
  slide(move) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((square) =>
      placeOf(square, this.#scene.flipped),
    );
    const translate = [`${(from[0] - to[0]) * 100}% ${(from[1] - to[1]) * 100}%`, "0 0"];
    this.#cellOf(move.slice(2, 4)).firstChild?.animate(
      { translate },
      { duration: 240, easing: "ease-out" },
    );
  }
}
