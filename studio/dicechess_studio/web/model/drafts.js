// Unsaved work, which the browser stores after every edit. Each tab has its own draft.
/** @import { Session } from "./session.js" */
/** @import { ScenarioRef, Store } from "./types.js" */
/** @typedef {{ time: number, place: number, search: string }} Visit The step and the address. */
/** @typedef {Visit & { id: string, work: Session["work"] }} StoredDraft */
import { sameScenario } from "./values.js";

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

/** Returns whether the work is now safe.
 * @type {(store: Store, id: string, session: Session, visit: Visit) => boolean} */
export function storeDraft(store, id, session, visit) {
  if (!session.hasWork) return discardDraft(store, id);
  return store.write(PREFIX + id, { version: VERSION, ...visit, work: session.work });
}

/** Whether an address asks for a draft. `draftAddress` is its own. An empty one takes any draft.
 * @type {(draft: StoredDraft, address: URLSearchParams, draftAddress: URLSearchParams,
 *   stored?: ScenarioRef) => boolean} */
export function isRequested({ id, work }, address, draftAddress, stored) {
  if (address.has("draft")) return address.get("draft") === id;
  if (address.has("dfen")) return String(address) === String(draftAddress);
  return stored ? sameScenario(stored, work.stored) : !String(address);
}
