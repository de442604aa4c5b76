// Unsaved work, kept in this browser as it is done.
//
// Each tab keeps its own draft, and holds a lock on it while it is open. A draft that nobody holds
// was left behind, and comes back at the next visit.
import { store } from "../../backend/storage.js";
import { discardDraft, storedDrafts, storeDraft } from "../../model/drafts.js";

const HANDOVER_MS = 400; // a page that is reloaded may not have let go yet
const lockOf = (id) => `dicechess.draft.${id}`;
let own; // the id of this tab's draft

/** Resolves to whether this tab now holds the draft. Without locks, as over plain HTTP, it does. */
const hold = (id) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const forGood = () => (resolve(true), new Promise(() => {}));
    navigator.locks
      .request(lockOf(id), { signal: AbortSignal.timeout(HANDOVER_MS) }, forGood)
      .catch((error) => resolve(error.name !== "TimeoutError"));
  });

/** The drafts that no open tab is working on, the latest first. */
export async function leftDrafts() {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  return storedDrafts(store).filter(
    ({ id }) => id !== own && !held.some(({ name }) => name === lockOf(id)),
  );
}

const mark = () => history.replaceState({ ...history.state, draft: own }, "");

export const discardOwnDraft = () => discardDraft(store, own);

/**
 * Gives this tab its draft: the one that it had before a reload or Back, or else the latest that
 * was left behind and `fits`. Resolves to what was kept of it, if anything.
 */
export async function claimDraft(fits) {
  const wanted = history.state?.draft ?? (await leftDrafts()).find(fits)?.id;
  const isFree = wanted && (await hold(wanted));
  own = isFree ? wanted : crypto.getRandomValues(new Uint32Array(2)).join("-");
  if (!isFree) hold(own);
  mark();
  addEventListener("popstate", mark); // an earlier entry may name the draft of the tab that this copies
  return storedDrafts(store).find(({ id }) => id === wanted);
}

/** Says whether the work is now safe. */
export function keepDraft(session) {
  const visit = { time: Date.now(), place: history.state.place, search: location.search };
  return storeDraft(store, own, session, visit);
}
