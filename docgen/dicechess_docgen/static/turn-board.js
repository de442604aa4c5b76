// A board whose squares can be picked by mouse, touch or keyboard. It draws what it is told.
(() => {
  "use strict";

  const { element, root } = window.dicechessCatalog;
  const FILES = [..."abcdefgh"];
  const RANKS = [..."87654321"];

  window.dicechessCatalog.TurnBoard = class {
    #squares = new Map(); // by name, in the order in which they are seen
    #names;

    constructor({ white, names }, onPick) {
      const [files, ranks] = white ? [FILES, RANKS] : [FILES.toReversed(), RANKS.toReversed()];
      this.#names = names;
      const grid = element("div", { className: "dc-play__squares" });
      ranks.forEach((rank, row) =>
        files.forEach((file, column) => {
          const button = element("button", { type: "button", tabIndex: -1 });
          button.dataset.square = file + rank;
          button.dataset.shade = (row + column) % 2 ? "dark" : "light";
          button.addEventListener("click", () => onPick(file + rank));
          button.addEventListener("focus", () => this.#rove(button));
          button.addEventListener("keydown", (event) => this.#steer(event, row, column));
          this.#squares.set(file + rank, button);
          grid.append(button);
        }),
      );
      grid.firstChild.tabIndex = 0;
      const labels = (className, texts) =>
        element("div", { className, ariaHidden: "true" }, ...texts.map((text) => element("span", {}, text)));
      this.node = element(
        "div",
        { className: "dc-board dc-play", role: "group", ariaLabel: "Board. Arrow keys move, Enter picks." },
        labels("dc-play__ranks", ranks),
        grid,
        labels("dc-play__files", files),
      );
    }

    /** The name of the square under a point of the window, if there is one. */
    squareAt(x, y) {
      return document.elementFromPoint(x, y)?.closest("[data-square]")?.dataset.square;
    }

    focus(square) {
      this.#squares.get(square).focus({ preventScroll: true });
    }

    /** `marks` maps each kind of mark to its squares and to the words that stand for it. */
    draw(pieces, marks) {
      for (const [square, button] of this.#squares) {
        const letter = pieces[square];
        const kind = letter?.toUpperCase();
        const white = letter === kind;
        const own = Object.entries(marks).filter(([, { squares }]) => squares.includes(square));
        button.className = [...own.map(([mark]) => `dc-mark--${mark}`), letter ? "dc-mark--piece" : ""].join(" ");
        const piece = letter && `${white ? "white" : "black"} ${this.#names[kind]}`;
        button.ariaLabel = [square, piece, ...own.map(([, { words }]) => words)].filter(Boolean).join(", ");
        const src = letter ? new URL(`pieces/${white ? "w" : "b"}${kind}.svg`, root).href : undefined;
        if (src !== button.firstChild?.src) {
          button.replaceChildren(...(src ? [element("img", { src, alt: "", draggable: false })] : []));
        }
      }
    }

    #rove(focused) {
      for (const button of this.#squares.values()) button.tabIndex = button === focused ? 0 : -1;
    }

    #steer(event, row, column) {
      const to = {
        ArrowUp: [row - 1, column],
        ArrowDown: [row + 1, column],
        ArrowLeft: [row, column - 1],
        ArrowRight: [row, column + 1],
        Home: [row, 0],
        End: [row, 7],
      }[event.key];
      if (!to || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      if (to.every((at) => at >= 0 && at < 8)) [...this.#squares.values()][to[0] * 8 + to[1]].focus();
    }
  };
})();
