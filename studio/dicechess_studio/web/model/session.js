// The work in the editor: a draft that is being edited, and how it relates to a stored scenario.
/** @import { Draft, Library, ScenarioRef, Setup, StoredScenario } from "./types.js" */
import { NO_ANSWER } from "./answer.js";
import { Editing } from "./editing.js";
import { equal, refTo, sameScenario } from "./values.js";
import { namesakesOf, newPlace, stillOthers } from "./whereabouts.js";

const DEFAULT_SUITE = "My scenarios";

/** Whether a write that failed may have been carried out. @param {{ status: number }} error */
const mayHaveWorked = ({ status }) => status === 0 || status >= 500;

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

export class Session extends Editing {
  /** The scenario in its file, or null if it was never saved. @type {StoredScenario | null} */
  stored = null;
  /** What someone else has done to the stored scenario. @type {"changed" | "removed" | null} */
  elsewhere = null;
  /** Where a save goes: a suite's key, or else the title of a new suite. */
  destination = { suite: "", newSuite: "" };
  /** Whether the draft began as a variation of the scenario saved before it. */
  isVariation = false;
  /** What it takes to put the scenario back into its file. @type {ScenarioRef | null} */
  deleted = null;
  /** The drafts of saves whose replies never came, and what had their title before.
   * @type {{ drafts: Draft[], others: ScenarioRef[] } | null} */
  unconfirmed = null;
  /** Scenarios that are like the stored one, but are not it. @type {ScenarioRef[] | null} */
  namesakes = null;
  saving = false;

  get #isEdited() {
    const isMoved = this.stored !== null && this.stored.suite !== this.destination.suite;
    return isMoved || !equal(this.draft, this.base);
  }

  get dirty() {
    return this.#isEdited || this.elsewhere === "removed";
  }

  /** Whether leaving the page would lose anything that the user did. */
  get hasWork() {
    return this.#isEdited || this.deleted !== null || Object.keys(this.loose).length > 0;
  }

  /** What another session needs to `resume` this one. */
  get work() {
    const { draft, base, stored, destination, loose, seen, copyOf, isVariation } = this;
    const { deleted, unconfirmed, namesakes } = this;
    const filing = { stored, destination, deleted, unconfirmed, namesakes };
    return { draft, base, loose, seen, copyOf, isVariation, ...filing };
  }

  /** Version 0.1.0 stored `revealed` in place of `seen`.
   * @param {Session["work"] & { revealed?: { setup?: Setup, fields: string[] } }} work */
  resume({ revealed, ...work }) {
    Object.assign(this, work);
    if (revealed?.setup) this.reveal({ ...this.draft, setup: revealed.setup }, revealed.fields);
    return this;
  }

  /** Starts a new history on a stored scenario. @param {StoredScenario} stored */
  open(stored) {
    this.#link(stored, stored.draft);
    this.begin(stored.draft);
  }

  /** Carries on with a copy that is in no file. @param {Partial<Draft>} changes */
  detach(changes) {
    this.#link(null, null);
    this.copyOf = { ...this.draft, ...changes };
    this.begin(this.copyOf);
  }

  /** Carries on with a new scenario that has this one's position, tags and suite. */
  vary() {
    const { setup, tags } = this.draft;
    const draft = { ...blankDraft(setup), tags };
    this.#link(null, draft);
    [this.seen, this.isVariation] = [[], true];
    this.begin(draft);
  }

  /** Carries on with the mirror of a stored scenario. Resolves to false if an edit came first.
   * @param {StoredScenario} stored */
  async mirror(stored) {
    const { draft, loose } = this;
    const reply = await this.ask("mirror", refTo(stored));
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
    const [shown, { unconfirmed }] = [this.draft, this];
    const others = unconfirmed?.others ?? this.#titled(draft.title);
    this.unconfirmed = { drafts: [...(unconfirmed?.drafts ?? []), draft], others };
    const body = { draft, base, unconfirmed, ...this.destination };
    const stored = await this.#write("save", origin, body).catch((error) => {
      if (!mayHaveWorked(error)) this.unconfirmed = unconfirmed;
      if (error.status === 409) this.elsewhere = error.details.theirs ? "changed" : "removed";
      this.onchange();
      throw error;
    });
    if (shown === this.draft && (stored.merged || draft !== shown)) this.open(stored);
    else this.#link(stored, shown);
    this.onchange();
    return stored;
  }

  /** @param {string} title */
  #titled(title) {
    const others = (this.library.scenarios ?? []).filter((one) => !sameScenario(one, this.stored));
    return others.filter((one) => one.title === title.trim()).map(refTo);
  }

  /** What undoes it is fetched and stored first, so that a lost reply or a reload loses nothing. */
  async delete() {
    const earlier = this.deleted;
    try {
      this.deleted = await this.#write("delete", this.stored, { rehearse: true });
      this.deleted = await this.#write("delete", this.stored);
    } catch (/** @type {any} */ error) {
      const wasDone = earlier && error.status === 409 && !error.details.theirs;
      if (!mayHaveWorked(error)) this.deleted = earlier;
      this.onchange();
      if (!wasDone) throw error;
    }
    this.#markDeleted();
  }

  #markDeleted() {
    [this.stored, this.elsewhere] = [null, null];
    this.begin(this.draft);
  }

  /** Puts the deleted scenario back as it was in its file. Edits of the draft stay unsaved. */
  async restore() {
    const { deleted, destination } = this;
    const stored = await this.#write("restore", null, { deleted }).finally(() => this.onchange());
    this.#link(stored, this.base);
    if (destination.suite !== deleted?.suite) this.destination = destination;
    this.onchange();
    return stored;
  }

  /**
   * Reads the stored scenario again. A newer one replaces the draft only if that loses no work.
   * @returns {Promise<"reloaded" | "moved" | "removed" | "interrupted" | undefined>} What is new.
   */
  async follow() {
    const { stored } = this;
    if (!stored) return;
    const fresh = (await this.#read(stored)) ?? (await this.#readInNewPlace(stored));
    if (stored !== this.stored || this.saving) return "interrupted";
    if (!fresh && this.deleted) return void this.#markDeleted();
    const isMoved = fresh && !sameScenario(fresh, stored);
    if (fresh) {
      if (this.destination.suite === stored.suite)
        this.destination = { suite: fresh.suite, newSuite: "" };
      Object.assign(stored, refTo(fresh));
      const known = this.namesakes ?? namesakesOf(this.library, stored);
      [this.namesakes, this.deleted] = [stillOthers(this.library, stored, known), null];
    }
    const isChanged = fresh && fresh.revision !== stored.revision;
    if (isChanged && !this.hasWork) {
      this.open(fresh);
      return "reloaded";
    }
    const isNewlyRemoved = !fresh && this.elsewhere !== "removed";
    Object.assign(stored, isChanged ? { reviewState: fresh.reviewState } : fresh);
    this.elsewhere = isChanged ? "changed" : fresh ? null : "removed";
    this.onchange();
    if (isMoved) return "moved";
    if (isNewlyRemoved) return "removed";
  }

  /** @param {ScenarioRef} scenario @returns {Promise<StoredScenario | undefined>} */
  #read(scenario) {
    return this.ask("scenario", refTo(scenario)).catch((error) => {
      if (error.status !== 404) throw error;
    });
  }

  /** @param {StoredScenario} stored */
  async #readInNewPlace(stored) {
    if (!this.namesakes || this.deleted) return;
    this.library = await this.ask("library");
    const place = newPlace(this.library, stored, this.namesakes);
    return place ? this.#read(place) : undefined;
  }

  /** @param {string} operation @param {StoredScenario | null} stored */
  #write(operation, stored, body = {}) {
    const origin = stored && { ...refTo(stored), revision: stored.revision };
    this.saving = true;
    this.onchange();
    return this.ask(operation, { origin, ...body }).finally(() => (this.saving = false));
  }

  /** @param {StoredScenario | null} stored @param {Draft | null} base */
  #link(stored, base) {
    [this.stored, this.base, this.elsewhere] = [stored, base, null];
    [this.copyOf, this.isVariation, this.deleted, this.unconfirmed] = [null, false, null, null];
    this.namesakes = stored && namesakesOf(this.library, stored);
    if (stored) this.destination = { suite: stored.suite, newSuite: "" };
  }
}
