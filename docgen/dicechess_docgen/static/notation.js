// Shows moves in algebraic notation or in UCI, as the reader last chose, in the catalog and the
// studio alike. Python supplies both names. A classic script, like board.js.
/* exported DiceChessNotation */
"use strict";

/**
 * @typedef {{uci: string, san: string}} NamedMoves
 * @typedef {(string | NamedMoves)[]} Wording A sentence, as `_view/move_names.py` gives it.
 */

class DiceChessNotation {
  static #KEY = "dicechess.notation";
  static isUci = false;

  static {
    this.#recall();
    addEventListener("storage", ({ key }) => key === this.#KEY && this.#recall());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#recall());
  }

  /** @param {NamedMoves} moves */
  static label({ uci, san }) {
    const label = Object.assign(document.createElement("span"), { className: "dc-move" });
    label.dataset.uci = uci;
    return this.rename(label, san);
  }

  /** @param {HTMLElement} label @param {string} san */
  static rename(label, san) {
    label.dataset.san = san;
    const text = (this.isUci && label.dataset.uci) || san;
    if (label.textContent !== text) label.textContent = text;
    return label;
  }

  /** @param {Wording} wording */
  static nodes(wording) {
    return wording.map((part) => (typeof part === "string" ? part : this.label(part)));
  }

  /** A button that switches every move on the page. */
  static newSwitch() {
    return Object.assign(document.createElement("button"), {
      type: "button",
      className: "dc-notation",
      textContent: "UCI",
      title: "Write moves as engines do: g1f3 for Nf3",
      ariaPressed: String(this.isUci),
      onclick: () => this.#toggle(),
    });
  }

  static #toggle() {
    this.#show(!this.isUci);
    try {
      localStorage.setItem(this.#KEY, this.isUci ? "uci" : "san");
    } catch {
      // With storage switched off, the choice lasts as long as the page.
    }
  }

  static #recall() {
    try {
      this.#show(localStorage.getItem(this.#KEY) === "uci");
    } catch {
      // Storage is switched off.
    }
  }

  /** @param {boolean} isUci */
  static #show(isUci) {
    if (isUci === this.isUci) return;
    this.isUci = isUci;
    for (const label of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".dc-move")))
      this.rename(label, label.dataset.san ?? label.textContent ?? "");
    for (const button of document.querySelectorAll(".dc-notation")) button.ariaPressed = String(isUci);
    dispatchEvent(new Event("dicechess-notation"));
  }
}
