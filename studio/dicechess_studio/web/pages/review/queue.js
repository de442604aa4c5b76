// The review queue: look, approve or dispute, next. Every action has a key.
/** @import { Note } from "../../model/note.js" */
/** @import { Item } from "../../model/queue.js" */
/** @import { Library, ScenarioView } from "../../model/types.js" */
import { ask, watchSuites } from "../../backend/api.js";
import { store } from "../../backend/storage.js";
import { visit } from "../../backend/visit.js";
import { choose } from "../../components/dialog.js";
import { button, el, fill } from "../../components/dom.js";
import { ignoreDoubleClicks, oneAtATime } from "../../components/double-click.js";
import { editorLink } from "../../components/links.js";
import { complain, failedWith, tell } from "../../components/notices.js";
import { Queue } from "../../model/queue.js";
import { refTo, sameScenario } from "../../model/values.js";
import { choiceAt, choiceMenus, keepChoice } from "./choice.js";
import { whyItFails } from "./evidence.js";
import { itemPanel } from "./item-panel.js";
import { queuePage } from "./page.js";
import { askReviewer, knownReviewer } from "./reviewer.js";
import { verdictForm } from "./verdict-form.js";

const NOT_RECORDED = [
  "The verdict is not recorded",
  "The verdict is recorded, but not on the mirror",
];

/** @param {HTMLElement} main @param {Library} library @param {URLSearchParams} address */
export async function openQueue(main, library, address) {
  fill(main, el("p.done.quiet", {}, "Drawing up the queue…"));
  const list = () => ask("queue");
  const listing = await list();
  const queue = new Queue(listing, { ask, store, reviewer: knownReviewer });
  const { choice, place, isLink } = await choiceAt(address, listing.scenarios, queue.hasAnswers);
  queue.filter = choice;
  /** Null while the item loads, so that nothing is judged unseen. @type {ScenarioView[] | null} */
  let shown = null;
  let turn = 0; // increases with each step and verdict, to detect replies that come too late
  let judging = false;
  const alone = oneAtATime();
  const view = itemPanel({ swap, undo: () => undo(queue.item) });
  const { stage, heading } = view;
  const form = verdictForm(alone(judge), () => heading.focus());
  const menus = choiceMenus(choice, () => show(queue.items[0]));
  /** @type {(item: Item) => Promise<ScenarioView[]>} */
  const viewsOf = (item) => Promise.all(item.map((entry) => ask("scenario-view", refTo(entry))));

  function swap() {
    if (queue.item?.[1]) return show(queue.item.toReversed());
  }

  /** @param {Item | null} [item] */
  async function show(item) {
    const asked = ++turn;
    [queue.item, shown] = [item ?? null, null];
    showState();
    if (!item) return;
    const views = await viewsOf(item).catch((error) => error);
    if (asked !== turn) return;
    if (Array.isArray(views)) return present(views);
    refreshSoon();
    if (views.status !== 404) complain(views); // if it has been deleted, the refresh says so
  }

  /** @param {ScenarioView[]} views */
  function present(views) {
    view.present((shown = views));
    form.turnTo(views[0]);
    showState();
    page.showBoard();
  }

  function showState() {
    page.update(queue, knownReviewer(), !shown || judging);
    if (shown) view.showState(queue, knownReviewer());
    keepChoice(choice, queue.item?.[0]);
  }

  async function rename() {
    if (!(await askReviewer())) return;
    queue.relist(await list());
    await show(queue.index < 0 || queue.hasAnswers ? queue.items[0] : queue.item);
  }

  /** Catches up with the files. Resolves to false if the reviewer has moved on meanwhile. */
  async function refresh() {
    const asked = turn;
    const fresh = await list();
    if (asked !== turn || judging) return false;
    const [was, seen] = [queue.item?.[0], shown];
    queue.relist(fresh);
    menus.update(fresh);
    if (!queue.item) {
      if (was) tell(`“${was.title}” has been removed.`);
      return show(queue.items[0]);
    }
    if (!queue.item.every((entry, i) => sameScenario(entry, shown?.[i]))) shown = null;
    const views = await viewsOf(queue.item);
    if (asked !== turn || judging) return false;
    /** @param {ScenarioView[] | null} list */
    const revisions = (list) => list?.map((view) => view.id + view.revision).join();
    if (revisions(views) === revisions(shown)) return showState();
    if (seen) complain("This scenario has just been changed. Look at it again");
    present(views);
  }

  /** @param {() => Promise<void>} change */
  async function changing(change) {
    [judging, turn] = [true, turn + 1];
    showState();
    try {
      return await change();
    } finally {
      judging = false;
      refreshSoon();
      showState();
    }
  }

  /** @param {string} verdict @param {Note} note */
  async function judge(verdict, note) {
    if (!queue.item) return;
    if (!shown) return complain("The scenario is still on its way, so no verdict was recorded");
    const [views, text, approved] = [shown, note.textFor(verdict), verdict === "approved"];
    const isNoteDropped = text.trim() !== note.text.trim();
    if (approved && !(await meansToApprove(views))) return;
    if (!(knownReviewer() ?? (await askReviewer()))) return;
    if (views !== shown) return complain("It changed meanwhile, so no verdict was recorded");
    const [judged, next] = [queue.item, queue.items[queue.index + 1]];
    await changing(async () => {
      for (const [i, { digest }] of views.slice(0, judged.length).entries())
        await queue
          .record(judged, i, { verdict, note: text, digest })
          .catch(failedWith(NOT_RECORDED[i]));
    });
    note.write("", false);
    tell(
      `${approved ? "Approved" : "Disputed"} “${judged[0].title}”${judged[1] ? " and its mirror" : ""}.`,
      approved &&
        judged.some((entry) => entry.reviewState === "disputed") &&
        " Another reviewer’s dispute still stands.",
      isNoteDropped && " The note of the dispute was not attached.",
      " ",
      button("Undo", () => undo(queue.find(judged[0])), ".small"),
    );
    heading.focus({ preventScroll: true });
    if (sameScenario(judged[0], queue.item?.[0])) show(next ?? queue.items[0]);
  }

  const undo = alone(async (/** @type {Item | null} */ item) => {
    if (!item?.some(queue.verdictOn)) return tell("There is no verdict to undo.");
    await changing(() => queue.withdraw(item).catch(failedWith("The verdict still stands")));
    tell(`Your verdict on “${item[0].title}” is withdrawn.`);
    show(item);
  });

  const keys = {
    a: form.approve,
    d: form.dispute,
    c: () => shown && view.compare(),
    e: () => shown && visit.go(editorLink(shown[0])),
    f: () => shown && stage.flip(),
    m: swap,
    n: () => show(queue.neighbour(1)),
    p: () => show(queue.neighbour(-1)),
    r: () => shown && view.replay(),
    u: () => undo(queue.undoable),
  };
  const page = queuePage(main, { view, form, menus, keys, rename });
  ignoreDoubleClicks();
  menus.update(queue.listing);
  const first = queue.find(place);
  const opening = show(first && (isLink || !queue.isJudged(first)) ? first : queue.items[0]);
  const refreshSoon = watchSuites(refresh, complain);
  await opening;
  // On a phone the thread is below the board.
  if (address.has("answers")) main.querySelector(".thread")?.scrollIntoView({ block: "nearest" });
}

/** Whether to go on with an approval, which is asked if the engine fails the scenario.
 * @param {ScenarioView[]} views */
async function meansToApprove(views) {
  const failing = views.find((view) => view.fails);
  if (!failing) return true;
  const meaning =
    "Approving says that the scenario is right and the engine is wrong. Its test goes on failing.";
  return choose({
    title: "The engine disagrees with this scenario",
    body: [whyItFails(failing), el("p", {}, meaning)],
    choices: [{ label: "Approve anyway", style: ".danger" }],
  });
}
