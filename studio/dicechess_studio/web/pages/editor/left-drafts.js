// Points to unsaved drafts other than the one in hand, and to deletions that can still be undone.
/** @import { StoredDraft } from "../../model/drafts.js" */
import { listen } from "../../backend/visit.js";
import { confirmed, inform } from "../../components/dialog.js";
import { button, el, refill } from "../../components/dom.js";
import { counted, KINDS, SIDES } from "../../components/words.js";
import { discardDraft, leftDrafts } from "./kept-drafts.js";

/** @param {StoredDraft["work"]["draft"]["setup"]} setup */
function positionInWords({ side, dice }) {
  const roll = dice.map((die) => Object.values(KINDS)[die - 1]).join(", ");
  return `${SIDES[side]} to move${roll && `: ${roll}`}`;
}

/** @param {StoredDraft} stored */
function row({ id, time, work: { draft, deleted } }) {
  const when = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const title = draft.title.trim() || positionInWords(draft.setup);
  const board = DiceChessBoard.diagram({ ...draft.setup, flipped: draft.setup.side === "b" });
  const words = el("span", {}, title, el("small", {}, deleted && `From ${deleted.suite}, `, when));

  async function discard() {
    const question = deleted ? "Discard this scenario for good?" : "Discard this draft?";
    if (!(await confirmed(question, `“${title}” will be lost.`, "Discard", ".danger"))) return;
    discardDraft(id);
    item.remove();
  }

  const link = el("a", { href: `./?draft=${id}` }, board, words);
  const item = el("li.row.apart", {}, link, button("Discard", discard, ".small.danger"));
  return item;
}

export function leftDraftsLinks() {
  const root = el("span.row");

  /** @param {StoredDraft[]} drafts @param {string} label @param {string} heading */
  function link(drafts, label, heading) {
    const list = () => inform(heading, el("ul.picker", {}, drafts.map(row)), ".wide").then(update);
    return drafts.length > 0 && button(label, list, ".link");
  }

  async function update() {
    const all = await leftDrafts();
    const deleted = all.filter(({ work }) => work.deleted);
    const unsaved = all.filter(({ work }) => !work.deleted);
    const key = all.map(({ id, time }) => [id, time]);
    refill(root, key, () => [
      link(unsaved, counted(unsaved.length, "other draft"), "Drafts that are not saved"),
      link(deleted, `${deleted.length} deleted`, "Deleted scenarios that can be put back"),
    ]);
  }

  update();
  listen("focus", update); // another tab may have been closed
  return root;
}
