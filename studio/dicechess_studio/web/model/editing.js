// A draft and its undo history. How it is saved is in session.js.
/** @import { Answer, Ask, Draft, Library, Setup } from "./types.js" */
/** @import { Seen } from "./corrections.js" */
/** @typedef {{ value: unknown, place: number, words: string }} LooseInput `place` is its step. */
import { editedByHand, hasAnswer, NO_ANSWER } from "./answer.js";
import { credited, withSeen } from "./corrections.js";
import { editedSetup } from "./setup.js";
import { UndoHistory } from "./undo.js";
import { equal, withKey } from "./values.js";

export class Editing {
  /** Python's description of `position.setup`, which lags behind the draft's setup.
   * @type {{ setup?: Setup, dfen?: string, choices?: { enPassant: string[] } }} */
  position = {};
  /** Input that is not in the answer yet, by name. @type {Record<string, LooseInput>} */
  loose = {};
  /** Where the user has seen the engine give a different answer. @type {Seen[]} */
  seen = [];
  /** The draft that this unsaved one was copied from. @type {Draft | null} */
  copyOf = null;
  /** Whether the page offers to undo edits. */
  canUndo = true;
  onchange = () => {};
  /** @type {UndoHistory<Draft>} */
  history = new UndoHistory();
  /** @type {Setup | null} */
  #described = null;

  /** @param {Library} library @param {Draft} draft @param {Ask} ask */
  constructor(library, draft, ask) {
    this.library = library;
    this.draft = draft;
    /** The draft that the edits started from. @type {Draft | null} */
    this.base = draft;
    this.ask = ask;
  }

  /** @param {Partial<Draft>} changes @param {string} [kind] */
  edit(changes, kind) {
    const draft = credited(this.draft, { ...this.draft, ...changes }, this);
    if (equal(draft, this.draft)) return;
    this.history.record(this.draft, kind);
    this.#show(draft);
  }

  /** @param {Partial<Setup>} changes @param {string} [kind] */
  editSetup(changes, kind) {
    this.edit({ setup: editedSetup(this.draft.setup, changes) }, kind);
  }

  /** Edits the answer by hand. @param {Partial<Answer>} changes @param {string} [kind] */
  expect(changes, kind) {
    this.edit({ answer: editedByHand(this.draft.answer, changes) }, kind);
  }

  /** Clearing everything that an answer has starts a new one, which has no credits yet. */
  clearMoves() {
    const noMoves = { expectedMoves: null };
    if (hasAnswer({ ...this.draft.answer, ...noMoves })) this.expect(noMoves);
    else this.edit({ answer: NO_ANSWER });
  }

  undo = () => this.#show(credited(this.draft, this.history.undo(this.draft), this));
  redo = () => this.#show(credited(this.draft, this.history.redo(this.draft), this));

  /** The user has seen the engine differ from a draft. @param {Draft} draft @param {string[]} fields */
  reveal(draft, fields) {
    this.seen = withSeen(this.seen, draft, fields);
  }

  /** Takes the engine's answer, or `only` one point. Resolves to false if an edit came first.
   * @param {{ field: string, subject: string }} [only] */
  async acceptEngine(only) {
    const { draft } = this;
    const { answer } = await this.ask("correct", { draft, only });
    if (!hasAnswer(draft.answer)) this.reveal(draft, ["expectedMoves"]);
    const isCurrent = draft.setup === this.draft.setup && draft.answer === this.draft.answer;
    if (isCurrent) this.edit({ answer });
    return isCurrent;
  }

  /** Keeps loose input, or drops it. @param {string} name @param {LooseInput | null} input */
  hold(name, input) {
    this.loose = withKey(this.loose, name, input || null);
    this.onchange();
  }

  /** Starts a new history. @param {Draft} draft */
  begin(draft) {
    this.#described = null; // its duplicates may be others now
    this.history = new UndoHistory();
    this.#show(draft);
  }

  /** Brings `position` up to date with the draft. */
  async describe() {
    const { setup } = this.draft;
    if (setup === this.#described) return;
    this.#described = setup;
    const position = await this.ask("position", { setup }).catch((error) => {
      this.#described = null; // so that the next edit asks again
      throw error;
    });
    if (setup !== this.draft.setup) return;
    this.position = { ...position, setup };
    this.onchange();
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.draft = draft;
    this.onchange();
    this.describe();
  }
}
