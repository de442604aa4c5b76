// A reviewer's unsent note on one scenario. It is stored as it is typed.
/** @import { ScenarioRef, Store } from "./types.js" */

export class Note {
  text = "";
  /** Whether it was written for a dispute. Such a note never goes on an approval. */
  forDispute = false;
  #store;
  #name;

  /** @param {Store} store @param {ScenarioRef} scenario */
  constructor(store, { suite, id }) {
    this.#store = store;
    this.#name = `note.${suite}/${id}`;
    Object.assign(this, store.read(this.#name));
  }

  /** An empty text removes the note. Returns whether it will outlast the page.
   * @param {string} text @param {boolean} forDispute */
  write(text, forDispute) {
    [this.text, this.forDispute] = [text, forDispute];
    return this.#store.write(this.#name, text ? { text, forDispute } : null);
  }

  /** The text to send with a verdict. @param {string} verdict */
  textFor(verdict) {
    return verdict === "approved" && this.forDispute ? "" : this.text;
  }
}
