// An answer beside the engine's: each agreement and difference, with its reason and its witness.
import { button, el, icon } from "./dom.js";
import { moveName, turnText, worded } from "./move-names.js";
import { turnChip } from "./turn-chips.js";
import { counted, isClassic, noMove, sentence } from "./words.js";

function toneOf({ kind, field }) {
  if (kind === "unexpected") return "disputed";
  return kind || field === "illegalTurns" ? "forbidden" : "legal";
}

/** What a finding is about, if that is no move or turn. */
const topic = ({ field, subject }) =>
  ({
    expectedTurnCount: "The number of turns",
    expectedCaptureRolls: "The throws that take the king",
    expectedOutcome: "The outcome",
    expectedPerft: `Perft at depth ${subject}`,
  })[field];

function claim(item, setup) {
  const { field, kind, subject } = item;
  const name = el("code", {}, moveName(subject));
  if (topic(item)) return topic(item);
  if (!kind && !subject && ["expectedMoves", "expectedTurns"].includes(field)) return noMove(setup);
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

/** Why a replay plays another turn than the one that its finding is about, if it does. */
function detour({ subject, witness }) {
  if (!witness || witness === subject) return null;
  if (!subject) return "A legal turn";
  if (witness.startsWith(`${subject} `)) return "A whole legal turn that begins so";
  return "A legal turn instead";
}

function finding(item, stage, accept) {
  const accepting = accept && button("Accept", () => accept(item), ".small");
  accepting?.setAttribute(
    "aria-label",
    `Accept the engine’s view of ${topic(item)?.toLowerCase() ?? turnText(item.subject)}`,
  );
  const showsItself = item.field === "expectedResults" || (isClassic(stage.setup) && !topic(item));
  const witness = item.witness ?? (showsItself ? item.subject : null);
  const tone = item.kind === "missing" && !item.witness ? "forbidden" : "legal";
  const caption = detour(item);
  return el(
    `li.finding.${toneOf(item)}`,
    {},
    el("p.claim", {}, claim(item, stage.setup)),
    el("p.quiet", {}, worded(item.wording)),
    el(
      "div.row.apart",
      {},
      el(
        "span.quiet",
        {},
        witness && (caption ? `${caption}: ` : "Replay "),
        witness &&
          turnChip(witness, { tone, replay: (turn) => stage.replay(turn, tone, { caption }) }),
      ),
      accepting,
    ),
  );
}

export function verdict({ differences, unlisted, unanswered }) {
  const count = differences.length + unlisted;
  if (unanswered && !count)
    return el("p.note.caution.verdict", {}, "The engine cannot check it all");
  return count
    ? el("p.note.disputed.verdict", {}, `The engine differs on ${counted(count, "point")}`)
    : el("p.note.good.verdict", {}, icon("check"), "The engine agrees");
}

/** `accept`, if given, is offered on each difference. */
export function findings({ differences, unlisted, unanswered, agreements }, stage, accept) {
  return [
    unanswered && el("p.note.caution", {}, sentence(unanswered)),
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
