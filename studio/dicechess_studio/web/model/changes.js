// The edits and verdicts that a browser holds for a published site, and the file that sends them.
/** @import { QueueEntry, Review, ScenarioRef } from "./types.js" */
/**
 * Each change is as in changes.schema.json, with `isSent` once it has been in a file. An edit also
 * has the `row` that lists show for it, and `clashes` if a newer build changed the same thing.
 * @typedef {ScenarioRef & { base: object | null, scenario: object | null, suiteTitle?: string,
 *   sent?: object[], row: Partial<QueueEntry> | null, isSent?: true, clashes?: boolean }} Edit
 * @typedef {ScenarioRef & { title: string, review: Review, isSent?: true }} Verdict
 * @typedef {{ version: 1, build: string | null, edits: Edit[], verdicts: Verdict[] }} Changes
 * @typedef {[Edit | Verdict, object | null]} Update
 */
import { sameReviewer, sameSubject } from "./reviews.js";
import { equal, refTo, sameScenario } from "./values.js";

const MAX_SENT = 20; // versions of one scenario that a changes file may carry

/** @type {Changes} */
export const NO_CHANGES = { version: 1, build: null, edits: [], verdicts: [] };

/** @param {Changes} changes */
export const allOf = ({ edits, verdicts }) => [...edits, ...verdicts];

/** @param {Date} date */
export const timestamp = (date) => date.toISOString().replace(/\.\d+/, "");

/** Keeps one edit for each scenario, from its first base to its latest content.
 * @type {(changes: Changes, edit: Edit) => Changes} */
function withEdit(changes, edit) {
  const earlier = changes.edits.find((other) => sameScenario(other, edit));
  const sent = [...(earlier?.sent ?? []), ...(earlier?.isSent ? [earlier.scenario] : [])];
  const { base } = earlier ?? edit;
  const edits = changes.edits.filter((other) => other !== earlier);
  if (sent.length || !equal(base, edit.scenario))
    edits.push({ ...edit, base, sent: sent.filter((version) => !!version).slice(-MAX_SENT) });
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
const identity = (change) => JSON.stringify({ ...change, isSent: undefined });

/**
 * Assigns fields to some changes, or with null removes them. They are found by their content, so
 * one that another tab has replaced in the meantime is left alone.
 * @type {(changes: Changes, updates: Update[]) => Changes}
 */
export function withUpdates(changes, updates) {
  const fields = new Map(updates.map(([change, update]) => [identity(change), update]));
  /** @type {<T extends Edit | Verdict>(change: T) => T[]} */
  const updated = (change) => {
    const update = fields.get(identity(change));
    return update === null ? [] : [{ ...change, ...update }];
  };
  const { edits, verdicts } = changes;
  return { ...changes, edits: edits.flatMap(updated), verdicts: verdicts.flatMap(updated) };
}

/** An edit without the fields that only this browser needs. @param {Edit} edit */
export const fileEdit = ({ suite, id, base, scenario, suiteTitle, sent }) => ({
  suite,
  id,
  base,
  scenario,
  ...(suiteTitle && { suiteTitle }),
  ...(sent?.length && { sent }),
});

/** Includes what was sent before, because an earlier file may never have arrived.
 * @param {Changes} changes @param {{ by: string | null, site: string, now: Date }} sender */
export function changesFile({ edits, verdicts }, { by, site, now }) {
  const created = timestamp(now);
  const content = {
    format: "dicechess-changes",
    version: 1,
    ...(by && { by }),
    created,
    site,
    edits: edits.map(fileEdit),
    verdicts: verdicts.map(({ suite, id, title, review }) => ({ suite, id, title, review })),
  };
  const minute = created.slice(0, 16).replace("T", "-").replace(":", "");
  const text = `${JSON.stringify(content, null, 1)}\n`;
  return { name: `dicechess-changes-${minute}.json`, text };
}
