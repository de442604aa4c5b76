// The work in hand: a draft, its history, and what the server makes of its position.
import { ask } from "../../backend/api.js";
import { byHand, hasAnswer, including, NO_ANSWER } from "./answer.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** A setup without its clocks, and whatever the order in which it was put together. */
const essence = ({ variant, pieces, side, castling, enPassant, dice }) => [
  variant,
  side,
  ...[Object.entries(pieces), castling, enPassant, dice].map((list) => list.toSorted()),
];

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
  /** "changed" or "removed", once that has happened to the stored scenario in its file. */
  elsewhere = null;
  /** What was typed or played but not added, by name: { value, place, words }. */
  loose = {};
  /** The expectations to which Compare has shown the engine's other answer, and their setup. */
  revealed = { fields: [] };
  saving = false;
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

  /** The draft that the edits started from. */
  get base() {
    return this.#baseline;
  }

  get dirty() {
    return this.#edited || this.elsewhere === "removed";
  }

  /** Whether leaving would lose anything that the expert did. */
  get hasWork() {
    return this.#edited || Object.keys(this.loose).length > 0;
  }

  /** All that another page needs to carry on. */
  get work() {
    const { draft, base, stored, destination, loose, revealed } = this;
    return { draft, base, stored, destination, loose, revealed };
  }

  resume({ base, ...work }) {
    Object.assign(this, work);
    this.#baseline = base;
  }

  get #edited() {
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
    const setup = { ...this.draft.setup, ...changes };
    // A void right or target that has been unticked is an ordinary one from then on.
    setup.void = setup.void?.filter((wish) =>
      [...setup.castling, ...setup.enPassant].includes(wish),
    );
    if (!setup.void?.length) delete setup.void;
    this.edit({ setup }, kind);
  }

  /** Changes the answer by hand, and notes it if that follows a sight of the engine's. */
  expect(changes, kind) {
    const { answer: was, setup } = this.draft;
    const answer = byHand(was, changes);
    const follows = (name) => name in changes && !same(changes[name], was[name]);
    const isCorrection =
      this.#revealedIn(setup).some(follows) && hasAnswer(answer) && answer.answerSource !== "engine";
    this.edit({ answer: isCorrection ? { ...answer, correctedAfterEngine: true } : answer }, kind);
  }

  reveal(setup, fields) {
    this.revealed = { setup, fields: including(this.#revealedIn(setup), ...fields) };
  }

  #revealedIn(setup) {
    const { setup: seen, fields } = this.revealed;
    return seen && same(essence(seen), essence(setup)) ? fields : [];
  }

  /** Keeps a loose end, or without one lets go of it. */
  hold(name, end) {
    this.loose = { ...this.loose, [name]: end };
    if (!end) delete this.loose[name];
    this.onchange();
  }

  /** Takes in what the file now says of the stored scenario. */
  learn(news, elsewhere) {
    Object.assign(this.stored, news);
    this.elsewhere = elsewhere;
    this.onchange();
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
    [this.stored, this.elsewhere] = [stored, null];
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
    [this.stored, this.elsewhere, this.#baseline] = [null, null, this.draft];
    this.onchange();
  }

  /** Goes on with a copy that is in no file yet. */
  detach(changes) {
    this.stored = this.elsewhere = this.#baseline = null;
    this.#described = {}; // the original is a duplicate now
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
