// The question in hand: a position, perhaps a turn, and the engine's latest answer to them.
import { ask } from "../../backend/api.js";
import { blankDraft, Session } from "../../model/session.js";
import { startSetup } from "../../model/setup.js";
import { sketch } from "./sketch.js";

/** Dice stay as they were chosen through a pasted FEN, and through a game that has none. */
class AskingSession extends Session {
  canUndo = false;
  #dice = [];

  edit(changes, kind) {
    const [{ games }, was, { setup }] = [this.library, this.draft.setup, changes];
    if (games[was.variant].hasDice) this.#dice = was.dice;
    const hasLostDice = kind === "dfen" || setup?.variant !== was.variant;
    if (setup && hasLostDice && games[setup.variant].hasDice && !setup.dice.length)
      return super.edit({ ...changes, setup: { ...setup, dice: this.#dice } }, kind);
    super.edit(changes, kind);
  }
}

export class Question {
  /** Moves as text: "" is a pass, and null that nothing is being tried. */
  turn;
  /** What was asked, with the engine's reply or else a `failure`. */
  #answer = {};
  /** The scenarios that are most like the question, once they are known. */
  nearest = null;
  /** What is wrong with the position in the address, and what reading it dropped. */
  misread = null;
  warnings = [];
  /** Whether the box above the board holds text that is no position. */
  hasBadText = false;
  onchange = () => {};
  #setup;
  #isReading = false;
  #isAsking = false;
  #isFinding = false;

  constructor(library, address) {
    const named = address.get("variant");
    const variant = Object.hasOwn(library.games, named) ? named : library.start.variant;
    const dfen = address.get("dfen");
    this.turn = address.get("turn")?.replaceAll("_", " ") ?? null;
    this.#setup = (dfen && sketch({ dfen, variant })) || startSetup(library, variant);
    this.session = new AskingSession(library, blankDraft(this.#setup), ask);
    this.session.onchange = () => this.#follow();
    this.written = dfen;
  }

  get setup() {
    return this.session.draft.setup;
  }

  /** The reply for this very question, or null while that is on its way. */
  get answer() {
    return this.#answer.setup === this.setup && this.#answer.turn === this.turn
      ? this.#answer
      : null;
  }

  /** The latest reply about this position, whichever turn it was for. */
  get lastAnswer() {
    return this.#answer.setup === this.setup ? this.#answer : null;
  }

  async open() {
    if (this.written) await this.#read(this.written);
    if (this.misread) return this.onchange();
    this.#ask();
    this.session.describe().catch(() => {}); // `failure` says it
  }

  try(turn, hasBadText = false) {
    [this.turn, this.hasBadText] = [turn, hasBadText];
    this.onchange();
    this.#ask();
  }

  /** Takes what was read from the box above the board, whose position the session already has. */
  pasted({ problem, turn }) {
    this.try(turn ?? this.turn, Boolean(problem));
  }

  retry() {
    this.#answer = {};
    this.onchange();
    return this.written ? this.open() : this.#ask();
  }

  /** Whatever was changed on the sketch meanwhile is laid over the engine's reading. */
  async #read(dfen) {
    const sketched = this.setup;
    [this.#isReading, this.misread] = [true, null];
    const reply = await ask("read-question", { dfen, variant: sketched.variant }).catch(
      (error) => {
        if (this.setup === sketched) this.misread = error;
      },
    );
    this.#isReading = false;
    if (!reply) return;
    const changed = Object.entries(this.setup).filter(([name, now]) => now !== sketched[name]);
    const setup = { ...reply.setup, ...Object.fromEntries(changed) };
    [this.warnings, this.written, this.#setup] = [reply.warnings, null, setup];
    this.turn ??= reply.turn ?? null;
    this.session.edit({ setup });
    this.#setup = this.setup; // the sketch stays if it was right
  }

  #follow() {
    if (this.setup !== this.#setup && !this.#isReading) {
      if (this.setup.pieces !== this.#setup.pieces || this.setup.side !== this.#setup.side)
        this.turn = null; // other dice are a fair question about the same turn
      [this.misread, this.written, this.warnings, this.hasBadText] = [null, null, [], false];
    }
    this.#setup = this.setup;
    this.onchange();
    this.#ask();
  }

  /** One request at a time, so quick hands leave no queue of questions that nobody wants now. */
  async #ask() {
    if (this.#isAsking || this.#isReading || this.misread) return;
    this.#isAsking = true;
    while (!this.answer) {
      const { setup, turn } = this;
      const reply = await ask("ask", { setup, turn }).catch((failure) => ({ failure }));
      [this.#answer, this.nearest] = [{ ...reply, setup, turn }, null];
      this.onchange();
    }
    this.#isAsking = false;
    this.#findNearest();
  }

  /** This is slow on a large site, so the next question does not wait for it. */
  async #findNearest() {
    if (this.#isFinding) return;
    this.#isFinding = true;
    while (this.answer?.moves && !this.nearest) {
      const { answer } = this;
      const { setup, tried, moves } = answer;
      const rule = (tried ?? moves.forbidden[0])?.rule.id;
      const reply = await ask("nearest", { setup, rule }).catch((failure) => ({ failure }));
      if (answer === this.answer) this.nearest = reply;
      this.onchange();
    }
    this.#isFinding = false;
  }
}
