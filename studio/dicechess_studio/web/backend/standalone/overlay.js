// Lays this browser's edits and verdicts over the replies that were made when the site was built.
import { isOnePerson, isSame } from "./kept.js";

/** Anything that has a suite, id, digest, reviewState and standing verdicts. */
export function withVerdicts(entry, { verdicts }) {
  const own = verdicts.filter((verdict) => isSame(verdict, entry)).map(({ review }) => review);
  if (!own.length) return entry;
  const current = own.filter((review) => review.digest === entry.digest);
  const standing = current
    .reduce(
      (all, last) => [...all.filter(({ by }) => !isOnePerson(by, last.by)), last],
      [...entry.standing],
    )
    .filter((review) => review.verdict !== "withdrawn");
  const isStale = entry.reviewState === "stale" || current.length < own.length;
  let reviewState = isStale ? "stale" : "unreviewed";
  if (standing.length)
    reviewState = standing.some(({ verdict }) => verdict === "disputed") ? "disputed" : "vetted";
  const reviews = entry.reviews && { reviews: [...entry.reviews, ...own] };
  return { ...entry, standing, reviewState, ...reviews };
}

const nameOf = ({ suite, id }) => JSON.stringify([suite, id]);

/** The queue as it is now. A scenario whose content changed leaves the core and its mirror. */
export function queueNow(queue, state) {
  const edits = new Map(state.edits.map((edit) => [nameOf(edit), edit]));
  const built = new Set(queue.scenarios.map(nameOf));
  const added = state.edits.filter((edit) => !built.has(nameOf(edit)));
  const entries = [...queue.scenarios, ...added.map(({ suite, id }) => ({ suite, id }))]
    .map((entry) => ({ entry, row: edits.get(nameOf(entry))?.row }))
    .filter(({ row }) => row !== null);
  const isUnchanged = ({ entry, row }) => !row || row.digest === entry.digest;
  const places = new Map(entries.map((item, place) => [isUnchanged(item) && item.entry, place]));
  const scenarios = entries.map((item) => {
    const { entry, row } = item;
    const mirror = places.get(queue.scenarios[entry.mirror]) ?? null;
    const place = isUnchanged(item) ? { mirror } : { mirror: null, core: false };
    return withVerdicts({ ...entry, ...row, ...place }, state);
  });
  return { ...queue, scenarios, suites: suitesNow(queue.suites, state) };
}

export function suitesNow(suites, { edits }) {
  const titles = new Map(suites.map(({ key, title }) => [key, title]));
  for (const { suite, suiteTitle, row } of edits)
    if (row && !titles.has(suite)) titles.set(suite, suiteTitle ?? suite);
  return [...titles].map(([key, title]) => ({ key, title }));
}
