// Unsaved work, kept as it is done: by the studio, or on a static site by the browser.
//
// Each tab keeps its own draft, and holds a lock on it while it is open. A draft that nobody holds
// was left behind, and comes back at the next visit.
/** @import { StoredDraft } from "../../model/drafts.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { ScenarioRef } from "../../model/types.js" */
import { ask, FOLDER } from "../../backend/api.js";
import { store as browserStore } from "../../backend/storage.js";
import { listen, visit, whileHere } from "../../backend/visit.js";
import { newIdentity } from "../../model/changes.js";
import * as drafts from "../../model/drafts.js";
import { FolderStore } from "../../model/folder-store.js";

const HANDOVER_MS = 400; // a page that is reloaded may not have let go yet
const COOKIE_SECONDS = 400 * 24 * 60 * 60; // the longest that browsers allow
const lockOf = (/** @type {string} */ id) => `dicechess.draft.${id}`;
const folderStore = FOLDER ? new FolderStore(browserStore, FOLDER, ask) : null;
const store = folderStore ?? browserStore;
/** The id of this tab's draft, and that of this browser. */
let [own, browser] = ["", ""];

/** Tells this browser's drafts from another's. Unlike storage, a cookie is shared by all ports. */
function browserIdentity() {
  const identity = document.cookie.match(/\bdicechess-browser=(\w+)/)?.[1] ?? newIdentity();
  const options = `path=/studio/; max-age=${COOKIE_SECONDS}; samesite=strict`;
  document.cookie = `dicechess-browser=${identity}; ${options}`;
  return identity;
}

/** Resolves to whether this tab now holds the draft. Without locks, as over plain HTTP, it does.
 * @type {(id: string) => Promise<boolean>} */
const hold = (id) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const left = new Promise((release) => visit.signal.addEventListener("abort", release));
    const untilLeft = () => (resolve(true), left);
    navigator.locks
      .request(lockOf(id), { signal: AbortSignal.timeout(HANDOVER_MS) }, untilLeft)
      .catch((error) => resolve(error.name !== "TimeoutError"));
  });

/** The drafts that no open tab is known to be working on, the latest first. */
export async function leftDrafts() {
  await folderStore?.refresh();
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  return drafts
    .storedDrafts(store)
    .filter(({ id }) => id !== own && !held.some(({ name }) => name === lockOf(id)));
}

const mark = () => history.replaceState({ ...history.state, draft: own }, "");

export const discardDraft = (id = own) => drafts.discardDraft(store, id);

/**
 * Gives this tab its draft: the one that it had before a reload or Back, or else the latest that
 * was left behind and `fits`. Resolves to what was kept of it, if anything.
 * @param {(draft: StoredDraft, isFromThisBrowser: boolean) => boolean} fits
 */
export async function claimDraft(fits) {
  if (FOLDER) browser = browserIdentity();
  const isOurs = (/** @type {StoredDraft} */ draft) => (draft.browser ?? browser) === browser;
  own = ""; // an earlier visit in this document has left its draft behind
  const left = await whileHere(leftDrafts());
  const wanted = history.state?.draft ?? left.find((draft) => fits(draft, isOurs(draft)))?.id;
  const kept = drafts.storedDrafts(store).find(({ id }) => id === wanted);
  // Locks do not reach other ports or browsers. A tab there may still write under the old id.
  const isFromAfar = kept && !(isOurs(kept) && (kept.host ?? location.host) === location.host);
  const isFree = wanted && !isFromAfar && (await whileHere(hold(wanted)));
  own = isFree ? wanted : newIdentity();
  if (!isFree) hold(own);
  if (isFromAfar) drafts.moveDraft(store, wanted, own);
  mark();
  listen("popstate", mark); // an earlier entry may name the draft of the tab that this copies
  return kept;
}

/** What this browser's user has seen of the engine's answer. @param {ScenarioRef} scenario */
export const seenOf = (scenario) => drafts.storedSeen(store, browser, scenario);

/** Says whether the work is now safe. @param {Session} session */
export function keepDraft(session) {
  const { search, host } = location;
  const when = { time: Date.now(), place: history.state.place, search, host, browser };
  return drafts.storeDraft(store, own, session, when);
}
