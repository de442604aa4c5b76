// Unsaved work, which is stored after every edit. Each tab has its own draft.
/** @import { Session } from "./session.js" */
/** @import { ScenarioRef, Store } from "./types.js" */
/** @import { Seen } from "./corrections.js" */
/** @typedef {{ time: number, place: number, search: string, host?: string,
 *   browser?: string }} Visit The step and the address, and where the page was open. */
/** @typedef {Visit & { id: string, work: Session["work"] }} StoredDraft */
import { equal, refTo, sameScenario } from "./values.js";

const VERSION = 1;
const PREFIX = "draft.";

/** The latest first. @type {(store: Store) => StoredDraft[]} */
export const storedDrafts = (store) =>
  store
    .names(PREFIX)
    .map((name) => ({ ...store.read(name), id: name.slice(PREFIX.length) }))
    .filter((draft) => draft.version === VERSION)
    .sort((a, b) => b.time - a.time);

/** @type {(store: Store, id: string) => boolean} */
export const discardDraft = (store, id) => store.write(PREFIX + id, null);

/** @type {(store: Store, id: string, newId: string) => void} */
export function moveDraft(store, id, newId) {
  if (store.write(PREFIX + newId, store.read(PREFIX + id))) discardDraft(store, id);
}

/** @type {(browser: string, scenario: ScenarioRef) => string} */
const seenName = (browser, scenario) => `seen.${browser}.${JSON.stringify(refTo(scenario))}`;

/** Comparing is no work to keep, but a correction after a reload is still a correction.
 * @type {(store: Store, browser: string, scenario: ScenarioRef) => Seen[]} */
export const storedSeen = (store, browser, scenario) =>
  store.read(seenName(browser, scenario))?.seen ?? [];

/** Returns whether the work is now safe.
 * @type {(store: Store, id: string, session: Session, visit: Visit) => boolean} */
export function storeDraft(store, id, { stored, seen, hasWork, work }, visit) {
  if (stored && seen.length)
    store.write(seenName(visit.browser ?? "", stored), { version: VERSION, seen });
  if (!hasWork) return discardDraft(store, id);
  const earlier = store.read(PREFIX + id);
  const time = equal(earlier?.work, work) ? earlier.time : visit.time;
  return store.write(PREFIX + id, { version: VERSION, ...visit, time, work });
}

/** Whether an address asks for a draft. `draftAddress` is its own. An empty one takes any draft.
 * A deleted scenario, and another browser's draft, must be asked for by name.
 * @type {(draft: StoredDraft, address: URLSearchParams, draftAddress: URLSearchParams,
 *   stored: ScenarioRef | undefined, isFromThisBrowser: boolean) => boolean} */
export function isRequested({ id, work }, address, draftAddress, stored, isFromThisBrowser) {
  if (address.has("draft")) return address.get("draft") === id;
  if (work.deleted || !isFromThisBrowser) return false;
  if (address.has("dfen")) return String(address) === String(draftAddress);
  return stored ? sameScenario(stored, work.stored) : !String(address);
}
