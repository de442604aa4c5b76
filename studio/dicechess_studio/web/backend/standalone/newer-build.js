// After the site is built again, lets go of the changes that it has received, and keeps the rest.
/** @import { ChangeStore } from "../../model/change-store.js" */
/** @import { Update } from "../../model/changes.js" */
/** @import { Built, Engine } from "./types.js" */
import { allOf, fileEdit, fileVerdict, placeOf, withUpdates } from "../../model/changes.js";
import { listingWith } from "../../model/overlay.js";
import { isLogged, rebaseUpdate, withLog } from "../../model/received.js";
import { isOneReview } from "../../model/reviews.js";
import { refTo } from "../../model/values.js";

/** @param {Built} built @param {ChangeStore} kept @param {Engine} engine */
export async function catchUp(built, kept, engine) {
  if (kept.current.build === null || kept.current.build === built.build) return;
  const log = await built.log();
  if (built.received) {
    await identify(kept, engine);
    kept.update((changes) => withLog(changes, log));
  }

  // The log does not have what 0.1.0 merged, or what the maintainer typed in.
  const { edits, verdicts } = kept.current;
  /** @type {Update[]} */
  const arrived = [];
  for (const verdict of verdicts.filter(({ isSent }) => isSent)) {
    const entry = built.find(verdict) ?? built.scenarios.find(({ id }) => id === verdict.id);
    const reviews = entry ? (await built.view(entry)).reviews : [];
    if (reviews.some((review) => isOneReview(review, verdict.review))) arrived.push([verdict, null]);
  }
  kept.update((changes) => withUpdates(changes, arrived));

  const received = edits.flatMap(({ sentAs = [] }) => sentAs.filter((id) => isLogged(log, id)));
  const request = () => ({ operation: "rebase", body: { received }, edits: edits.map(fileEdit) });
  const rebased = edits.length ? (await engine.ask(request)).reply.edits : [];
  /** @type {Update[]} */
  const updates = edits.map((edit, place) => [edit, rebaseUpdate(edit, rebased[place], log)]);
  const listing = await built.queue();
  kept.update((changes) => {
    const updated = withUpdates(changes, updates);
    const { scenarios } = listingWith(listing, { ...updated, verdicts: [] }, Date.now());
    const verdicts = updated.verdicts.map((v) => ({ ...v, ...refTo(placeOf(v, scenarios) ?? v) }));
    return { ...updated, verdicts, build: built.build };
  });
}

/** Gives what 0.1.0 stored the identities that `merge` derived for it.
 * @param {ChangeStore} kept @param {Engine} engine */
async function identify(kept, engine) {
  const { current } = kept;
  const lacksOne =
    allOf(current).some(({ change }) => !change) ||
    current.edits.some(({ sentAs }) => sentAs?.includes(null));
  if (!lacksOne) return;
  const [edits, body] = [current.edits.map(fileEdit), { verdicts: current.verdicts.map(fileVerdict) }];
  const { reply } = await engine.ask(() => ({ operation: "identify", body, edits }));
  /** @type {Update[]} */
  const updates = allOf(current).map((change, place) => [change, reply.changes[place]]);
  kept.update((changes) => withUpdates(changes, updates));
}
