// The edits and verdicts that this browser holds, shared by its tabs.
//
// Each is as in a changes file, with `isSent` once it has been in one. An edit also has the `row`
// that lists show of it, and `clashes` if a newer build changed the same thing.

const KEY = `dicechess.changes ${new URL("../../../../", import.meta.url).pathname}`;
const VERSION = 1;
const MOST_SENT = 20; // versions of one scenario that a changes file may carry
const nothing = () => ({ version: VERSION, build: null, edits: [], verdicts: [] });

export const isSame = (a, b) => a.suite === b.suite && a.id === b.id;
const equal = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Kept {
  /** Why changes live only as long as this page, if they do: blocked, full or unreadable. */
  trouble = null;
  /** Rises with every change, from any tab. */
  count = 0;
  onchange = () => {};
  #stored = nothing();
  #text = null;
  #unstored = []; // changes that storage refused, which are made again on what it holds

  constructor() {
    this.#read();
    if (!this.trouble) this.#probe();
    addEventListener("storage", ({ key }) => [KEY, null].includes(key) && this.#refresh());
    addEventListener("pageshow", () => this.#refresh()); // Back may revive an old page
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
  }

  get now() {
    return this.#unstored.reduce((state, change) => change(state), this.#stored);
  }

  get unsent() {
    const { edits, verdicts } = this.now;
    return [...edits, ...verdicts].filter((entry) => !entry.isSent);
  }

  get isAtRisk() {
    return this.#unstored.length > 0 && this.unsent.length > 0;
  }

  /** `change` makes a new state from the latest, which another tab may have just written. */
  update(change) {
    this.#read();
    this.#unstored.push(change);
    if (this.trouble !== "unreadable") this.#write();
    this.count++;
    this.onchange();
  }

  #refresh() {
    this.#read();
    this.onchange();
  }

  #read() {
    let text;
    try {
      text = localStorage.getItem(KEY);
    } catch {
      this.trouble = "blocked";
      return;
    }
    if (text === this.#text) return;
    const state = text === null ? nothing() : parsed(text);
    [this.#text, this.#stored] = [text, state ?? nothing()];
    if (!state)
      this.trouble = "unreadable"; // and so never overwritten
    else if (this.trouble === "unreadable") this.trouble = null;
    this.count++;
  }

  #write() {
    const state = this.now;
    const text = JSON.stringify(state);
    if (!this.#attempt(() => localStorage.setItem(KEY, text))) return;
    [this.#text, this.#stored, this.#unstored] = [text, state, []];
  }

  #probe() {
    this.#attempt(() => {
      localStorage.setItem(`${KEY} probe`, " ".repeat(4096));
      localStorage.removeItem(`${KEY} probe`);
    });
  }

  #attempt(write) {
    try {
      write();
      this.trouble = null;
    } catch (error) {
      this.trouble = error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    return !this.trouble;
  }

  /** What could not be read, which is given up so that the browser can keep changes again. */
  takeUnreadable() {
    const text = this.#text;
    localStorage.removeItem(KEY);
    this.update((state) => state);
    return text;
  }
}

function parsed(text) {
  try {
    const state = JSON.parse(text);
    const isWhole = [...state.edits, ...state.verdicts].every((entry) => entry.suite && entry.id);
    return state.version === VERSION && isWhole ? state : null;
  } catch {
    return null;
  }
}

/** One edit a scenario: its first base and its latest content. One that undoes itself goes. */
export function withEdit(state, edit) {
  const earlier = state.edits.find((other) => isSame(other, edit));
  const sent = [...(earlier?.sent ?? []), ...(earlier?.isSent ? [earlier.scenario] : [])];
  const next = {
    ...edit,
    base: earlier ? earlier.base : edit.base,
    sent: sent.filter(Boolean).slice(-MOST_SENT),
  };
  const edits = state.edits.filter((other) => other !== earlier);
  if (sent.length || !equal(next.base, next.scenario)) edits.push(next);
  return { ...state, edits };
}

/** A verdict that nobody else has seen is simply replaced, and its withdrawal leaves nothing. */
export function withVerdict(state, verdict, standsInBuild) {
  const { by, digest } = verdict.review;
  const isEarlier = (other) =>
    isSame(other, verdict) && other.review.digest === digest && isOnePerson(other.review.by, by);
  const verdicts = state.verdicts.filter((other) => other.isSent || !isEarlier(other));
  const isKnown = standsInBuild || verdicts.some(isEarlier);
  if (verdict.review.verdict !== "withdrawn" || isKnown) verdicts.push(verdict);
  return { ...state, verdicts };
}

const person = (name) => name.normalize().toLowerCase().split(/\s+/).join(" ");
export const isOnePerson = (a, b) => person(a) === person(b);
