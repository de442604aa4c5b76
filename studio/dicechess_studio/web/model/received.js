// Reading a site's log of received changes: which of a browser's changes arrived, and their fate.
/** @import { Changes, Edit, Verdict } from "./changes.js" */
/** @import { Review, ScenarioRef } from "./types.js" */
/**
 * `since` is "changed", "removed" or "restored" if the maintainer later undid the change.
 * @typedef {{ outcome: string, text: string, since: string }} Fate
 * @typedef {Record<string, Fate>} Log By each change's identity.
 * @typedef {ScenarioRef & { title: string, kind: "added" | "edited" | "deleted" | "verdict",
 *   review?: Review }} Summary
 * @typedef {Summary & Fate & { change: string, isSeen?: true }} Received
 */
import { allOf, withUpdates } from "./changes.js";

const MAX_REMEMBERED = 500;

/** What a list shows of a change. @type {(change: Edit | Verdict) => Summary} */
export function summaryOf(change) {
  const { suite, id } = change;
  if ("review" in change)
    return { suite, id, title: change.title, kind: "verdict", review: change.review };
  const base = /** @type {{ title?: string } | null} */ (change.base);
  const title = change.row?.title ?? base?.title ?? id;
  if (!change.scenario) return { suite, id, title, kind: "deleted" };
  return { suite, id, title, kind: base ? "edited" : "added" };
}

/** @type {(log: Log, change?: string | null) => change is string} */
export const isLogged = (log, change) => !!change && Object.hasOwn(log, change);

/** Moves the changes that the log has to `received`, and updates those that are there.
 * @type {(changes: Changes, log: Log) => Changes} */
export function withLog(changes, log) {
  const arrived = allOf(changes).filter(({ change }) => isLogged(log, change));
  const added = arrived.map((entry) => {
    const change = /** @type {string} */ (entry.change);
    return { ...summaryOf(entry), change, ...log[change] };
  });
  /** A later edit of one's own is not the maintainer's doing. @param {Received} entry */
  const isCurrent = (entry) => entry.review || !added.some((a) => !a.review && a.id === entry.id);
  const earlier = (changes.received ?? []).filter(isCurrent).map((entry) => {
    const isNews = isLogged(log, entry.change) && log[entry.change].since !== entry.since;
    return isNews ? { ...entry, ...log[entry.change], isSeen: undefined } : entry;
  });
  const left = withUpdates(changes, arrived.map((change) => [change, null]));
  return { ...left, received: [...added, ...earlier].slice(0, MAX_REMEMBERED) };
}

/** @type {(changes: Changes) => Changes} */
export const withAllSeen = (changes) => ({
  ...changes,
  received: changes.received?.map((entry) => ({ ...entry, isSeen: true })),
});

/**
 * The update for an edit, given what the worker made of it on a newer build.
 * @type {(edit: Edit, rebased: object | null, log: Log) => object | null}
 */
export function rebaseUpdate({ sent = [], sentAs = [] }, rebased, log) {
  const start = sentAs.findLastIndex((change) => isLogged(log, change)) + 1;
  // The site already agrees, but a version that is still on its way would change that.
  if (!rebased) return start < sentAs.length ? { clashes: false } : null;
  // The new base shows what was decided about the versions that arrived.
  if ("base" in rebased && start)
    return { ...rebased, sent: sent.slice(start), sentAs: sentAs.slice(start) };
  return rebased;
}
