// Above the board: which scenario this is, how it stands, and what can be done with it.
import { cardLink, reviewLink } from "../../components/links.js";
import { button, el, fill, refill } from "../../components/dom.js";
import { failsBadges } from "../../components/failing.js";
import { reviewBadge, savedWhere, sourceInWords } from "../../components/words.js";
import { leftDraftsLinks } from "./left-drafts.js";
import { pickScenario } from "./picker.js";

const ELSEWHERE = { changed: "Unsaved, and changed in its file", removed: "No longer in its file" };

export function titleBar(session, actions) {
  const [title, badges] = [el("h1"), el("p.badges")];
  const whenStored = [
    button("Duplicate", actions.duplicate),
    button("Mirror twin", actions.mirror),
    button("Delete", actions.remove),
  ];
  whenStored[1].title = "Open the same scenario with the colours swapped";
  const restore = button("Undo delete", actions.restore, ".primary");
  const open = button("Open…", () => pickScenario(session.library));
  const fresh = el("a.button", {}, "New");
  const fails = el("span.mark-slot");
  const root = el(
    "div.title-bar.editing",
    {},
    title,
    badges,
    el("div.row.actions", {}, leftDraftsLinks(), fresh, open, whenStored, restore),
  );

  function update() {
    const { draft, stored, dirty } = session;
    const source = sourceInWords(draft.answer);
    fill(title, draft.title.trim() || stored?.draft.title || (session.isVariation ? "New variation" : "New scenario"));
    document.title = `${dirty ? "• " : ""}${title.textContent} · Dice Chess Studio`;
    fresh.href = `./?variant=${draft.setup.variant}`;
    for (const action of whenStored) action.hidden = !stored;
    restore.hidden = !session.deleted || Boolean(stored);
    const state = restore.hidden ? ELSEWHERE[session.elsewhere] : "Deleted";
    const unsaved = session.saving ? "Saving…" : (state ?? (dirty && "Unsaved changes"));
    // Not while the answer is being changed, where it would give the engine's away.
    const judged = stored && !unsaved && stored;
    refill(
      fails,
      judged && [stored.suite, stored.id, stored.digest],
      () => judged && failsBadges([stored]),
    );
    refill(badges, [unsaved, source, stored?.id, stored?.suite, stored?.reviewState], () => [
      unsaved
        ? el("span.badge.stale", {}, unsaved)
        : el("span.badge", {}, stored ? savedWhere(session.library, stored) : "Not saved yet"),
      fails,
      stored &&
        el("a", { href: reviewLink(stored), title: "Review it" }, reviewBadge(stored.reviewState)),
      source && el("span.badge", {}, source),
      stored &&
        cardLink(stored) &&
        el("a.badge.card-link", { href: cardLink(stored) }, "In the catalog"),
    ]);
  }

  return { root, update };
}
