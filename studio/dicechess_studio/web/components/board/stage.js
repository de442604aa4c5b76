// The board with a strip above and below it. It can set its scene aside to replay a turn.
import { ask } from "../../backend/api.js";
import { el, fill, iconButton, refill, repeating } from "../dom.js";
import { moveNames } from "../move-names.js";
import { isClassic, SIDES } from "../words.js";
import { rolledDice } from "../dice/dice.js";

export class Stage {
  board = new DiceChessBoard();
  flipped = false;
  /** The steps of turns of the scene's setup that need not be asked for. */
  prepared = {};
  #scene;
  #replay = null;
  #singledOut = null;
  #roll = el("div.roll");
  #moves = el("p");
  #controls = el(
    "div.replay",
    { role: "group", "aria-label": "Replay" },
    repeating(iconButton("back", "Previous move", () => this.#step(-1))),
    this.#moves,
    repeating(iconButton("forward", "Next move", () => this.#step(1))),
    iconButton("close", "End the replay", () => this.endReplay()),
  );
  #above = el("div.strip");
  #below = el("div.strip");
  root = el("div.stage", {}, this.#above, this.board.root, this.#below);

  /** A scene has a setup, and may have pieces, spent dice, marks, selected, handlers, above and below. */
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

  /** `about` may have a `caption`, the stored `result` to end on, and other `dice` to play with. */
  async replay(turn, tone = "legal", about = {}) {
    const { setup } = this.#scene;
    const steps = this.prepared[turn] ?? (await ask("act-out", { setup, turn })).steps;
    if (setup !== this.#scene.setup) return;
    this.#stop();
    const start = { ...setup, dice: about.dice ?? setup.dice };
    const player = new DiceChessPlayer(start, this.board, () => this.#draw());
    this.#replay = { ...about, tone, start, player };
    this.root.scrollIntoView({ block: "nearest", behavior: "smooth" });
    player.autoplay(steps);
  }

  endReplay() {
    this.#stop();
    if (this.#scene) this.#draw();
  }

  #stop() {
    this.#replay?.player.stop();
    this.#replay = null;
  }

  #step(by) {
    this.#replay.player.goTo(this.#replay.player.at + by);
  }

  #replayScene() {
    const { player, tone, start, result } = this.#replay;
    const { steps, at } = player;
    const ending = at === steps.length && result;
    const caption = ending ? "The stored result" : this.#replay.caption;
    const moves = moveNames(steps.map(({ move }) => move)).map((name, i) =>
      el(i < at ? "code.played" : "code", {}, name),
    );
    fill(this.#moves, caption && el("small", {}, caption), moves.length ? moves : "A pass");
    return {
      setup: start,
      ...player.frame,
      ...(ending && { pieces: result.setup.pieces, targets: result.setup.enPassant }),
      ...(ending && { changed: result.changed, astray: result.astray }),
      marks: player.played.map(({ move }) => ({ move, tone })),
      handlers: { tap: () => this.endReplay() },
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
      handlers = { tap: (square) => this.#singleOut(square) },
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
    this.board.handlers = handlers;
    this.board.show({
      pieces: setup.pieces,
      targets: setup.enPassant,
      selected: this.#singledOut,
      ...scene,
      flipped: this.flipped,
    });
  }
}
