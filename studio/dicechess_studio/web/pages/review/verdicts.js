// Recording a verdict on an item, and taking it back.
import { ask, notDone, originOf } from "../../backend/api.js";
import { choose } from "../../components/dialog.js";
import { el } from "../../components/dom.js";
import { keepData, recallData } from "../../backend/kept.js";
import { sentence } from "../../components/words.js";
import { isSame, verdictBy } from "./items.js";

const MOST_UNDONE = 50;
const given = () => recallData("verdicts") ?? [];

/** Whether to go on with an approval, which is asked if the engine fails the scenario. */
export async function meansToApprove(views) {
  const failing = views.find((view) => view.fails);
  if (!failing) return true;
  const { differences, unanswered } = failing.comparison;
  return choose({
    title: "The engine disagrees with this scenario",
    body: [
      el("p.note.disputed", {}, sentence(differences[0]?.message ?? unanswered)),
      el(
        "p",
        {},
        "Approving says that the scenario is right and the engine is wrong. Its test goes on failing.",
      ),
    ],
    choices: [{ label: "Approve anyway", style: ".danger" }],
  });
}

async function send(operation, entry, body) {
  const { reviewState, standing } = await ask(operation, { origin: originOf(entry), ...body });
  Object.assign(entry, { reviewState, standing });
}

/** The verdict is bound to the views, which are what the reviewer saw. */
export async function record(item, views, review) {
  for (const [place, entry] of item.entries()) {
    try {
      await send("review", entry, { ...review, digest: views[place].digest });
    } catch (error) {
      const outcome = place
        ? "The verdict is recorded, but not on the mirror"
        : "The verdict is not recorded";
      throw notDone(outcome, error);
    }
    if (!place) keepData("verdicts", [...given(), originOf(entry)].slice(-MOST_UNDONE));
  }
}

export async function withdraw(item, by) {
  for (const entry of item.filter((entry) => verdictBy(by, entry)))
    await send("review", entry, { by, verdict: "withdrawn", digest: entry.digest }).catch((error) => {
      throw notDone("The verdict still stands", error);
    });
}

/** The scenario of this reviewer's latest verdict, in this browser, that still stands. */
export const lastJudged = (entries, by) =>
  given()
    .map((origin) => entries.find((entry) => isSame(entry, origin)))
    .findLast((entry) => entry && verdictBy(by, entry));
