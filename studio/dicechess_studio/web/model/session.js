// The work in the editor: a draft, its undo history, and how it relates to the stored scenario.
/** @import { Answer, Ask, Draft, Library, Setup, StoredScenario } from "./types.js" */
/** @typedef {{ value: unknown, place: number, words: string }} LooseInput `place` is its step. */
import { editedByHand, hasAnswer, NO_ANSWER } from "./answer.js";
import { editedSetup, samePosition } from "./setup.js";
import { UndoHistory } from "./undo.js";
import { equal, including, refTo, withKey } from "./values.js";

const DEFAULT_SUITE = "My scenarios";

/** @type {(setup: Setup) => Draft} */
export const blankDraft = (setup) => ({
  title: "",
  description: "",
  tags: [],
  setup,
  answer: NO_ANSWER,
});

/** Where a new scenario goes: the suite last saved to, if it is still there, or else the default.
 * @type {(library: Library, lastSuite: string | null) => Session["destination"]} */
export function defaultDestination({ suites }, lastSuite) {
  const suite =
    suites.find(({ key }) => key === lastSuite) ??
    suites.find(({ title }) => title === DEFAULT_SUITE);
  return { suite: suite?.key ?? "", newSuite: suite ? "" : DEFAULT_SUITE };
}

export class Session {
  /** The scenario in its file, or null if it was never saved. @type {StoredScenario | null} */
  stored = null;
  /** What someone else has done to the stored scenario. @type {"changed" | "removed" | null} */
  elsewhere = null;
  /** Where a save goes: a suite's key, or else the title of a new suite. */
  destination = { suite: "", newSuite: "" };
  /** Python's description of `position.setup`, which lags behind the draft's setup.
   * @type {{ setup?: Setup, dfen?: string, choices?: { enPassant: string[] } }} */
  position = {};
  /** Input that is not in the answer yet, by name. @type {Record<string, LooseInput>} */
  loose = {};
  /** The fields for which the user has seen a different answer by the engine.
   * @type {{ setup?: Setup, fields: string[] }} */
  revealed = { fields: [] };
  saving = false;
  /** Whether the page offers to undo edits. */
  canUndo = true;
  onchange = () => {};
  /** @type {UndoHistory<Draft>} */
  history = new UndoHistory();
  /** @type {Setup | null} */
  #described = null;
  #saveMayHaveWorked = false;
  #ask;

  /** @param {Library} library @param {Draft} draft @param {Ask} ask */
  constructor(library, draft, ask) {
    this.library = library;
    this.draft = draft;
    /** The draft that the edits started from. @type {Draft | null} */
    this.base = draft;
    this.#ask = ask;
  }

  get #isEdited() {
    const isMoved = this.stored !== null && this.stored.suite !== this.destination.suite;
    return isMoved || !equal(this.draft, this.base);
  }

  get dirty() {
    return this.#isEdited || this.elsewhere === "removed";
  }

  /** Whether leaving the page would lose anything that the user did. */
  get hasWork() {
    return this.#isEdited || Object.keys(this.loose).length > 0;
  }

  /** The fields to assign to another session so that it can carry on. */
  get work() {
    const { draft, base, stored, destination, loose, revealed } = this;
    return { draft, base, stored, destination, loose, revealed };
  }

  /** @param {Partial<Draft>} changes @param {string} [kind] */
  edit(changes, kind) {
    const draft = { ...this.draft, ...changes };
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
    const { answer, setup } = this.draft;
    this.edit({ answer: editedByHand(answer, changes, this.#revealedIn(setup)) }, kind);
  }

  /** Clearing everything that an answer has starts a new one, which has no credits yet. */
  clearMoves() {
    const noMoves = { expectedMoves: null };
    if (hasAnswer({ ...this.draft.answer, ...noMoves })) this.expect(noMoves);
    else this.edit({ answer: NO_ANSWER });
  }

  undo = () => this.#show(this.history.undo(this.draft));
  redo = () => this.#show(this.history.redo(this.draft));

  /** The user has seen the engine's answer. @param {Setup} setup @param {string[]} fields */
  reveal(setup, fields) {
    this.revealed = { setup, fields: including(this.#revealedIn(setup), ...fields) };
  }

  /** @param {Setup} setup */
  #revealedIn(setup) {
    const { setup: seen, fields } = this.revealed;
    return seen && samePosition(seen, setup) ? fields : [];
  }

  /** Takes the engine's answer, or `only` one point. Resolves to false if an edit came first.
   * @param {{ field: string, subject: string }} [only] */
  async acceptEngine(only) {
    const { draft } = this;
    const { answer } = await this.#ask("correct", { draft, only });
    if (!hasAnswer(draft.answer)) this.reveal(draft.setup, ["expectedMoves"]);
    const isCurrent = draft.setup === this.draft.setup && draft.answer === this.draft.answer;
    if (isCurrent) this.edit({ answer });
    return isCurrent;
  }

  /** Keeps loose input, or drops it. @param {string} name @param {LooseInput | null} input */
  hold(name, input) {
    this.loose = withKey(this.loose, name, input || null);
    this.onchange();
  }

  /** Starts a new history on a stored scenario. @param {StoredScenario} stored */
  open(stored) {
    this.#link(stored, stored.draft);
    this.history = new UndoHistory();
    this.#show(stored.draft);
  }

  /** Carries on with a copy that is in no file. @param {Partial<Draft>} changes */
  detach(changes) {
    this.#link(null, null);
    this.#described = null; // the original now counts as a duplicate
    this.history = new UndoHistory();
    this.#show({ ...this.draft, ...changes });
  }

  /** Carries on with the mirror of a stored scenario. Resolves to false if an edit came first.
   * @param {StoredScenario} stored */
  async mirror(stored) {
    const { draft, loose } = this;
    const reply = await this.#ask("mirror", refTo(stored));
    const isCurrent = draft === this.draft && loose === this.loose;
    if (isCurrent) this.detach(reply.draft);
    return isCurrent;
  }

  /**
   * Saves over `origin`, or as a new scenario if that is null. Settling a conflict passes another
   * draft and base. Whatever the user types during the save stays in the editor.
   * @param {StoredScenario | null} origin
   * @returns {Promise<StoredScenario>}
   */
  async save(origin, draft = this.draft, base = this.base) {
    const shown = this.draft;
    const body = { draft, base, again: this.#saveMayHaveWorked, ...this.destination };
    const stored = await this.#write("save", origin, body).catch((error) => {
      this.#saveMayHaveWorked ||= error.status === 0 || error.status >= 500;
      if (error.status === 409) this.elsewhere = error.details.theirs ? "changed" : "removed";
      this.onchange();
      throw error;
    });
    this.#saveMayHaveWorked = false;
    if (shown === this.draft && (stored.merged || draft !== shown)) this.open(stored);
    else this.#link(stored, shown);
    this.onchange();
    return stored;
  }

  /** The draft stays, in case it is wanted again, but no longer counts as unsaved work. */
  async delete() {
    await this.#write("delete", this.stored).finally(() => this.onchange());
    this.#link(null, this.draft);
    this.onchange();
  }

  /**
   * Reads the stored scenario again. A newer one replaces the draft only if that loses no work.
   * @returns {Promise<"reloaded" | "removed" | "interrupted" | undefined>} What is new.
   */
  async follow() {
    const { stored } = this;
    if (!stored) return;
    const fresh = await this.#ask("scenario", refTo(stored)).catch((error) => {
      if (error.status !== 404) throw error;
    });
    if (stored !== this.stored || this.saving) return "interrupted";
    const isChanged = fresh && fresh.revision !== stored.revision;
    if (isChanged && !this.hasWork) {
      this.open(fresh);
      return "reloaded";
    }
    const isNewlyRemoved = !fresh && this.elsewhere !== "removed";
    Object.assign(stored, isChanged ? { reviewState: fresh.reviewState } : fresh);
    this.elsewhere = isChanged ? "changed" : fresh ? null : "removed";
    this.onchange();
    if (isNewlyRemoved) return "removed";
  }

  /** Brings `position` up to date with the draft. */
  async describe() {
    const { setup } = this.draft;
    if (setup === this.#described) return;
    this.#described = setup;
    const position = await this.#ask("position", { setup }).catch((error) => {
      this.#described = null; // so that the next edit asks again
      throw error;
    });
    if (setup !== this.draft.setup) return;
    this.position = { ...position, setup };
    this.onchange();
  }

  /** @param {string} operation @param {StoredScenario | null} stored */
  #write(operation, stored, body = {}) {
    const origin = stored && { ...refTo(stored), revision: stored.revision };
    this.saving = true;
    this.onchange();
    return this.#ask(operation, { origin, ...body }).finally(() => (this.saving = false));
  }

  /** @param {StoredScenario | null} stored @param {Draft | null} base */
  #link(stored, base) {
    [this.stored, this.base, this.elsewhere] = [stored, base, null];
    if (stored) this.destination = { suite: stored.suite, newSuite: "" };
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.draft = draft;
    this.onchange();
    this.describe();
  }
}
