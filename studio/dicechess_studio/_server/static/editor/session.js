// The work in hand: a draft, its history, and what the server makes of its position.
import { ask } from "../common/api.js";
import { NO_ANSWER } from "./answer.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export const blankDraft = (setup) => ({
  title: "",
  description: "",
  tags: [],
  setup,
  answer: NO_ANSWER,
});

export class Session {
  /** The scenario as it stands in its file, or null for one that was never saved. */
  stored = null;
  /** Where a save goes: a suite's key, or else the title of a new suite. */
  destination = { suite: "", newSuite: "" };
  /** The server's view of a setup: its dfen, choices and duplicates, or else a problem. */
  position = {};
  onchange = () => {};
  #past = [];
  #future = [];
  #lastKind;
  #baseline;
  #described = {};

  constructor(library, draft) {
    this.library = library;
    this.draft = this.#baseline = draft;
  }

  get dirty() {
    return (
      !same(this.draft, this.#baseline) ||
      Boolean(this.stored && this.stored.suite !== this.destination.suite)
    );
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Edits of one `kind` in a row, such as keystrokes in a box, are undone together. */
  edit(changes, kind) {
    const draft = { ...this.draft, ...changes };
    if (same(draft, this.draft)) return;
    if (!kind || kind !== this.#lastKind) this.#past.push(this.draft);
    this.#future = [];
    this.#become(draft, kind);
  }

  editSetup(changes, kind) {
    this.edit({ setup: { ...this.draft.setup, ...changes } }, kind);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.draft);
    this.#become(from.pop());
  }

  /** Notes that `draft` is now in a file. Whatever was typed during the save stays. */
  savedAs(stored, draft) {
    this.stored = stored;
    this.destination = { suite: stored.suite, newSuite: "" };
    this.#baseline = draft;
    this.onchange();
  }

  /** Turns to another scenario, leaving this one's history behind. */
  open(stored) {
    [this.#past, this.#future] = [[], []];
    this.draft = stored.draft;
    this.savedAs(stored, stored.draft);
    this.#become(stored.draft);
  }

  /** The scenario has been deleted, so leaving it behind loses nothing that is wanted. */
  forget() {
    [this.stored, this.#baseline] = [null, this.draft];
    this.onchange();
  }

  /** Goes on with a copy that is in no file yet. */
  detach(changes) {
    this.stored = this.#baseline = null;
    [this.#past, this.#future] = [[], []];
    this.#become({ ...this.draft, ...changes });
  }

  #become(draft, kind) {
    this.draft = draft;
    this.#lastKind = kind;
    this.onchange();
    this.describe();
  }

  /** Resolves once `position` has caught up with the draft. */
  describe() {
    const { setup } = this.draft;
    if (setup !== this.#described.setup) this.#described = { setup, done: this.#ask(setup) };
    return this.#described.done;
  }

  async #ask(setup) {
    const position = await ask("position", { setup }).catch((error) => {
      this.#described = {}; // so that the next edit asks again
      throw error;
    });
    if (setup !== this.draft.setup) return;
    this.position = { ...position, setup };
    this.onchange();
  }
}
