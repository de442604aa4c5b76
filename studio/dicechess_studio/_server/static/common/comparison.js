// An answer beside the engine's: each agreement and difference, with its reason and its witness.
import { button, el, icon } from "./dom.js";
import { turnChip } from "./turn-chips.js";
import { counted, sentence, turnName } from "./words.js";

function toneOf({ kind, field }) {
  if (kind === "unexpected") return "disputed";
  return kind || field === "illegalTurns" ? "forbidden" : "legal";
}

function claim({ field, kind, subject }) {
  const name = el("code", {}, turnName(subject));
  if (field === "expectedTurnCount") return "The number of turns";
  if (field === "expectedResults" && kind !== "missing") return ["The position after ", name];
  if (!kind) return [name, field === "illegalTurns" ? " is illegal" : " is legal"];
  if (kind === "missing") return [name, " is marked legal, but the engine refuses it"];
  return [
    name,
    field === "illegalTurns"
      ? " is marked illegal, but the engine allows it"
      : " is left out, but the engine allows it",
  ];
}

function finding(item, stage, accept) {
  const accepting = accept && button("Accept", () => accept(item), ".small");
  accepting?.setAttribute(
    "aria-label",
    `Accept the engine’s view of ${item.field === "expectedTurnCount" ? "the count" : turnName(item.subject)}`,
  );
  const witness = item.witness ?? (item.field === "expectedResults" ? item.subject : null);
  return el(
    `li.finding.${toneOf(item)}`,
    {},
    el("p.claim", {}, claim(item)),
    el("p.quiet", {}, sentence(item.message)),
    el(
      "div.row.apart",
      {},
      el(
        "span.quiet",
        {},
        witness && "Replay ",
        witness && turnChip(witness, { replay: (turn) => stage.replay(turn) }),
      ),
      accepting,
    ),
  );
}

export function verdict({ differences, unlisted }) {
  const count = differences.length + unlisted;
  return count
    ? el("p.note.disputed.verdict", {}, `The engine differs on ${counted(count, "point")}`)
    : el("p.note.good.verdict", {}, icon("check"), "The engine agrees");
}

/** `accept`, if given, is offered on each difference. */
export function findings({ differences, unlisted, agreements }, stage, accept) {
  return [
    differences.length > 0 &&
      el(
        "ul.findings",
        { "aria-label": "Differences" },
        differences.map((item) => finding(item, stage, accept)),
      ),
    unlisted > 0 && el("p.quiet", {}, `${counted(unlisted, "more difference")} not listed.`),
    agreements.length > 0 &&
      el(
        "details",
        { open: !differences.length && agreements.length <= 4 },
        el("summary", {}, counted(agreements.length, "agreement")),
        el(
          "ul.findings",
          {},
          agreements.map((item) => finding(item, stage)),
        ),
      ),
  ];
}

export const comparisonMarks = ({ agreements, differences }) =>
  [...agreements, ...differences]
    .filter((item) => item.field === "expectedMoves" && item.subject)
    .map((item) => ({ move: item.subject, tone: toneOf(item) }));

export const comparisonKey = () =>
  el(
    "p.hint.key",
    {},
    el("span.legal", {}, "agreed"),
    el("span.forbidden", {}, "engine refuses"),
    el("span.disputed", {}, "left out"),
  );
