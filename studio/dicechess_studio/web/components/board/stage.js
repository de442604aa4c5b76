// The board with a strip above and below it. It can set its scene aside to replay a turn.
import { ask } from "../../backend/api.js";
import { el, fill, iconButton, refill, repeating } from "../dom.js";
import { isClassic, SIDES } from "../words.js";
import { rolledDice } from "../dice/dice.js";
import { Board } from "./board.js";

const PACE_MS = 700;

export class Stage {
  board = new Board();
  flipped = false;
  /** Turns of the scene's setup that are already acted out, and need not be asked for. */
  prepared = {};
  #scene;
  #replay = null;
  #timer;
  #singledOut = null;
  #roll = el("div.roll");
  #moves = el("p");
  #controls = el(
    "div.replay",
    { role: "group", "aria-label": "Replay" },
    repeating(iconButton("back", "Previous move", () => this.#goTo(this.#replay.at - 1))),
    this.#moves,
    repeating(iconButton("forward", "Next move", () => this.#goTo(this.#replay.at + 1))),
    iconButton("close", "End the replay", () => this.endReplay()),
  );
  #above = el("div.strip");
  #below = el("div.strip");
  root = el("div.stage", {}, this.#above, this.board.root, this.#below);

  /** A scene has a setup, and may have pieces, spent dice, marks, selected, hands, above and below. */
  show(scene) {
    if (scene.setup !== this.#scene?.setup) this.#stop();
    this.#singledOut = null;
    this.#scene = scene;
    this.#draw();
  }

  get setup() {
    return this.#scene.setup;
  }

  flip() {
    this.flipped = !this.flipped;
    this.#draw();
  }

  /**
   * `about` may have a `caption`, the stored `result` to end on, and the turn as `acted` out from
   * a `setup` with other dice.
   */
  async replay(turn, tone = "legal", about = {}) {
    const { setup } = this.#scene;
    const acted = about.acted ?? this.prepared[turn] ?? (await ask("act-out", { setup, turn }));
    if (setup !== this.#scene.setup) return;
    this.#replay = { ...acted, ...about, tone, at: 0 };
    this.root.scrollIntoView({ block: "nearest", behavior: "smooth" });
    this.#goTo(0, true);
  }

  endReplay() {
    this.#stop();
    if (this.#scene) this.#draw();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#replay = null;
  }

  #goTo(at, onward = false) {
    const { moves, at: was } = this.#replay;
    if (at < 0 || at > moves.length) return;
    clearTimeout(this.#timer);
    this.#replay.at = at;
    this.#draw();
    if (at === was + 1) this.board.slide(moves[was]);
    if (onward)
      this.#timer = setTimeout(() => this.#goTo(at + 1, true), at ? PACE_MS : PACE_MS / 2);
  }

  #replayScene() {
    const { frames, moves, tone, at, result, setup = this.#scene.setup } = this.#replay;
    const ending = at === moves.length && result;
    const caption = ending ? "The stored result" : this.#replay.caption;
    fill(
      this.#moves,
      caption && el("small", {}, caption),
      moves.length
        ? moves.map((move, i) => el(i < at ? "code.played" : "code", {}, move))
        : "A pass",
    );
    const marks = moves.slice(0, at).map((move) => ({ move, tone }));
    return {
      setup,
      ...frames[at],
      ...(ending && { pieces: result.setup.pieces, targets: result.setup.enPassant }),
      ...(ending && { changed: result.changed, astray: result.astray }),
      marks,
      hands: { tap: () => this.endReplay() },
      below: this.#controls,
    };
  }

  /** Where the board is only looked at, tapping a piece shows its moves alone. */
  #singleOut(square) {
    const hasMoves = this.#scene.marks?.some(({ move }) => move.startsWith(square));
    this.#singledOut = hasMoves && square !== this.#singledOut ? square : null;
    this.#draw();
  }

  #draw() {
    const scene = this.#replay ? this.#replayScene() : this.#scene;
    const {
      setup,
      spent = [],
      hands = { tap: (square) => this.#singleOut(square) },
      above = this.#roll,
      below,
    } = scene;
    refill(this.#roll, [setup.variant, setup.side, setup.dice, spent], () => [
      el("p.mover", {}, el(`i.side.${setup.side}`), `${SIDES[setup.side]} to move`),
      isClassic(setup) ? el("p.quiet", {}, "Classical chess") : rolledDice(setup, spent),
    ]);
    const strips = scene.turnsWithBoard && this.flipped ? [below, above] : [above, below];
    [this.#above, this.#below].forEach(
      (strip, i) => strip.firstChild === strips[i] || fill(strip, strips[i]),
    );
    this.board.hands = hands;
    this.board.show({
      pieces: setup.pieces,
      targets: setup.enPassant,
      selected: this.#singledOut,
      ...scene,
      flipped: this.flipped,
    });
  }
}
