// Applies a browser's changes to the replies that were made when the site was built.
/** @import { Changes } from "./changes.js" */
/** @import { Listing, QueueEntry, Reviewed, ScenarioRef, SuiteName } from "./types.js" */
import { isOneReview, reviewStatus } from "./reviews.js";
import { refTo, sameScenario } from "./values.js";

/** @type {<T extends Reviewed>(scenario: T, changes: Changes, now: number) => T} */
export function withOwnVerdicts(scenario, { verdicts }, now) {
  const known = scenario.reviews ?? scenario.standing;
  // A dispute that the site has already would otherwise reopen itself after its answer.
  const own = verdicts
    .filter((other) => sameScenario(other, scenario))
    .filter(({ isSent, review }) => !isSent || !known.some((other) => isOneReview(other, review)))
    .map(({ review }) => review);
  if (!own.length) return scenario;
  const reviews = [...known, ...own];
  const status = reviewStatus(reviews, scenario.digest, now);
  // The row of an edit that 0.1.0 stored does not list its stale reviews.
  if (status.reviewState === "unreviewed" && scenario.reviewState === "stale")
    status.reviewState = "stale";
  return { ...scenario, ...status, ...(scenario.reviews && { reviews }) };
}

/** @param {ScenarioRef} scenario */
const keyOf = (scenario) => JSON.stringify(refTo(scenario));

/** A scenario whose content was edited is no longer paired with its mirror.
 * @type {(listing: Listing, changes: Changes, now: number) => Listing} */
export function listingWith(listing, changes, now) {
  const entries = new Map(listing.scenarios.map((entry) => [keyOf(entry), entry]));
  const uncited = { core: !listing.statements.length, statements: [] };
  for (const { row, ...edit } of changes.edits) {
    const built = entries.get(keyOf(edit)) ?? { ...uncited, digest: null };
    const unpaired = row?.digest !== built.digest && { mirror: null };
    const entry = /** @type {QueueEntry} */ ({ ...built, ...refTo(edit), ...row, ...unpaired });
    if (row) entries.set(keyOf(edit), entry);
    else entries.delete(keyOf(edit));
  }
  const list = [...entries.values()];
  const paired = new Map(list.map((entry, i) => [entry.mirror !== null && keyOf(entry), i]));
  const scenarios = list.map((entry) => {
    const other = entry.mirror === null ? "" : keyOf(listing.scenarios[entry.mirror]);
    return withOwnVerdicts({ ...entry, mirror: paired.get(other) ?? null }, changes, now);
  });
  return { ...listing, scenarios, suites: suitesWith(listing.suites, changes) };
}

/** @type {(suites: SuiteName[], changes: Changes) => SuiteName[]} */
function suitesWith(suites, { edits }) {
  const titles = new Map(suites.map(({ key, title }) => [key, title]));
  for (const { suite, suiteTitle, row } of edits)
    if (row && !titles.has(suite)) titles.set(suite, suiteTitle ?? suite);
  return [...titles].map(([key, title]) => ({ key, title }));
}
