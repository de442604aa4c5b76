// The edits and verdicts that a browser holds for a published site, and the file that sends them.
/** @import { QueueEntry, Review, ScenarioRef } from "./types.js" */
/**
 * Each change is as in changes.schema.json, with `isSent` once it may have left the browser, and
 * `isUnconfirmed` until its author says that it did. An edit also has the `row` that lists show for
 * it, and `clashes` if a newer build changed the same thing. Those that 0.1.0 stored have no
 * `change`, and `merge` derives one.
 * @typedef {ScenarioRef & { change?: string, base: object | null, scenario: object | null,
 *   suiteTitle?: string, sent?: (object | null)[], sentAs?: (string | null)[],
 *   row: Partial<QueueEntry> | null, isSent?: true, isUnconfirmed?: boolean,
 *   clashes?: boolean }} Edit
 * @typedef {ScenarioRef & { change?: string, title: string, review: Review,
 *   isSent?: true, isUnconfirmed?: boolean }} Verdict
 * @typedef {{ version: 1, build: string | null, edits: Edit[], verdicts: Verdict[],
 *   received?: import("./received.js").Received[] }} Changes
 * @typedef {[Edit | Verdict, object | null]} Update
 */
import { sameReviewer, sameSubject } from "./reviews.js";
import { equal, refTo, sameScenario } from "./values.js";

const MAX_SENT = 20; // versions of one scenario that a changes file may carry

/** @type {Changes} */
export const NO_CHANGES = { version: 1, build: null, edits: [], verdicts: [] };

/** @param {Changes} changes */
export const allOf = ({ edits, verdicts }) => [...edits, ...verdicts];

/** @param {Edit | Verdict} change */
export const isUnsent = ({ isSent, isUnconfirmed }) => !isSent || Boolean(isUnconfirmed);

/** @param {Date} date */
export const timestamp = (date) => date.toISOString().replace(/\.\d+/, "");

/** A new change's identity, by which the maintainer's folder receives it only once. */
export const newIdentity = () =>
  globalThis.crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

/** The versions that files have carried, and their identities. @param {Edit} [edit] */
function sentVersions(edit) {
  const { sent = [], sentAs = sent.map(() => null), change = null, scenario = null } = edit ?? {};
  if (!edit?.isSent) return { sent, sentAs };
  return { sent: [...sent, scenario].slice(-MAX_SENT), sentAs: [...sentAs, change].slice(-MAX_SENT) };
}

/** Keeps one edit for each scenario, from its first base to its latest content.
 * @type {(changes: Changes, edit: Edit) => Changes} */
function withEdit(changes, edit) {
  const earlier = changes.edits.find((other) => sameScenario(other, edit));
  const [{ base }, versions] = [earlier ?? edit, sentVersions(earlier)];
  const edits = changes.edits.filter((other) => other !== earlier);
  if (versions.sent.length || !equal(base, edit.scenario)) edits.push({ ...edit, base, ...versions });
  return { ...changes, edits };
}

/** Adds the edits of one save. Verdicts follow a moved scenario, and go with a deleted one.
 * @type {(changes: Changes, saved: Edit[]) => Changes} */
export function withSave(changes, saved) {
  const [gone, arrived] = [saved.find(({ row }) => !row), saved.find(({ row }) => row)];
  const verdicts = changes.verdicts.flatMap((verdict) => {
    if (!sameScenario(verdict, gone)) return [verdict];
    return arrived ? [{ ...verdict, ...refTo(arrived) }] : [];
  });
  return saved.reduce(withEdit, { ...changes, verdicts });
}

/** An unsent verdict is replaced. A withdrawal is kept only if others know of the verdict.
 * @type {(changes: Changes, verdict: Verdict, onSite: Review[]) => Changes} */
export function withVerdict(changes, verdict, onSite) {
  const { review } = verdict;
  /** @param {Verdict} other */
  const isEarlier = (other) => sameScenario(other, verdict) && sameSubject(other.review, review);
  const verdicts = changes.verdicts.filter((other) => other.isSent || !isEarlier(other));
  const isKnown = verdicts.some(isEarlier) || onSite.some(({ by }) => sameReviewer(by, review.by));
  if (review.verdict !== "withdrawn" || isKnown) verdicts.push(verdict);
  return { ...changes, verdicts };
}

/** @param {Edit | Verdict} change */
const contentOf = (change) =>
  JSON.stringify({ ...change, isSent: undefined, isUnconfirmed: undefined });

/**
 * Assigns fields to some changes, or with null removes them. They are found by their content, so
 * one that another tab has replaced in the meantime is left alone.
 * @type {(changes: Changes, updates: Update[]) => Changes}
 */
export function withUpdates(changes, updates) {
  const fields = new Map(updates.map(([change, update]) => [contentOf(change), update]));
  /** @type {<T extends Edit | Verdict>(change: T) => T[]} */
  const updated = (change) => {
    const update = fields.get(contentOf(change));
    return update === null ? [] : [{ ...change, ...update }];
  };
  const { edits, verdicts } = changes;
  return { ...changes, edits: edits.flatMap(updated), verdicts: verdicts.flatMap(updated) };
}

/** Corrects a reviewer's name. Identities stay, so a verdict that has arrived is not added again.
 * @type {(changes: Changes, from: string, by: string) => Changes} */
export const withNewName = (changes, from, by) => ({
  ...changes,
  verdicts: changes.verdicts.map((verdict) =>
    sameReviewer(verdict.review.by, from)
      ? { ...verdict, review: { ...verdict.review, by } }
      : verdict,
  ),
});

/** Where a verdict belongs among these scenarios: under its own id, or else with the only one that
 * has the content that it judged, as after its suite was moved.
 * @type {(verdict: Verdict, scenarios: QueueEntry[]) => QueueEntry | undefined} */
export function placeOf(verdict, scenarios) {
  const same = scenarios.filter(({ digest }) => digest === verdict.review.digest);
  const named = scenarios.filter(({ id }) => id === verdict.id);
  const candidates = [
    named.filter((entry) => sameScenario(entry, verdict)),
    same.filter((entry) => named.includes(entry)),
    same.filter(({ title }) => title === verdict.title),
  ];
  return candidates.find((list) => list.length === 1)?.[0];
}

/** The edits that go when one is discarded: a move is a deletion and an addition.
 * @type {(changes: Changes, edit: Edit) => Edit[]} */
export const withOtherHalf = ({ edits }, edit) => [
  edit,
  ...edits.filter(
    (other) =>
      other.id === edit.id &&
      other.suite !== edit.suite &&
      ((!other.scenario && !edit.base) || (!other.base && !edit.scenario)),
  ),
];

/** An edit without the fields that only this browser needs. @param {Edit} edit */
export const fileEdit = ({ change, suite, id, base, scenario, suiteTitle, sent, sentAs }) => ({
  ...(change && { change }),
  suite,
  id,
  base,
  scenario,
  ...(suiteTitle && { suiteTitle }),
  ...(sent?.length && { sent, sentAs }),
});

/** The same for a verdict. @param {Verdict} verdict */
export const fileVerdict = ({ change, suite, id, title, review }) => ({
  ...(change && { change }),
  suite,
  id,
  title,
  review,
});

/** What a file from this sender carries: all edits, but only their own verdicts.
 * @type {(changes: Changes, by: string) => Changes} */
export const sendableBy = (changes, by) => ({
  ...changes,
  verdicts: changes.verdicts.filter(({ review }) => sameReviewer(review.by, by)),
});

/** A file's text, without the characters that a messenger would change or take for formatting.
 * @param {string} text */
export const forMessages = (text) =>
  text
    .replace(/^ +/gm, "")
    .replace(/[^\n -~]|[*_~`<>|]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} text */
const slug = (text) =>
  [...(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "")].slice(-40).join("");

/** Includes what was sent before, because an earlier file may never have arrived.
 * @param {Changes} changes
 * @param {{ by: string, site: string, builtFrom?: object, now: Date }} sender */
export function changesFile(changes, { by, site, builtFrom, now }) {
  const [{ edits, verdicts }, created] = [sendableBy(changes, by), timestamp(now)];
  const content = {
    format: "dicechess-changes",
    version: 2,
    by,
    created,
    site,
    builtFrom,
    edits: edits.map(fileEdit),
    verdicts: verdicts.map(fileVerdict),
  };
  const minute = created.slice(0, 16).replace("T", "-").replace(":", "");
  const parts = ["dicechess-changes", slug(site.replace(/^\w+:/, "")), slug(by), minute];
  const text = `${JSON.stringify(content, null, 1)}\n`;
  return { name: `${parts.filter(Boolean).join("-")}.json`, text };
}
