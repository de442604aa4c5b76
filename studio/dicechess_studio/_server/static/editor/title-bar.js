// Above the board: which scenario this is, how it stands, and what can be done with it.
import { cardLink, reviewLink } from "../common/api.js";
import { button, el, refill, speltOut } from "../common/dom.js";
import { isClassic, reviewBadge, SOURCES } from "../common/words.js";
import { pickScenario } from "./picker.js";

export function titleBar(session, actions) {
  const [title, badges] = [el("h1"), el("p.badges")];
  const whenStored = [
    button("Duplicate", actions.duplicate),
    button("Mirror twin", actions.twin),
    button("Delete", actions.remove),
  ];
  whenStored[1].title = "Save the same scenario with the colours swapped";
  const fresh = el("a.button", {}, "New");
  const root = el(
    "div.title-bar",
    {},
    el("div", {}, title, badges),
    el("div.row.actions", {}, fresh, button("Open…", pickScenario), whenStored),
  );

  function update() {
    const { draft, stored, dirty } = session;
    const source = SOURCES[draft.answer.answerSource];
    title.textContent = speltOut(draft.title.trim() || stored?.draft.title || "New scenario");
    document.title = `${dirty ? "• " : ""}${title.textContent} · Dice Chess Studio`;
    fresh.href = isClassic(draft.setup) ? "./?variant=classic" : "./";
    for (const action of whenStored) action.hidden = !stored;
    refill(badges, [dirty, source, stored?.id, stored?.suite, stored?.reviewState], () => [
      dirty
        ? el("span.badge.stale", {}, "Unsaved changes")
        : el("span.badge", {}, stored ? `Saved in ${stored.suite}` : "Not saved yet"),
      source && el("span.badge", {}, source),
      stored &&
        el("a", { href: reviewLink(stored), title: "Review it" }, reviewBadge(stored.reviewState)),
      stored &&
        cardLink(stored) &&
        el("a.badge.card-link", { href: cardLink(stored) }, "In the catalog"),
    ]);
  }

  return { root, update };
}
