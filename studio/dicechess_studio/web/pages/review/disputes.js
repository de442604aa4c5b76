// The maintainer's list: what is disputed, what fails, and what awaits its reviewer.
/** @import { Item } from "../../model/queue.js" */
/** @import { Listing } from "../../model/types.js" */
import { ask, watchSuites } from "../../backend/api.js";
import { el, fill, refill } from "../../components/dom.js";
import { failsBadge } from "../../components/failing.js";
import { editorLink, reviewLink } from "../../components/links.js";
import { complain } from "../../components/notices.js";
import { answerForm, canClose, isOpen, threadView, unsettledThreads } from "../../components/thread.js";
import { rolledDice } from "../../components/dice/dice.js";
import { itemsOf } from "../../model/queue.js";
import { refTo } from "../../model/values.js";
import { marksOf, whyItFails } from "./evidence.js";

const MAX_DRAWN = 50;
const ADVICE = canClose
  ? "Reply, correct the scenario, or keep it and close the dispute. Closing is not an approval."
  : "Reply, or correct the scenario. Disputes are closed in the maintainer’s own studio.";

/** @param {HTMLElement} main */
export async function openDisputes(main) {
  const lists = {
    Disputed: el("section.stack"),
    Failing: el("section.stack"),
    "Answered, and waiting for the reviewer": el("section.stack"),
  };
  const summary = el("p.quiet", { role: "status" }, "Looking…");
  /** Rows are kept, so that an answer can be typed while the list changes. */
  const rows = new Map();
  /** By digest. @type {Map<string, boolean>} */
  const fails = new Map();

  /** @param {Item} item @param {number} place */
  function row(item, place) {
    const isFailing = item.some(({ digest }) => fails.get(digest));
    const key = JSON.stringify([item.map((entry) => ({ ...entry, mirror: null })), isFailing]);
    if (!rows.has(key)) rows.set(key, itemRow(item, isFailing, place < MAX_DRAWN, refresh));
    return rows.get(key);
  }

  /** @param {Listing} listing */
  function draw(listing) {
    /** @type {Item[][]} */
    const groups = [[], [], []];
    for (const item of itemsOf(listing)) {
      const threads = unsettledThreads(item);
      if (threads.some(({ state }) => state === "open")) groups[0].push(item);
      else if (item.some(({ digest }) => fails.get(digest))) groups[1].push(item);
      else if (threads.length) groups[2].push(item);
    }
    Object.entries(lists).forEach(([title, list], i) => {
      const items = groups[i];
      const heading = el("h2", {}, `${title} (${items.length})`);
      const key = items.map((item) => [item, item.map(({ digest }) => !!fails.get(digest))]);
      refill(list, key, () => items.length > 0 && [heading, items.map(row)]);
    });
    return groups[0].length + groups[1].length;
  }

  /** Checking every scenario may take long, so the disputes are drawn first. */
  async function refresh() {
    const turn = ++latest;
    /** @type {Listing} */
    const listing = await ask("queue");
    if (turn === latest) draw(listing);
    const unknown = listing.scenarios.filter(({ digest }) => !fails.has(digest));
    const reply = unknown.length && (await ask("failing", { scenarios: unknown.map(refTo) }));
    unknown.forEach(({ digest }, i) => fails.set(digest, reply.fails[i]));
    if (turn !== latest) return;
    summary.textContent = draw(listing) ? ADVICE : "Nothing fails, and no dispute awaits an answer.";
  }

  let latest = 0;
  document.title = "Disputes · Dice Chess Studio";
  const title = el("div", {}, el("h1", {}, "Disputed and failing"), summary);
  fill(main, el("div.disputes", {}, title, Object.values(lists)));
  watchSuites(refresh, complain);
}

/** @type {(item: Item, isFailing: boolean, isDrawn: boolean, refresh: () => unknown) => Element} */
function itemRow(item, isFailing, isDrawn, refresh) {
  const [entry, mirror] = item;
  const [picture, finding] = [el("div.stack"), el("div.stack")];

  /** @param {any} view */
  function show(view) {
    const { setup } = view.draft;
    const scene = { pieces: setup.pieces, flipped: setup.side === "b", marks: marksOf(view) };
    fill(picture, DiceChessBoard.diagram(scene), setup.dice.length > 0 && rolledDice(setup, []));
    fill(finding, view.fails && whyItFails(view));
  }

  if (isDrawn) ask("scenario-view", refTo(entry)).then(show, () => {}); // if gone, so is the row
  const threads = unsettledThreads(item).map((thread) =>
    threadView(thread, isOpen(thread) && answerForm(item, thread.by, refresh)),
  );
  const links = [
    el("a.button.small", { href: `${editorLink(entry)}&correct` }, "Correct it"),
    el("a.button.link", { href: reviewLink(entry) }, "See it in full"),
  ];
  const body = [
    el("h3", {}, entry.title, " ", isFailing && failsBadge()),
    el("p.quiet", {}, entry.suite, mirror && ` · with its mirror, “${mirror.title}”`),
    finding,
    threads,
    el("div.row", {}, links),
  ];
  return el("article.inset", { "aria-label": entry.title }, picture, el("div.stack", {}, body));
}
