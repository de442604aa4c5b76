// The dispute that is being answered, kept in view, and the same correction for the mirror.
/** @import { Session } from "../../model/session.js" */
/** @import { Listing, QueueEntry, StoredScenario } from "../../model/types.js" */
import { ask } from "../../backend/api.js";
import { checkbox, el, refill } from "../../components/dom.js";
import { answerForm, isOpen, threadView, unsettledThreads } from "../../components/thread.js";
import { refTo, sameScenario } from "../../model/values.js";

/** @param {Session} session @param {URLSearchParams} address */
export function disputePanel(session, address) {
  const root = el("section.stack.inset.dispute", { "aria-label": "Disputes", hidden: true });
  /** The stored scenario and its exact mirror, as they last were. @type {QueueEntry[]} */
  let pair = [];
  let looked = "";
  const both = checkbox("Give its mirror the same correction", () => {});
  both.input.checked = true;
  const isCorrecting = address.has("correct");

  /** @param {StoredScenario} stored */
  async function findMirror(stored) {
    /** @type {Listing} */
    const { scenarios } = await ask("queue");
    const entry = scenarios.find((other) => sameScenario(other, stored));
    pair = entry && entry.mirror !== null ? [entry, scenarios[entry.mirror]] : [];
    update();
  }

  function update() {
    const { stored } = session;
    const isPaired = pair.length > 0 && sameScenario(pair[0], stored);
    const item = stored ? [stored, ...(isPaired ? [pair[1]] : [])] : [];
    const threads = unsettledThreads(item);
    const key = JSON.stringify([stored?.suite, stored?.id, stored?.reviews]);
    if (stored && (threads.length || isCorrecting) && key !== looked) findMirror(stored);
    looked = key;
    root.hidden = !threads.length && !isPaired;
    const answered = () => session.follow().then(update);
    refill(root, item.map(({ digest, reviews }) => [digest, reviews]), () => [
      threads.map((thread) => {
        const form = answerForm(item, thread.by, answered);
        const folded = el("details", {}, el("summary.label", {}, "Answer in words"), form);
        return threadView(thread, isOpen(thread) && folded);
      }),
      isPaired && both.root,
    ]);
  }

  /** The mirror keeps its own words. Resolves to what became of it.
   * @param {StoredScenario} saved @returns {Promise<{ remark?: string, warning?: string }>} */
  async function afterSave(saved) {
    const [entry, mirror] = pair;
    if (!mirror || !both.input.checked || entry.id !== saved.id || entry.digest === saved.digest)
      return {};
    try {
      /** @type {StoredScenario} */
      const origin = await ask("scenario", refTo(mirror));
      if (origin.digest !== mirror.digest) throw new Error("it has been changed meanwhile");
      const { setup, answer } = (await ask("mirror", refTo(saved))).draft;
      const draft = { ...origin.draft, setup, answer };
      const corrected = await ask("save", { origin, suite: origin.suite, draft });
      pair = [{ ...entry, ...saved }, { ...mirror, ...corrected }];
      return { remark: ` Its mirror, “${mirror.title}”, is corrected too.` };
    } catch (/** @type {any} */ error) {
      return { warning: `It is saved, but its mirror is not corrected: ${error.message}` };
    }
  }

  return { root, update, afterSave };
}
