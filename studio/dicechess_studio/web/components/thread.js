// A dispute with its answers, and the form that answers it.
/** @import { Review, Reviewed, Thread } from "../model/types.js" */
import { ask } from "../backend/api.js";
import { store } from "../backend/storage.js";
import { Note } from "../model/note.js";
import { sameReviewer, threadsOf } from "../model/reviews.js";
import { refTo } from "../model/values.js";
import { askReviewer, knownReviewer } from "../pages/review/reviewer.js";
import { button, el } from "./dom.js";
import { oneAtATime } from "./double-click.js";
import { complain, failedWith, tell } from "./notices.js";

/** @type {Record<string, string>} */
const STATES = {
  open: "open",
  replied: "answered, and still open",
  closed: "closed, and the scenario kept",
  corrected: "the scenario has been changed since",
  accepted: "settled",
};
/** @type {Record<string, string>} */
const VERBS = {
  disputed: "disputed it",
  replied: "replied",
  closed: "kept it and closed the dispute",
  approved: "approved it",
  withdrawn: "withdrew their verdict",
};
const alone = oneAtATime();
/** A published site cannot close a dispute, since `merge` would refuse that. */
export const canClose = !("standalone" in document.documentElement.dataset);

/** Whether the dispute still counts against its scenario. @param {Thread} thread */
export const isOpen = ({ state }) => state === "open" || state === "replied";

/** @param {Review} review */
const message = ({ by, on, verdict, note }) =>
  el(
    `li.${verdict}`,
    {},
    el("p.quiet", {}, el("b", {}, by), ` ${VERBS[verdict]} on ${on.slice(0, 10)}`),
    note && el("p.description", {}, note),
  );

/** @param {Thread} thread @param {Node | false} [form] */
export const threadView = ({ by, state, last, messages }, form) =>
  el(
    "div.stack.thread",
    {},
    el("p.claim", {}, `The dispute of ${by}: ${STATES[state]}`),
    el("ol", {}, messages.map(message)),
    form && !last.digest && el("p.quiet", {}, "It has no digest, so a correction does not end it."),
    form,
  );

/** One answer goes to this reviewer's open dispute on each of the scenarios, which are a scenario
 * and its mirror.
 * @param {Reviewed[]} scenarios @param {string} to @param {() => unknown} answered */
export function answerForm(scenarios, to, answered) {
  const [{ suite, id }] = scenarios;
  const note = new Note(store, { suite, id: `${id} to ${to}` });
  const attributes = { rows: 2, "aria-label": `Answer to ${to}`, placeholder: "Your answer" };
  const box = el("textarea", attributes, note.text);
  box.oninput = () => void note.write(box.value, false);

  const send = alone(async (/** @type {string} */ verdict) => {
    if (!box.value.trim()) {
      box.focus();
      return complain(verdict === "closed" ? "Say why the scenario stays" : "Write the reply first");
    }
    const by = knownReviewer() ?? (await askReviewer("Who is answering?"));
    if (!by) return;
    for (const scenario of scenarios) {
      const thread = threadsOf(scenario).find((t) => isOpen(t) && sameReviewer(t.by, to));
      if (!thread) continue;
      const answer = { by, verdict, note: box.value, to, answers: thread.last.on };
      await ask("review", { origin: refTo(scenario), digest: scenario.digest, ...answer }).catch(
        failedWith("The answer is not recorded"),
      );
    }
    note.write((box.value = ""), false);
    tell(verdict === "closed" ? `The dispute of ${to} is closed.` : `Replied to ${to}.`);
    await answered();
  });

  const buttons = [
    button("Reply", () => send("replied"), ".small"),
    canClose && button("Keep it and close the dispute", () => send("closed"), ".small"),
  ];
  return el("div.stack", {}, box, el("div.row", {}, buttons));
}

/** The unsettled threads of a scenario and its mirror. A reviewer who disputed both has one.
 * @type {(scenarios: Reviewed[]) => Thread[]} */
export function unsettledThreads(scenarios) {
  const all = scenarios.flatMap((scenario) => threadsOf(scenario));
  const threads = [...all.filter(isOpen), ...all.filter((t) => !isOpen(t) && t.state !== "accepted")];
  return threads.filter((thread) => threads.find(({ by }) => sameReviewer(by, thread.by)) === thread);
}
