// After the site is built again, forgets the changes that it now has, and keeps all others.
/** @import { ChangeStore } from "../../model/change-store.js" */
/** @import { Update } from "../../model/changes.js" */
/** @import { Review } from "../../model/types.js" */
/** @import { Built, Engine } from "./types.js" */
import { fileEdit, withUpdates } from "../../model/changes.js";

/** @type {(a: Review, b: Review) => boolean} */
const isOneReview = (a, b) =>
  a.by === b.by && a.on === b.on && a.verdict === b.verdict && a.digest === b.digest;

/** @param {Built} built @param {ChangeStore} kept @param {Engine} engine */
export async function catchUp(built, kept, engine) {
  const { build, edits, verdicts } = kept.current;
  if (build === null || build === built.build) return;

  /** @type {Update[]} */
  const arrived = [];
  for (const verdict of verdicts.filter(({ isSent }) => isSent)) {
    const entry = built.find(verdict) ?? built.scenarios.find(({ id }) => id === verdict.id);
    const reviews = entry ? (await built.view(entry)).reviews : [];
    if (reviews.some((review) => isOneReview(review, verdict.review))) arrived.push([verdict, null]);
  }
  kept.update((changes) => withUpdates(changes, arrived));

  const request = () => ({ operation: "rebase", edits: edits.map(fileEdit) });
  const rebased = edits.length ? (await engine.ask(request)).reply.edits : [];
  /** @type {Update[]} */
  const updates = edits.map((edit, place) => [edit, rebased[place]]);
  kept.update((changes) => ({ ...withUpdates(changes, updates), build: built.build }));
}
