// After the site is built again, forgets the changes that it now has, and keeps all others.
import { fileEdit } from "./changes-file.js";

const textOf = (edit) => JSON.stringify(fileEdit(edit));
const isOneReview = (a, b) => ["by", "on", "verdict", "digest"].every((key) => a[key] === b[key]);

export async function catchUp(built, kept, engine) {
  const { build, edits, verdicts } = kept.now;
  if (build === null || build === built.build) return;

  const arrived = new Set();
  for (const verdict of verdicts.filter(({ isSent }) => isSent)) {
    const entry = built.find(verdict) ?? built.scenarios.find(({ id }) => id === verdict.id);
    const reviews = entry ? (await built.view(entry)).reviews : [];
    if (reviews.some((review) => isOneReview(review, verdict.review)))
      arrived.add(JSON.stringify(verdict));
  }
  kept.update((state) => ({
    ...state,
    verdicts: state.verdicts.filter((verdict) => !arrived.has(JSON.stringify(verdict))),
  }));

  const request = () => ({ operation: "rebase", edits: edits.map(fileEdit) });
  const rebased = edits.length ? (await engine.ask(request)).reply.edits : [];
  const news = new Map(edits.map((edit, place) => [textOf(edit), rebased[place]]));
  kept.update((state) => ({
    ...state,
    build: built.build,
    edits: state.edits
      .filter((edit) => news.get(textOf(edit)) !== null)
      .map((edit) => ({ ...edit, ...news.get(textOf(edit)) })),
  }));
}
