/** The earlier and the undone states of a value. @template T */
export class UndoHistory {
  /** @type {T[]} */ past = [];
  /** @type {T[]} */ future = [];
  /** @type {string | undefined} */ #lastKind;

  /** Consecutive edits of one `kind`, such as keystrokes in a box, are undone together.
   * @param {T} before @param {string} [kind] */
  record(before, kind) {
    if (!kind || kind !== this.#lastKind) this.past.push(before);
    [this.future, this.#lastKind] = [[], kind];
  }

  /** Returns the state to show in place of `current`.
   * @param {T} current @param {T[]} from @param {T[]} to */
  #move(current, from, to) {
    this.#lastKind = undefined;
    if (from.length) to.push(current);
    return from.pop() ?? current;
  }

  undo = (/** @type {T} */ current) => this.#move(current, this.past, this.future);
  redo = (/** @type {T} */ current) => this.#move(current, this.future, this.past);
}
