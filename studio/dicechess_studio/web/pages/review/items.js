// An item is what takes one verdict: a scenario, and its colour mirror if it has one.

const URGENCY = ["stale", "disputed", "unreviewed", "vetted"];

const person = (name) => name.normalize("NFKC").toLowerCase().split(/\s+/).join(" ").trim();

export const isSame = (one, other) => one.suite === other?.suite && one.id === other?.id;

export const verdictBy = (name, entry) =>
  name ? entry.standing.find((review) => person(review.by) === person(name)) : undefined;

export const isJudgedBy = (name, item) => item.every((entry) => verdictBy(name, entry));

export const isCore = (item) => item.some((entry) => entry.core);

/** The item that `entry` leads. */
export const itemOf = (entry, entries) =>
  entry.mirror == null ? [entry] : [entry, entries[entry.mirror]];

/** The items of a choice, in the studio's order. */
export function chosenItems(entries, { tag, from, show }) {
  const fits = (entry) => (!tag || entry.tags.includes(tag)) && (!from || entry.suite === from);
  const followsItsMirror = (entry, place) =>
    entry.mirror != null && entry.mirror < place && fits(entries[entry.mirror]);
  return entries
    .filter((entry, place) => fits(entry) && !followsItsMirror(entry, place))
    .map((entry) => itemOf(entry, entries))
    .filter((item) => show !== "core" || isCore(item));
}

/** What this reviewer has yet to judge. In the core, and again after it, the urgent come first. */
export function waitingFor(name, items) {
  const urgency = (item) => Math.min(...item.map((entry) => URGENCY.indexOf(entry.reviewState)));
  return items
    .filter((item) => !isJudgedBy(name, item))
    .sort((a, b) => isCore(b) - isCore(a) || urgency(a) - urgency(b));
}
