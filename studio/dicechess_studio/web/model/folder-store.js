// A Store that belongs to the served folder, and so is the same on every port.
//
// The studio keeps the values. The browser holds each write only until the studio has it.
/** @import { Ask, Store } from "./types.js" */
import { equal, including } from "./values.js";

/** @implements {Store} */
export class FolderStore {
  /** @type {Map<string, unknown>} */
  #values = new Map();
  /** This page's writes that the studio has not confirmed. @type {Map<string, unknown>} */
  #unconfirmed = new Map();
  #isSending = false;
  #browser;
  #outbox;
  #ask;

  /** @param {Store} browser @param {string} folder @param {Ask} ask */
  constructor(browser, folder, ask) {
    this.#browser = browser;
    this.#outbox = `outbox.${folder}.`;
    this.#ask = ask;
  }

  /** Catches up with other pages, and sends what a closed one could not. */
  async refresh() {
    /** @returns {[string, unknown][]} */
    const waiting = () =>
      this.#browser
        .names(this.#outbox)
        .map((key) => [key.slice(this.#outbox.length), this.#browser.read(key)?.value ?? null]);
    const early = waiting(); // another page may deliver these while the studio's reply is on its way
    const onDisk = Object.entries(await this.#ask("kept-work", {}));
    this.#values = new Map([...onDisk, ...early, ...waiting(), ...this.#unconfirmed]);
    for (const [name, value] of waiting()) this.#unconfirmed.set(name, value);
    this.#send();
  }

  /** Version 0.1.0 stored drafts in the browser alone. They stay there until they are written.
   * @param {string} name */
  read = (name) => (this.#values.has(name) ? this.#values.get(name) : this.#browser.read(name));

  /** @param {string} prefix */
  names = (prefix) =>
    including(this.#browser.names(prefix), ...this.#values.keys()).filter(
      (name) => name.startsWith(prefix) && this.read(name) !== null,
    );

  /** @param {string} name @param {unknown} value */
  write = (name, value) => {
    const isUnchanged = equal(value, this.read(name));
    if (isUnchanged && !this.#unconfirmed.has(name)) return true;
    const isSafe = this.#browser.write(this.#outbox + name, { version: 1, value });
    if (isSafe) this.#browser.write(name, null);
    this.#values.set(name, value);
    if (!isUnchanged) this.#unconfirmed.set(name, value);
    this.#send();
    return isSafe;
  };

  /** One at a time, so that they arrive in order. What the studio refuses stays in the browser. */
  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    for (const [name, value] of this.#unconfirmed) {
      const isKept = await this.#ask("kept-work", { name, value }).catch(() => false);
      const latest = this.#unconfirmed.get(name);
      this.#unconfirmed.delete(name);
      if (!equal(latest, value)) this.#unconfirmed.set(name, latest);
      else if (isKept && equal(this.#browser.read(this.#outbox + name)?.value, value))
        this.#browser.write(this.#outbox + name, null);
    }
    this.#isSending = false;
  }
}
