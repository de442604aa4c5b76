// Reviewer identity and review state. These repeat _model/reviews.py in the scenarios package, so
// that the queue works without Python. Both are tested against tests/vectors/reviews.txt.
/** @import { Review, Reviewed } from "./types.js" */

// eslint-disable-next-line no-control-regex -- Python's str.split also splits on these
const WORD = /[^\p{White_Space}\x1c-\x1f]+/gu;
const HOUR_MS = 3_600_000;

/** Python's str.casefold. @param {string} letter */
const fold = (letter) => (letter === "ı" ? "ı" : letter.toLowerCase().toUpperCase().toLowerCase());

/** @param {string} name */
const reviewerKey = (name) => [...name.normalize()].map(fold).join("").match(WORD)?.join(" ");

/** @type {(a: string, b: string) => boolean} */
export const sameReviewer = (a, b) => a === b || reviewerKey(a) === reviewerKey(b);

/** @type {(name: string | null, scenario: Reviewed) => Review | undefined} */
export const verdictBy = (name, { standing }) =>
  standing.findLast(({ by }) => name && sameReviewer(by, name));

/** Whether one of two reviews replaces the other. @type {(a: Review, b: Review) => boolean} */
export const sameSubject = (a, b) => a.digest === b.digest && sameReviewer(a.by, b.by);

/** When it may have been written. A bare date is in an unknown time zone. @param {Review} review */
function period({ on }) {
  const isDate = on.length === "YYYY-MM-DD".length;
  const time = Date.parse(isDate || /(Z|[+-]\d\d:?\d\d)$/.test(on) ? on : `${on}Z`);
  const [early, late] = isDate ? [14 * HOUR_MS, 32 * HOUR_MS] : [0, 0];
  return { isDate, start: time - early, end: time + late };
}

/** Whether the dates prove it. @type {(review: Review, other: Review, now: number) => boolean} */
function isOlder(review, other, now) {
  const [first, second] = [period(review), period(other)];
  if (review.overrules === other.on || second.start > now) return false;
  return first.isDate && second.isDate ? review.on < other.on : first.end < second.start;
}

/** It applies to every version, until its author's next verdict. @param {Review} review */
const isLooseDispute = ({ digest, verdict }) => !digest && verdict === "disputed";

/** Each reviewer's latest verdict on this content, and the state that results.
 * @type {(reviews: Review[], digest: string, now: number) => Omit<Reviewed, "suite" | "id">} */
export function reviewStatus(reviews, digest, now) {
  /** @type {Review[]} */
  const latest = [];
  for (const review of reviews) {
    const index = latest.findIndex((other) => sameSubject(other, review));
    if (index < 0) latest.push(review);
    else if (!isOlder(review, latest[index], now)) latest[index] = review;
    const loose = latest.findIndex((old) => isLooseDispute(old) && sameReviewer(old.by, review.by));
    if (review.digest && loose >= 0 && !isOlder(review, latest[loose], now)) latest.splice(loose, 1);
  }
  const given = latest.filter(({ verdict }) => verdict !== "withdrawn");
  const standing = given.filter((review) => review.digest === digest || isLooseDispute(review));
  let reviewState = given.length ? "stale" : "unreviewed";
  if (standing.length) reviewState = "vetted";
  if (standing.some(({ verdict }) => verdict === "disputed")) reviewState = "disputed";
  return { digest, standing, reviewState };
}
