// The review queue. An item is what takes one verdict: a scenario, and its mirror if it has one.
/** @import { Ask, Listing, QueueEntry, ScenarioRef, Statement, Store } from "./types.js" */
/** @typedef {QueueEntry[]} Item */
import { Note } from "./note.js";
import { answeredThread, verdictBy } from "./reviews.js";
import { refTo, sameScenario } from "./values.js";

const URGENCY = ["stale", "disputed", "unreviewed", "vetted"];
const MAX_UNDOABLE = 50;

/** The items of the entries that fit. @param {Listing} listing
 * @param {(entry: QueueEntry) => boolean} [fits] @returns {Item[]} */
export const itemsOf = ({ scenarios }, fits = () => true) =>
  scenarios
    .filter(({ mirror }, index) => mirror === null || mirror > index || !fits(scenarios[mirror]))
    .filter(fits)
    .map((entry) => itemOf(entry, scenarios));

/** @type {(entry: QueueEntry, scenarios: QueueEntry[]) => Item} */
const itemOf = (entry, scenarios) =>
  entry.mirror === null ? [entry] : [entry, scenarios[entry.mirror]];

/** @param {Item} item */
export const isCore = (item) => item.some((entry) => entry.core);

/** Lower comes first: the rulebook in its own order, what is vetted of it, and then the rest by
 * urgency. @param {Item} item */
function rank(item) {
  const cited = item.filter((entry) => entry.statements.length > 0);
  if (cited.length) return cited.every(isVetted) ? -1 : -2;
  return Math.min(...item.map((entry) => URGENCY.indexOf(entry.reviewState)));
}

/** @param {QueueEntry} entry */
const isVetted = (entry) => entry.reviewState === "vetted";

export class Queue {
  /** The item on the screen, or null when none is left. @type {Item | null} */
  item = null;
  /** A tag, a suite's key, and "core" or "judged". An empty one filters nothing. */
  filter = { tag: "", from: "", show: "" };
  #services;

  /** @param {Listing} listing
   * @param {{ ask: Ask, store: Store, reviewer: () => string | null }} services */
  constructor(listing, services) {
    this.listing = listing;
    this.#services = services;
  }

  /** The items that pass the filter, whether judged or not. */
  get filtered() {
    const { tag, from, show } = this.filter;
    /** @param {QueueEntry} entry */
    const fits = (entry) => (!tag || entry.tags.includes(tag)) && (!from || entry.suite === from);
    return itemsOf(this.listing, fits).filter((item) => show !== "core" || isCore(item));
  }

  /** The items to go through, in order. Answers to the reviewer's disputes come first. */
  get items() {
    if (this.filter.show === "judged") return this.filtered.filter(this.isJudged);
    const left = this.filtered.filter((item) => !this.isJudged(item));
    const rest = left.filter((item) => !this.isAnswered(item)).sort((a, b) => rank(a) - rank(b));
    return [...left.filter(this.isAnswered), ...rest];
  }

  /** Whether an answer to one of the reviewer's disputes awaits them, whatever the filter. */
  get hasAnswers() {
    return this.isAnswered(this.listing.scenarios);
  }

  /** The place of the current item among `items`, or -1. */
  get index() {
    return this.items.findIndex((item) => item.some((entry) => entry === this.item?.[0]));
  }

  /** How many of the rulebook's statements are vetted, and of the items judged, each out of all. */
  get progress() {
    const { scenarios, statements } = this.listing;
    const lacking = statements.map(({ needs }) => needs);
    for (const entry of scenarios.filter(isVetted))
      for (const place of entry.statements) lacking[place]--;
    return {
      statements: [lacking.filter((count) => count === 0).length, statements.length],
      all: [this.filtered.filter(this.isJudged).length, this.filtered.length],
    };
  }

  /** The statements that cite the current item, in the rulebook's order. @returns {Statement[]} */
  get statements() {
    const places = new Set(this.item?.flatMap((entry) => entry.statements));
    return this.listing.statements.filter((_, place) => places.has(place));
  }

  verdictOn = (/** @type {QueueEntry} */ entry) => verdictBy(this.#services.reviewer(), entry);
  answerOn = (/** @type {QueueEntry} */ entry) => answeredThread(this.#services.reviewer(), entry);
  isAnswered = (/** @type {Item} */ item) => item.some(this.answerOn);
  isJudged = (/** @type {Item} */ item) => item.every(this.verdictOn) && !this.isAnswered(item);

  /** The item that starts with this scenario. @param {ScenarioRef | null} [scenario] */
  find(scenario) {
    const entry = this.listing.scenarios.find((other) => sameScenario(other, scenario));
    return entry ? itemOf(entry, this.listing.scenarios) : null;
  }

  /** The item so many steps away, wrapping round at the ends. @param {number} steps */
  neighbour(steps) {
    const { items, index } = this;
    return items.at(index < 0 ? 0 : (index + steps) % items.length) ?? this.item;
  }

  /** Takes a newer listing, and finds the current item in it. @param {Listing} listing */
  relist(listing) {
    const was = this.item?.[0];
    this.listing = listing;
    // An id that is derived from the content changes with it, so the title is tried as well.
    const namesake = listing.scenarios.find((e) => e.suite === was?.suite && e.title === was.title);
    this.item = this.find(was) ?? this.find(namesake);
  }

  /** Records a verdict on an item's scenario, or with `index` 1 on its mirror.
   * @param {Item} item @param {number} index
   * @param {{ verdict: string, digest: string, note?: string }} review The digest that was seen. */
  async record(item, index, review) {
    const { ask, store, reviewer } = this.#services;
    const origin = refTo(item[index]);
    const reply = await ask("review", { origin, by: reviewer(), ...review });
    const { reviewState, standing, reviews } = reply;
    Object.assign(item[index], { reviewState, standing, reviews });
    if (index === 0 && review.verdict !== "withdrawn")
      store.write("verdicts", [...(store.read("verdicts") ?? []), origin].slice(-MAX_UNDOABLE));
  }

  /** Withdraws the reviewer's verdicts on an item. A dispute's note goes back to be edited.
   * @param {Item} item */
  async withdraw(item) {
    const [own, note] = [this.verdictOn(item[0]), new Note(this.#services.store, item[0])];
    if (own?.note && !note.text) note.write(own.note, own.verdict === "disputed");
    for (const entry of item.filter(this.verdictOn))
      await this.record(item, item.indexOf(entry), { verdict: "withdrawn", digest: entry.digest });
  }

  /** What Undo applies to: the current item if it is judged, or else the last one judged. */
  get undoable() {
    /** @type {ScenarioRef[]} */
    const judged = this.#services.store.read("verdicts") ?? [];
    const items = [...judged.map((scenario) => this.find(scenario)), this.item];
    return items.findLast((item) => item && this.verdictOn(item[0]) && !this.isAnswered(item)) ?? null;
  }
}
