// Points to unsaved drafts other than the one in hand.
import { store } from "../../backend/storage.js";
import { button, el, refill } from "../../components/dom.js";
import { inform } from "../../components/dialog.js";
import { counted } from "../../components/words.js";
import { discardDraft } from "../../model/drafts.js";
import { leftDrafts } from "./kept-drafts.js";

export function leftDraftsLink() {
  const root = el("span");

  async function update() {
    const { length } = await leftDrafts();
    refill(root, length, () => length > 0 && button(counted(length, "other draft"), list, ".link"));
  }

  function row({ id, time, work }) {
    const when = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const title = work.draft.title.trim() || "Untitled";
    const link = el("a", { href: `./?draft=${id}` }, el("span", {}, title, el("small", {}, when)));
    const discard = () => (discardDraft(store, id), item.remove());
    const item = el("li.row.apart", {}, link, button("Discard", discard, ".small.danger"));
    return item;
  }

  async function list() {
    const body = el("ul.picker", {}, (await leftDrafts()).map(row));
    await inform("Drafts that are not saved", body, ".wide");
    await update();
  }

  update();
  addEventListener("focus", update); // another tab may have been closed
  return root;
}
