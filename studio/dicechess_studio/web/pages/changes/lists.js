// The changes that this browser holds, and what became of those that the maintainer received.
/** @import { ChangeStore } from "../../model/change-store.js" */
/** @import { Edit, Verdict } from "../../model/changes.js" */
/** @import { Listing } from "../../model/types.js" */
/** @import { Received, Summary } from "../../model/received.js" */
import { ask } from "../../backend/api.js";
import { inform } from "../../components/dialog.js";
import { button, el, fill } from "../../components/dom.js";
import { allOf, isUnsent, placeOf, withOtherHalf, withUpdates } from "../../model/changes.js";
import { summaryOf, withAllSeen } from "../../model/received.js";
import { refTo, sameScenario } from "../../model/values.js";
import { SAFARI_CLEARS } from "./sending.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  added: "New",
  edited: "Edited",
  deleted: "Deleted",
  approved: "Approved",
  disputed: "Disputed",
  replied: "Reply",
  withdrawn: "Verdict taken back",
};
/** By `since`, or else by `outcome`. The rest were merged. @type {Record<string, string>} */
const SETBACKS = {
  changed: "Received, but it has since been changed or undone.",
  removed: "Received, but the scenario has since been removed or renamed.",
  restored: "Received, but the scenario has since been put back.",
  conflict: "Received, but it conflicts with a change of the maintainer’s, who decides.",
  refused: "Received, without a verdict in it that bore another name.",
  missing: "Received, but not recorded: the scenario was removed or rewritten.",
  stale: "Recorded, but the scenario had changed, so it needs a new verdict.",
};

/** @param {Summary} summary */
const actionOf = ({ kind, review }) =>
  review ? `${ACTIONS[review.verdict]} by ${review.by}` : ACTIONS[kind];

/** Verdicts on the discarded version go with it. @param {ChangeStore} kept @param {Edit} edit */
async function discardEdit(kept, edit) {
  const edits = withOtherHalf(kept.current, edit);
  kept.update((changes) => withUpdates(changes, edits.map((gone) => [gone, null])));
  /** @type {Listing} */
  const { scenarios } = await ask("queue");
  const left = scenarios.filter(({ id }) => id === edit.id);
  kept.update((changes) => ({
    ...changes,
    verdicts: changes.verdicts.flatMap((verdict) => {
      if (!edits.some((gone) => sameScenario(gone, verdict))) return [verdict];
      const place = placeOf(verdict, left);
      return place?.digest === verdict.review.digest ? [{ ...verdict, ...refTo(place) }] : [];
    }),
  }));
}

/** @param {ChangeStore} kept */
export function listChanges(kept) {
  const list = el("ul.changes");

  /** @param {Partial<Edit> & (Edit | Verdict)} entry */
  function row(entry) {
    const summary = summaryOf(entry);
    const discard = async () => {
      if (!confirm(`Discard this change to “${summary.title}”?`)) return;
      if ("review" in entry) kept.update((changes) => withUpdates(changes, [[entry, null]]));
      else await discardEdit(kept, entry);
      show();
    };
    const state = isUnsent(entry) ? "not sent yet" : "marked as sent";
    const facts = [actionOf(summary), entry.suiteTitle ?? entry.suite, state];
    const clash = "The site’s own version has changed too. You are shown yours.";
    const lines = [
      el("p", {}, summary.title),
      el("p.quiet", {}, facts.join(" · ")),
      entry.clashes && el("p.note.caution", {}, clash),
    ];
    return el("li", {}, el("div", {}, lines), button("Discard", discard, ".small"));
  }

  function show() {
    const rows = allOf(kept.current).map(row);
    fill(list, rows.length ? rows : el("li.quiet", {}, "There are none."));
  }

  show();
  return inform("Changes kept in this browser", [list, el("p.quiet", {}, SAFARI_CLEARS)], ".wide");
}

/** @param {Received} entry */
const setbackOf = ({ since, outcome }) =>
  outcome === "conflict" ? SETBACKS.conflict : SETBACKS[since || outcome];

/** News comes first, and within it whatever did not go as sent. @param {ChangeStore} kept */
export function listReceived(kept) {
  /** @param {Received} entry */
  const rank = (entry) => (entry.isSeen ? 2 : 0) + (setbackOf(entry) ? 0 : 1);
  const rows = (kept.current.received ?? [])
    .toSorted((a, b) => rank(a) - rank(b))
    .map((entry) => {
      const setback = setbackOf(entry);
      const lines = [
        el("p", {}, entry.title),
        el("p.quiet", {}, `${actionOf(entry)} · ${entry.suite}`),
        setback && el("p.note.caution", {}, setback),
      ];
      return el("li", {}, el("div", {}, lines), !setback && el("span.badge.vetted", {}, "merged"));
    });
  kept.update(withAllSeen);
  return inform("What became of your changes", el("ul.changes", { tabindex: 0 }, rows), ".wide");
}
