// The review queue. An item is what takes one verdict: a scenario, and its mirror if it has one.
/** @import { Ask, Listing, QueueEntry, ScenarioRef, Statement, Store } from "./types.js" */
/** @typedef {QueueEntry[]} Item */
import { verdictBy } from "./reviews.js";
import { refTo, sameScenario } from "./values.js";

const URGENCY = ["stale", "disputed", "unreviewed", "vetted"];
const MAX_UNDOABLE = 50;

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
    const [{ tag, from, show }, { scenarios }] = [this.filter, this.listing];
    /** @param {QueueEntry} entry */
    const fits = (entry) => (!tag || entry.tags.includes(tag)) && (!from || entry.suite === from);
    return scenarios
      .filter(({ mirror }, index) => mirror === null || mirror > index || !fits(scenarios[mirror]))
      .filter(fits)
      .map((entry) => this.#itemOf(entry))
      .filter((item) => show !== "core" || isCore(item));
  }

  /** The items to go through, in order. */
  get items() {
    if (this.filter.show === "judged") return this.filtered.filter(this.isJudged);
    return this.filtered.filter((item) => !this.isJudged(item)).sort((a, b) => rank(a) - rank(b));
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
  isJudged = (/** @type {Item} */ item) => item.every(this.verdictOn);

  /** The item that starts with this scenario. @param {ScenarioRef | null} [scenario] */
  find(scenario) {
    const entry = this.listing.scenarios.find((other) => sameScenario(other, scenario));
    return entry ? this.#itemOf(entry) : null;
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
    const { reviewState, standing } = await ask("review", { origin, by: reviewer(), ...review });
    Object.assign(item[index], { reviewState, standing });
    if (index === 0 && review.verdict !== "withdrawn")
      store.write("verdicts", [...(store.read("verdicts") ?? []), origin].slice(-MAX_UNDOABLE));
  }

  /** Withdraws the reviewer's verdicts on an item. @param {Item} item */
  async withdraw(item) {
    for (const entry of item.filter(this.verdictOn))
      await this.record(item, item.indexOf(entry), { verdict: "withdrawn", digest: entry.digest });
  }

  /** What Undo applies to: the current item if it is judged, or else the last one judged. */
  get undoable() {
    /** @type {ScenarioRef[]} */
    const judged = this.#services.store.read("verdicts") ?? [];
    const items = [...judged.map((scenario) => this.find(scenario)), this.item];
    return items.findLast((item) => item && this.verdictOn(item[0])) ?? null;
  }

  /** @param {QueueEntry} entry */
  #itemOf(entry) {
    return entry.mirror === null ? [entry] : [entry, this.listing.scenarios[entry.mirror]];
  }
}
