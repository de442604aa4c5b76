// The review queue: look, approve or dispute, next. Every action has a key.
import { ask, editorLink } from "../../backend/api.js";
import { patiently, watchSuites } from "../../backend/connection.js";
import { button, el, fill } from "../../components/dom.js";
import { ignoreDoubleClicks, oneAtATime } from "../../components/double-click.js";
import { complain, tell } from "../../components/notices.js";
import { choiceAt, choiceMenus, keepChoice } from "./choice.js";
import { chosenItems, isJudgedBy, isSame, itemOf, verdictBy, waitingFor } from "./items.js";
import { queuePage } from "./page.js";
import { askReviewer, knownReviewer } from "./reviewer.js";
import { itemPanel } from "./item-panel.js";
import { verdictForm } from "./verdict-form.js";
import { lastJudged, meansToApprove, record, withdraw } from "./verdicts.js";

export async function openQueue(main, library, address) {
  fill(main, el("p.done.quiet", {}, "Drawing up the queue…"));
  let listing = await patiently("queue", { hurry: true });
  const { choice, place, isLink } = await choiceAt(address, listing.scenarios);
  let item = null;
  let shown = null; // its views; null while they are on their way, so that no verdict lands on one unseen
  let turn = 0; // rises with each step and verdict, so that a late reply is known for one
  let judging = false;
  const alone = oneAtATime();
  const view = itemPanel({ swap, undo: () => undo(item[0]) });
  const { stage, heading } = view;
  const form = verdictForm(alone(judge), () => heading.focus());
  const menus = choiceMenus(choice, () => show(queue()[0]));

  function queue() {
    const [name, items] = [knownReviewer(), chosenItems(listing.scenarios, choice)];
    if (choice.show !== "judged") return waitingFor(name, items);
    return items.filter((other) => isJudgedBy(name, other));
  }

  const placeIn = (items) => items.findIndex((other) => other.includes(item?.[0]));
  const viewsOf = (entries) =>
    Promise.all(entries.map(({ suite, id }) => ask("scenario-view", { suite, id })));

  function named(wanted) {
    const entry = listing.scenarios.find((other) => isSame(other, wanted));
    return entry && itemOf(entry, listing.scenarios);
  }

  function step(by) {
    const items = queue();
    return show(items.at(placeIn(items) < 0 ? 0 : (placeIn(items) + by) % items.length) ?? item);
  }

  function swap() {
    if (item?.length > 1) return show(item.toReversed());
  }

  async function show(wanted) {
    const asked = ++turn;
    [item, shown] = [wanted ?? null, null];
    showState();
    if (!item) return;
    const views = await viewsOf(item).catch((error) => error);
    if (asked !== turn) return;
    if (!(views instanceof Error)) return present(views);
    refreshSoon();
    if (views.status !== 404) complain(views); // if it has been deleted, the refresh says so
  }

  function present(views) {
    view.present((shown = views));
    form.turnTo(item[0]);
    showState();
    page.showBoard();
  }

  function showState() {
    const [name, items] = [knownReviewer(), queue()];
    const all = chosenItems(listing.scenarios, choice);
    const [at, isOver, isBusy] = [placeIn(items), !item, !shown || judging];
    page.update({ listing, choice, name, all, items, at, isOver, isBusy });
    if (shown) view.showState(item, name);
    keepChoice(choice, item?.[0]);
  }

  async function rename() {
    if (await askReviewer()) await show(placeIn(queue()) < 0 ? queue()[0] : item);
  }

  /** Catches up with the files. Resolves to false if the reviewer has moved on meanwhile. */
  async function refresh() {
    const asked = turn;
    const fresh = await ask("queue", { hurry: true });
    if (asked !== turn || judging) return false;
    if (fresh.corePending) refreshSoon();
    const [was, seen] = [item?.[0], shown];
    menus.update((listing = fresh));
    // An id that is derived from the content changes with it.
    const namesake = fresh.scenarios.find((e) => e.suite === was?.suite && e.title === was.title);
    item = named(was) ?? named(namesake);
    if (!item?.every((entry, i) => isSame(entry, shown?.[i]))) shown = null;
    if (!item) {
      if (was) tell(`“${was.title}” has been removed.`);
      return show(queue()[0]);
    }
    const views = await viewsOf(item);
    if (asked !== turn || judging) return false;
    const revisions = (list) => list?.map((view) => view.id + view.revision).join();
    if (revisions(views) === revisions(shown)) return showState();
    if (seen) complain("This scenario has just been changed. Look at it again");
    present(views);
  }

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

  async function judge(verdict, note) {
    if (!item) return;
    if (!shown) return complain("The scenario is still on its way, so no verdict was recorded");
    const [views, left] = [shown, form.isLeftOver()];
    if (verdict === "approved" && !(await meansToApprove(views))) return;
    const by = knownReviewer() ?? (await askReviewer());
    if (!by) return;
    if (views !== shown) return complain("It changed meanwhile, so no verdict was recorded");
    const [judged, items] = [item, queue()];
    const next = items[placeIn(items) + 1];
    await changing(() => record(judged, views, { by, verdict, note }));
    form.sent(judged[0]);
    const approved = verdict === "approved";
    tell(
      `${approved ? "Approved" : "Disputed"} “${judged[0].title}”${judged[1] ? " and its mirror" : ""}.`,
      approved &&
        judged.some((entry) => entry.reviewState === "disputed") &&
        " Another reviewer’s dispute still stands.",
      approved && left && " The note of the dispute was not attached.",
      " ",
      button("Undo", () => undo(judged[0]), ".small"),
    );
    heading.focus({ preventScroll: true });
    if (isSame(judged[0], item?.[0])) show(named(next?.[0]) ?? queue()[0]);
  }

  const undo = alone(async (wanted) => {
    const [by, undone] = [knownReviewer(), named(wanted)];
    if (!undone?.some((entry) => verdictBy(by, entry))) return tell("There is no verdict to undo.");
    await changing(() => withdraw(undone, by));
    tell(`Your verdict on “${undone[0].title}” is withdrawn.`);
    show(undone);
  });

  const keys = {
    a: form.approve,
    d: form.dispute,
    c: () => shown && view.compare(),
    e: () => shown && location.assign(editorLink(shown[0])),
    f: () => shown && stage.flip(),
    m: swap,
    n: () => step(1),
    p: () => step(-1),
    r: () => shown && view.replay(),
    u: () =>
      undo(
        item && verdictBy(knownReviewer(), item[0])
          ? item[0]
          : lastJudged(listing.scenarios, knownReviewer()),
      ),
  };
  const page = queuePage(main, { view, form, menus, keys, rename });
  ignoreDoubleClicks();
  menus.update(listing);
  const first = named(place);
  const opening = show(
    first && (isLink || !isJudgedBy(knownReviewer(), first)) ? first : queue()[0],
  );
  const refreshSoon = watchSuites(refresh);
  await opening;
}
