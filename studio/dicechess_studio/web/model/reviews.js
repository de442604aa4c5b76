// Reviewer identity, review state and threads. These repeat the scenarios package's reviews.py, so
// that the queue works without Python. Both are tested against tests/vectors/reviews.txt.
/** @import { Review, Reviewed, Thread } from "./types.js" */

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

/** A reply or a closing, which judges nothing. @param {Review} review */
export const isAnswer = ({ verdict }) => verdict === "replied" || verdict === "closed";

/** Whether two records are of one review. @type {(a: Review, b: Review) => boolean} */
export const isOneReview = (a, b) =>
  a.by === b.by && a.on === b.on && a.verdict === b.verdict && a.digest === b.digest;

/** Whether one of two reviews replaces the other. @type {(a: Review, b: Review) => boolean} */
export const sameSubject = (a, b) =>
  !isAnswer(a) && !isAnswer(b) && a.digest === b.digest && sameReviewer(a.by, b.by);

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

/** @type {(review: Review, digest: string) => boolean} */
const appliesTo = (review, digest) => review.digest === digest || isLooseDispute(review);

/** @param {Review} review */
const isDispute = ({ verdict }) => verdict === "disputed";
/** @param {Review} review */
const isClosing = ({ verdict }) => verdict === "closed";
/** @param {Review} review */
const isWithdrawal = ({ verdict }) => verdict === "withdrawn";

/** Withdrawing an acceptance or a reopening leaves the dispute as its last answer left it.
 * @type {(reviews: Review[]) => Review[]} */
const withoutUndone = (reviews) =>
  reviews.reduce((/** @type {Review[]} */ kept, review) => {
    const answer = kept.findLastIndex((r) => isAnswer(r) && sameReviewer(r.to ?? "", review.by));
    const since = isWithdrawal(review) && answer >= 0 ? kept.slice(answer) : [];
    const undone = since.filter((r) => sameSubject(r, review));
    if (!undone.length || undone.some(isWithdrawal)) return [...kept, review];
    return kept.filter((r) => !undone.includes(r));
  }, []);

/** Each reviewer's latest verdict on each digest.
 * @type {(reviews: Review[], now: number) => Review[]} */
function latestOf(reviews, now) {
  /** @type {Review[]} */
  const latest = [];
  for (const review of withoutUndone(reviews).filter((review) => !isAnswer(review))) {
    const index = latest.findIndex((other) => sameSubject(other, review));
    if (index < 0) latest.push(review);
    else if (!isOlder(review, latest[index], now)) latest[index] = review;
    const loose = latest.findIndex((old) => isLooseDispute(old) && sameReviewer(old.by, review.by));
    if (review.digest && loose >= 0 && !isOlder(review, latest[loose], now)) latest.splice(loose, 1);
  }
  return latest.filter((review) => !isWithdrawal(review));
}

/** @type {(dispute: Review, reviews: Review[]) => Review[]} */
const answersTo = (dispute, reviews) =>
  reviews
    .slice(reviews.indexOf(dispute) + 1)
    .filter((r) => isAnswer(r) && r.answers === dispute.on && sameReviewer(r.to ?? "", dispute.by));

/** Each reviewer's latest verdict on this content, and the state that results.
 * @type {(reviews: Review[], digest: string, now: number) => Omit<Reviewed, "suite" | "id">} */
export function reviewStatus(reviews, digest, now) {
  const latest = latestOf(reviews, now);
  const closed = latest.filter((r) => isDispute(r) && answersTo(r, reviews).some(isClosing));
  /** @type {(review: Review, dispute: Review) => boolean} */
  const isEnded = (review, dispute) => {
    const isNewer = isDispute(review) && reviews.indexOf(review) > reviews.indexOf(dispute);
    return sameReviewer(dispute.by, review.by) && appliesTo(dispute, review.digest) && !isNewer;
  };
  const given = latest.filter((review) => !closed.some((dispute) => isEnded(review, dispute)));
  const standing = given.filter((review) => appliesTo(review, digest));
  let reviewState = given.length ? "stale" : "unreviewed";
  if (standing.length) reviewState = "vetted";
  if (standing.some(isDispute)) reviewState = "disputed";
  return { digest, standing, reviewState };
}

/** One for each reviewer who has disputed the scenario, unless they withdrew.
 * @type {(scenario: { reviews?: Review[], digest: string }, now?: number) => Thread[]} */
export function threadsOf({ reviews = [], digest }, now = Date.now()) {
  const disputes = reviews.filter(isDispute);
  return disputes.flatMap((first) => {
    const isTheirs = (name = "") => sameReviewer(name, first.by);
    if (disputes.find(({ by }) => isTheirs(by)) !== first) return [];
    const own = latestOf(reviews, now).filter(({ by }) => isTheirs(by));
    const current = own.filter((review) => appliesTo(review, digest));
    const candidates = [current.filter(isDispute), current, own].find((list) => list.length);
    const last = reviews.findLast((review) => candidates?.includes(review));
    if (!last) return [];
    const since = reviews.slice(reviews.indexOf(first));
    const messages = since.filter((review) => isTheirs(isAnswer(review) ? review.to : review.by));
    return [{ by: first.by, state: threadState(last, reviews, digest), last, messages }];
  });
}

/** @type {(last: Review, reviews: Review[], digest: string) => string} */
function threadState(last, reviews, digest) {
  if (!isDispute(last)) return "accepted";
  if (!appliesTo(last, digest)) return "corrected";
  const answers = answersTo(last, reviews);
  if (answers.some(isClosing)) return "closed";
  return sameReviewer(answers.at(-1)?.by ?? last.by, last.by) ? "open" : "replied";
}

/** This reviewer's dispute, if it was answered and they have yet to accept that or reopen it.
 * @type {(name: string | null, scenario: Reviewed) => Thread | undefined} */
export const answeredThread = (name, scenario) =>
  threadsOf(scenario).find(
    ({ by, state }) => name && sameReviewer(by, name) && state !== "open" && state !== "accepted",
  );
