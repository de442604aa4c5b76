// After the site is built again, forgets the changes that it now has, and keeps all others.
import { fileEdit, withUpdates } from "../../model/changes.js";

const isOneReview = (a, b) => ["by", "on", "verdict", "digest"].every((key) => a[key] === b[key]);

export async function catchUp(built, kept, engine) {
  const { build, edits, verdicts } = kept.current;
  if (build === null || build === built.build) return;

  const arrived = [];
  for (const verdict of verdicts.filter(({ isSent }) => isSent)) {
    const entry = built.find(verdict) ?? built.scenarios.find(({ id }) => id === verdict.id);
    const reviews = entry ? (await built.view(entry)).reviews : [];
    if (reviews.some((review) => isOneReview(review, verdict.review))) arrived.push([verdict, null]);
  }
  kept.update((changes) => withUpdates(changes, arrived));

  const request = () => ({ operation: "rebase", edits: edits.map(fileEdit) });
  const rebased = edits.length ? (await engine.ask(request)).reply.edits : [];
  const updates = edits.map((edit, place) => [edit, rebased[place]]);
  kept.update((changes) => ({ ...withUpdates(changes, updates), build: built.build }));
}
