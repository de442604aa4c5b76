// The one interactive board, for the catalog's cards and the studio's pages. It shows what it is
// given and reports what is done to it, and knows no rules.
// A classic script, not a module: browsers refuse modules to a page opened from disk.
/* exported DiceChessBoard */
"use strict";

/**
 * @typedef {Record<string, string>} Pieces The FEN letter on each occupied square.
 * @typedef {{move: string, tone: "legal" | "forbidden" | "disputed" | "hint"}} Mark
 * @typedef {"targets" | "ready" | "changed" | "astray"} Tint A list of squares to highlight.
 * @typedef {{pieces: Pieces, flipped?: boolean, marks?: Mark[], selected?: string | null}
 *   & Partial<Record<Tint, string[]>>} BoardScene
 * @typedef {object} BoardHandlers
 * @property {(square: string) => unknown} [tap] A click, a touch, Enter or Space.
 * @property {(from: string, to: string | null) => unknown} [drag] `to` is null off the board.
 * @property {(square: string, key: string) => boolean} [key] Returns whether it used the key.
 */

const DiceChessBoard = (() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const PIECE_FOLDER = new URL("../pieces/", script.src);
  const MAX_ARROWS = 10; // of one tone: more would hide one another and the pieces
  const DRAG_THRESHOLD = 6; // pixels
  const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
  /** @type {Record<string, string>} */
  const NAMES = { P: "pawn", N: "knight", B: "bishop", R: "rook", Q: "queen", K: "king" };
  /** What a screen reader says of a tinted square. @type {[Tint, string][]} */
  const TINTS = [
    ["targets", "en passant target"],
    ["ready", "can move"],
    ["changed", "changed"],
    ["astray", "not what the moves leave"],
  ];
  /** What it says of the selected piece's destinations. @type {Record<string, string>} */
  const DESTINATIONS = { legal: "legal destination", forbidden: "forbidden", disputed: "disputed" };

  /** @param {string} piece */
  const isWhite = (piece) => piece === piece.toUpperCase();
  /** @param {string} piece */
  const pieceName = (piece) => `${isWhite(piece) ? "white" : "black"} ${NAMES[piece.toUpperCase()]}`;

  /** @param {string} className @param {string | null} role @param {Node[]} children */
  function div(className, role, ...children) {
    const node = Object.assign(document.createElement("div"), { className, role });
    node.append(...children);
    return node;
  }

  /** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
  function svg(tag, attributes, ...children) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  }

  /** @param {string} piece */
  function pieceImage(piece, className = "dc-piece-image") {
    const src = `${PIECE_FOLDER}${isWhite(piece) ? "w" : "b"}${piece.toUpperCase()}.svg`;
    return Object.assign(new Image(), { src, className, alt: "", draggable: false });
  }

  // Marks are drawn in a space of 100 units a square, as paths from the origin's centre.

  /** @param {number} dx @param {number} dy @param {boolean} captures */
  function arrow(dx, dy, captures) {
    const tip = Math.hypot(dx, dy) + (captures ? -12 : 8);
    const transform = `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return [svg("path", { transform, d: `M30-6H${tip - 32}v-14L${tip} 0l-32 20V6H30z` })];
  }

  /** Castling, to stand out from the moves along the rank. @param {number} dx @param {number} y */
  function arch(dx, y) {
    const transform = `scale(${Math.sign(dx)} ${y < 100 ? -1 : 1})`;
    return [
      svg("path", { transform, class: "dc-mark__line", d: "M18-40C44-186 200-186 200-42" }),
      svg("path", { transform, d: "M200-12l-20-32h40z" }),
    ];
  }

  /** @param {number} dx @param {number} dy @param {boolean} captures */
  function dot(dx, dy, captures) {
    const shape = captures ? { r: "44", class: "dc-mark__line" } : { r: "15", class: "" };
    return [svg("circle", { cx: `${dx}`, cy: `${dy}`, ...shape })];
  }

  /** @param {number} dx @param {number} dy @param {boolean} inCorner */
  function cross(dx, dy, inCorner) {
    const [x, y] = inCorner ? [dx + 20, dy - 42] : [dx - 11, dy - 11];
    return [svg("path", { class: "dc-mark__line", d: `M${x} ${y}l22 22m0-22l-22 22` })];
  }

  return class Board {
    static pieceName = pieceName;
    static pieceImage = pieceImage;
    static svg = svg;

    /** @type {BoardHandlers} */
    handlers = {};
    /** @type {BoardScene} */
    #scene = { pieces: {} };
    #cells = SQUARES.map((_, index) => this.#cell(index)); // from the top left
    #grid = div("dc-chessboard__squares", "grid");
    #marks = svg("svg", { viewBox: "0 0 800 800", "aria-hidden": "true" });
    root = div("dc-chessboard", null, this.#grid, this.#marks);

    constructor() {
      this.#grid.ariaLabel = "Board. Arrow keys move, Enter picks.";
      for (let at = 0; at < 64; at += 8)
        this.#grid.append(div("dc-rank", "row", ...this.#cells.slice(at, at + 8)));
      this.#cells[56].tabIndex = 0;
    }

    /** A board that is only looked at. @param {BoardScene} scene */
    static diagram(scene) {
      const board = new Board();
      board.show(scene);
      board.#cells.forEach((cell, index) => {
        cell.title = board.#square(index);
        for (const name of ["tabindex", "data-square"]) cell.removeAttribute(name);
      });
      const words = Object.entries(scene.pieces).map(([at, piece]) => `${pieceName(piece)} on ${at}`);
      board.root.classList.add("dc-chessboard--diagram");
      return Object.assign(board.root, { role: "img", ariaLabel: words.join(", ") || "An empty board" });
    }

    /** @param {BoardScene} scene */
    show(scene) {
      this.#scene = scene;
      this.root.classList.toggle("dc-chessboard--draggable", Boolean(this.handlers.drag));
      this.#cells.forEach((cell, index) => this.#drawCell(cell, index));
      this.#marks.replaceChildren(...this.#drawMarks());
    }

    /** @param {string} square */
    focus(square) {
      this.#cells[this.#indexOf(square)].focus({ preventScroll: true });
    }

    /** The square under a point of the window, or null. @param {number} x @param {number} y */
    squareAt(x, y) {
      const { left, top, width } = this.#grid.getBoundingClientRect();
      const [column, row] = [x - left, y - top].map((pixels) => Math.floor((8 * pixels) / width));
      return [column, row].every((at) => at >= 0 && at < 8) ? this.#square(8 * row + column) : null;
    }

    /** Lets the piece that has just moved glide in from its origin. @param {string} move */
    slide(move) {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const { dx, dy } = this.#path(move);
      const piece = this.#cells[this.#indexOf(move.slice(2, 4))].firstElementChild;
      piece?.animate({ translate: [`${-dx}% ${-dy}%`, "0 0"] }, { duration: 240, easing: "ease-out" });
    }

    /**
     * Drags a piece with the pointer. A press that does not move stays an ordinary click.
     * @param {PointerEvent} press The pointerdown, on the board or anywhere else.
     * @param {string} piece
     * @param {(square: string | null) => unknown} drop
     */
    carry(press, piece, drop) {
      if (press.button !== 0 || !press.isPrimary) return;
      const source = /** @type {Element} */ (press.currentTarget);
      const ghost = pieceImage(piece, "dc-ghost");
      ghost.style.width = `${this.#grid.clientWidth / 8}px`;
      const listening = new AbortController();
      /** @param {PointerEvent} event */
      const follow = ({ pointerId, type, clientX: x, clientY: y }) => {
        if (pointerId !== press.pointerId) return;
        const [isMoving, wasCarried] = [type === "pointermove", ghost.isConnected];
        const distance = Math.hypot(x - press.clientX, y - press.clientY);
        if (isMoving && !wasCarried && distance < DRAG_THRESHOLD) return;
        const square = this.squareAt(x, y);
        source.classList.toggle("dc-square--lifted", isMoving);
        for (const cell of this.#cells)
          cell.classList.toggle("dc-square--hovered", isMoving && cell.dataset.square === square);
        ghost.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
        if (isMoving && !wasCarried) document.body.append(ghost);
        if (isMoving) return;
        listening.abort();
        ghost.remove();
        if (wasCarried && type === "pointerup") drop(square);
      };
      for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
        addEventListener(type, follow, { signal: listening.signal });
    }

    /** @param {number} index */
    #square(index) {
      return SQUARES[this.#scene.flipped ? 63 - index : index];
    }

    /** @param {string} square */
    #indexOf(square) {
      return this.#scene.flipped ? 63 - SQUARES.indexOf(square) : SQUARES.indexOf(square);
    }

    /** The centre of a move's origin, and the way to its destination. @param {string} move */
    #path(move) {
      const [[x, y], [toX, toY]] = [move.slice(0, 2), move.slice(2, 4)]
        .map((square) => this.#indexOf(square))
        .map((index) => [(index % 8) * 100 + 50, (index >> 3) * 100 + 50]);
      return { x, y, dx: toX - x, dy: toY - y };
    }

    /** @param {number} index */
    #cell(index) {
      const cell = div(`dc-square dc-square--${(index + (index >> 3)) % 2 ? "dark" : "light"}`, "gridcell");
      cell.tabIndex = -1;
      cell.onclick = () => void this.handlers.tap?.(this.#square(index));
      cell.onkeydown = (event) => this.#onKey(event, index);
      cell.onfocus = () => this.#cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
      cell.onpointerdown = (event) => {
        const from = this.#square(index);
        const piece = this.#scene.pieces[from];
        if (piece && this.handlers.drag)
          this.carry(event, piece, (to) => to !== from && this.handlers.drag?.(from, to));
      };
      return cell;
    }

    /** @param {KeyboardEvent} event @param {number} index */
    #onKey(event, index) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [first, last] = [index - (index % 8), index - (index % 8) + 7];
      const to = {
        ArrowUp: index - 8,
        ArrowDown: index + 8,
        ArrowLeft: Math.max(first, index - 1),
        ArrowRight: Math.min(last, index + 1),
        Home: first,
        End: last,
      }[event.key];
      if (to !== undefined) this.#cells[to]?.focus();
      else if (event.key === "Enter" || event.key === " ") this.handlers.tap?.(this.#square(index));
      else if (!this.handlers.key?.(this.#square(index), event.key)) return;
      event.preventDefault();
    }

    /** @param {HTMLElement} cell @param {number} index */
    #drawCell(cell, index) {
      const { pieces, selected, marks = [] } = this.#scene;
      const square = (cell.dataset.square = this.#square(index));
      const piece = pieces[square] ?? "";
      if (index % 8 === 0) cell.dataset.rank = square[1];
      if (index >= 56) cell.dataset.file = square[0];
      if (cell.dataset.piece !== piece) cell.replaceChildren(piece && pieceImage(piece));
      cell.dataset.piece = piece;
      const arriving = marks.find(({ move }) => move.slice(0, 4) === selected + square);
      const words = [square, piece ? pieceName(piece) : "empty", arriving && DESTINATIONS[arriving.tone]];
      for (const [tint, name] of TINTS) {
        const isTinted = Boolean(this.#scene[tint]?.includes(square));
        if (cell.classList.toggle(`dc-square--${tint}`, isTinted)) words.push(name);
      }
      cell.classList.toggle("dc-square--origin", marks.some(({ move }) => move.startsWith(square)));
      cell.ariaLabel = words.filter(Boolean).join(", ");
      cell.ariaSelected = String(square === selected);
    }

    /** Arrows, except that the selected piece's moves and a crowded tone mark only destinations. */
    #drawMarks() {
      const { pieces, selected, marks = [] } = this.#scene;
      // The four promotions share a mark. Long arrows come first, or they would hide short ones.
      const distinct = [...new Map(marks.map((mark) => [mark.move.slice(0, 4) + mark.tone, mark])).values()]
        .map(({ move, tone }) => ({ tone, from: move.slice(0, 2), to: move.slice(2, 4), ...this.#path(move) }))
        .sort((a, b) => Math.hypot(b.dx, b.dy) - Math.hypot(a.dx, a.dy));
      return distinct.map(({ tone, from, to, x, y, dx, dy }) => {
        const captures = to in pieces;
        const isCrowded = distinct.filter((other) => other.tone === tone).length > MAX_ARROWS;
        let shape;
        if (from !== selected && !isCrowded) {
          const isCastling = pieces[from]?.toUpperCase() === "K" && Math.abs(dx) === 200 && !dy;
          shape = isCastling ? arch(dx, y) : arrow(dx, dy, captures);
        } else if (tone === "forbidden") {
          const isShared = distinct.some((other) => other.to === to && other.tone !== tone);
          shape = cross(dx, dy, captures || isShared);
        } else shape = dot(dx, dy, captures);
        const faint = selected && from !== selected ? " dc-mark--faint" : "";
        return svg("g", { class: `dc-mark dc-mark--${tone}${faint}`, transform: `translate(${x} ${y})` }, ...shape);
      });
    }
  };
})();
