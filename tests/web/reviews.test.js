// The vectors are the ones that Python's review rules are tested against.
import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewStatus, sameReviewer, threadsOf, verdictBy } from "#model/reviews.js";
import { entry, NOW, review, testData } from "./fixtures.js";

process.env.TZ = "Pacific/Auckland"; // no result may depend on the browser's time zone
const vectors = testData("vectors/reviews.txt");

for (const { why, names } of vectors.sameReviewer)
  test(`one reviewer: ${why}`, () => assert.equal(sameReviewer(...names), true));

for (const { why, names } of vectors.differentReviewers)
  test(`two reviewers: ${why}`, () => assert.equal(sameReviewer(...names), false));

for (const { why, reviews, state, standing, threads } of vectors.states) {
  test(`state: ${why}`, () => {
    const status = reviewStatus(reviews, vectors.digest, NOW);
    assert.equal(status.reviewState, state);
    assert.deepEqual(status.standing.map((given) => reviews.indexOf(given)).sort(), standing);
    const found = threadsOf({ reviews, digest: vectors.digest }, NOW).map((thread) => [
      thread.by,
      thread.state,
      thread.messages.map((message) => reviews.indexOf(message)),
    ]);
    if (threads) assert.deepEqual(found, threads);
  });
}

test("a reviewer finds their verdict under any spelling, and a nameless one finds none", () => {
  const scenario = entry("a", { standing: [review("Strauß", "approved")] });
  assert.equal(verdictBy("STRAUSS", scenario).verdict, "approved");
  assert.equal(verdictBy(null, scenario), undefined);
});
