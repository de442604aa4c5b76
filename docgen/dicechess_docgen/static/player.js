// The one turn player, for the catalog's cards and the studio's pages. A turn is a list of steps
// that Python worked out (see `Step` in dicechess.algebraic), so there are no rules here.
// A classic script, like board.js.
/* exported DiceChessPlayer */
"use strict";

/**
 * @typedef {object} Step
 * @property {string} move In UCI.
 * @property {string} [san] Its algebraic name.
 * @property {Pieces} changes The new piece on each square that changes, or "" if it is emptied.
 * @property {number[]} spends The die face of each piece that moves.
 * @typedef {[string, string, Pieces, number[]]} NamedStep A step in a table: its name, and the rest.
 * @typedef {{pieces: Pieces, dice: number[]}} TurnStart
 */

class DiceChessPlayer {
  static #PACE_MS = 700;

  /** The steps being followed. They go on past `at` after a step back. @type {Step[]} */
  steps = [];
  at = 0;
  #start;
  #board;
  #draw;
  #timer = 0;

  /**
   * @param {TurnStart} start
   * @param {{slide(move: string): void}} board
   * @param {() => void} draw Shows the `frame` on the board.
   */
  constructor(start, board, draw) {
    this.#start = start;
    this.#board = board;
    this.#draw = draw;
  }

  /** @param {NamedStep} row @returns {Step} */
  static step([san, move, changes, spends]) {
    return { san, move, changes, spends };
  }

  /**
   * The pieces after some steps, and the indexes of the dice that those spent.
   * @param {TurnStart} start
   * @param {Step[]} steps
   */
  static frameAfter({ pieces, dice }, steps) {
    /** @type {Pieces} */
    const squares = Object.assign({}, pieces, ...steps.map(({ changes }) => changes));
    /** @type {number[]} */
    const spent = [];
    for (const face of steps.flatMap(({ spends }) => spends)) {
      const index = dice.findIndex((die, at) => die === face && !spent.includes(at));
      if (index >= 0) spent.push(index);
    }
    return { pieces: Object.fromEntries(Object.entries(squares).filter(([, piece]) => piece)), spent };
  }

  get played() {
    return this.steps.slice(0, this.at);
  }

  get frame() {
    return DiceChessPlayer.frameAfter(this.#start, this.played);
  }

  /** Shows the board after `at` steps, if there are so many. @param {number} at */
  goTo(at, steps = this.steps) {
    if (at < 0 || at > steps.length) return;
    this.stop();
    const isOneOn = at === this.at + 1;
    [this.steps, this.at] = [steps, at];
    this.#draw();
    if (isOneOn) this.#board.slide(steps[at - 1].move);
  }

  /** Plays a step next. If it was next anyway, the later ones are kept. @param {Step} step */
  play(step) {
    this.goTo(this.at + 1, this.steps[this.at] === step ? this.steps : [...this.played, step]);
  }

  /** Plays a turn from its start, until it ends or the user takes over. @param {Step[]} steps */
  autoplay(steps, at = 0) {
    this.goTo(at, steps);
    const pause = DiceChessPlayer.#PACE_MS / (at ? 1 : 2);
    if (at < steps.length) this.#timer = setTimeout(() => this.autoplay(steps, at + 1), pause);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
