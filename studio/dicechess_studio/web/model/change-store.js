// Keeps a site's changes in storage that several tabs share, and in memory when that fails.
/** @import { Changes } from "./changes.js" */
import { allOf, isUnsent, NO_CHANGES } from "./changes.js";

export class ChangeStore {
  /** Why changes last only as long as the page. @type {"blocked" | "full" | "unreadable" | null} */
  trouble = null;
  /** Increases with every change, from any tab. */
  revision = 0;
  onchange = () => {};
  #stored = NO_CHANGES;
  /** @type {string | null} */
  #text = null;
  /** Updates that could not be stored. They are applied again to whatever is stored later.
   * @type {((changes: Changes) => Changes)[]} */
  #pending = [];
  #storage;
  #key;

  /** @param {() => Storage} storage Throws if storage is blocked. @param {string} sitePath */
  constructor(storage, sitePath) {
    this.#storage = storage;
    this.#key = `dicechess.changes ${sitePath}`;
    this.refresh();
    const probe = `${this.#key} probe`; // finds out that storage is full before any work is done
    if (!this.trouble && this.#write(probe, " ".repeat(4096))) storage().removeItem(probe);
  }

  get current() {
    return this.#pending.reduce((changes, update) => update(changes), this.#stored);
  }

  get unsent() {
    return allOf(this.current).filter(isUnsent);
  }

  /** Whether leaving the page would lose changes. */
  get isAtRisk() {
    return this.#pending.length > 0 && this.unsent.length > 0;
  }

  /** Applies `update` to the latest changes, which another tab may just have written.
   * @param {(changes: Changes) => Changes} update */
  update(update) {
    this.refresh();
    this.#pending.push(update);
    const changes = this.current;
    const text = JSON.stringify(changes);
    if (this.trouble !== "unreadable" && this.#write(this.#key, text))
      [this.#text, this.#stored, this.#pending] = [text, changes, []];
    this.revision++;
    this.onchange();
  }

  /** Reads storage again. Text that cannot be read is never overwritten. */
  refresh() {
    let text;
    try {
      text = this.#storage().getItem(this.#key);
    } catch {
      this.trouble = "blocked";
      return;
    }
    if (text === this.#text) return;
    const changes = text === null ? NO_CHANGES : parse(text);
    [this.#text, this.#stored] = [text, changes ?? NO_CHANGES];
    if (!changes) this.trouble = "unreadable";
    else if (this.trouble === "unreadable") this.trouble = null;
    this.revision++;
    this.onchange();
  }

  /** Removes and returns the unreadable text, so that changes can be stored again. */
  takeUnreadable() {
    const text = this.#text;
    this.#storage().removeItem(this.#key);
    this.update((changes) => changes);
    return text;
  }

  /** @param {string} key @param {string} text */
  #write(key, text) {
    try {
      this.#storage().setItem(key, text);
      this.trouble = null;
    } catch (error) {
      const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "blocked";
    }
    return !this.trouble;
  }
}

/** @type {(text: string) => Changes | null} */
function parse(text) {
  try {
    const changes = JSON.parse(text);
    const isWhole = allOf(changes).every((change) => change.suite && change.id);
    return changes.version === NO_CHANGES.version && isWhole ? changes : null;
  } catch {
    return null;
  }
}
