// One stay on the ask page, the editor or the queue. On a static site they take turns in one
// document, so what a page has begun must end with its visit.

let current = new AbortController();

export const visit = {
  /** The query that the page was opened with. */
  address: new URLSearchParams(location.search),
  /** Opens another page of the studio. A static site replaces this. */
  go: (/** @type {string} */ link) => location.assign(link),
  /** Aborted when the page that is open now is left. */
  get signal() {
    return current.signal;
  },
  end() {
    current.abort();
    current = new AbortController();
  },
};

/** Listens on the window until the page is left.
 * @param {string} type @param {(event: any) => unknown} listener */
export const listen = (type, listener) =>
  addEventListener(type, listener, { signal: visit.signal });

/** Warns before the tab closes, unless the page's work is kept. Work that is only in memory is
 * still there after the page is left, and so is its warning. @param {() => boolean} isKept */
export function warnUnless(isKept) {
  const warn = (/** @type {Event} */ event) => isKept() || event.preventDefault();
  addEventListener("beforeunload", warn);
  visit.signal.addEventListener("abort", () => isKept() && removeEventListener("beforeunload", warn));
}

/** Never settles once the page is left, so that the page does nothing more.
 * @type {<T>(promise: Promise<T>) => Promise<T>} */
export function whileHere(promise) {
  const { signal } = visit;
  return promise.finally(() => signal.aborted && new Promise(() => {}));
}
