// What helps a reviewer to judge, beyond the answer: reasons, the mirror, and what has changed.
import { el, keyedButton } from "../../components/dom.js";
import { failsBadge } from "../../components/failing.js";
import { worded } from "../../components/move-names.js";
import { turnChip, turnChips } from "../../components/turn-chips.js";
import { differingClaims } from "../../components/versions.js";
import { allThrows, counted, sentence, SIDES } from "../../components/words.js";
import { rolledDice } from "../../components/dice/dice.js";

const MOST_OPEN = 6;
const MOST_OPEN_TURNS = 40;

export const marksOf = ({ draft, forbidden }) => [
  ...(draft.answer.expectedMoves ?? []).map((move) => ({ move, tone: "legal" })),
  ...forbidden.map(({ move }) => ({ move, tone: "forbidden" })),
];

/** The steps of each turn in one of a view's tables, by the turn in UCI. */
export function turnsIn({ steps, turns }) {
  const played = turns.map((places) => places.map((at) => DiceChessPlayer.step(steps[at])));
  return Object.fromEntries(played.map((turn) => [turn.map(({ move }) => move).join(" "), turn]));
}

export function whyItFails({ comparison: { differences, unanswered } }) {
  const why = differences.length ? worded(differences[0].wording) : sentence(unanswered);
  return el("p.note.disputed", {}, why);
}

const explained = (chip, reason) => el("li", {}, chip, " ", el("span.quiet", {}, worded(reason)));

const folded = (heading, items) =>
  items.length > 0 &&
  el(
    "details",
    { open: items.length <= MOST_OPEN },
    el("summary.label", {}, heading),
    el("ul.reasons", {}, items),
  );

export const forbiddenMoves = ({ forbidden }) =>
  folded(
    counted(forbidden.length, "forbidden move"),
    forbidden.map(({ move, reason }) => explained(turnChip(move, { tone: "forbidden" }), reason)),
  );

export function illegalTurns({ illegal }, stage) {
  const options = { tone: "forbidden", replay: (turn) => stage.replay(turn, "forbidden") };
  const items = illegal.map(({ turn, reason }) => explained(turnChip(turn, options), reason));
  return items.length > 0 && [el("h3.label", {}, "Illegal turns"), el("ul.reasons", {}, items)];
}

/** The turns behind a count, so that the count is not approved on trust. */
export function countedTurns(view, stage) {
  const turns = Object.keys(turnsIn(view.counted));
  if (!turns.length) return null;
  const chips = turnChips(turns, { tone: "legal", replay: (turn) => stage.replay(turn, "legal") });
  const heading = el("summary.label", {}, `${turns.length} of the engine’s turns, to replay`);
  return el("details", { open: turns.length <= MOST_OPEN_TURNS }, heading, chips);
}

export function captureRolls({ draft, captures }, stage) {
  const throws = draft.answer.expectedCaptureRolls;
  if (throws === null) return null;
  const rows = captures.map(({ dice, throws, turn }) => {
    const replay = (turn) => stage.replay(turn, "legal", { dice });
    return el(
      "li.row",
      {},
      rolledDice({ ...draft.setup, dice }, []),
      turnChip(turn, { replay }),
      el("span.quiet", {}, counted(throws, "throw")),
    );
  });
  const share = `${Number(((100 * throws) / allThrows()).toFixed(1))}%`;
  return [
    el(
      "p.claim",
      {},
      `${SIDES[draft.setup.side]} can take the king with ${throws} of the ${allThrows()} throws (${share}).`,
    ),
    folded(`The engine finds ${counted(rows.length, "such roll")}`, rows),
  ];
}

export function whatChanged(view, names) {
  if (!view.stale.length) return null;
  if (!view.reviewed)
    return el(
      "p.note.caution",
      {},
      "It was changed outside the studio after a review, so what changed is not known.",
    );
  return el(
    "div.note.caution",
    {},
    el("p.claim", {}, "Changed since it was reviewed"),
    view.reviewed.dfen !== view.dfen && positions(view.reviewed.draft.setup, view.draft.setup),
    differingClaims(["Then", "Now"], view.reviewed, { ...view, names }),
  );
}

function positions(then, now) {
  const squares = Object.keys({ ...then.pieces, ...now.pieces });
  const changed = squares.filter((square) => then.pieces[square] !== now.pieces[square]);
  const drawn = (label, setup) =>
    el(
      "div.stack",
      {},
      el("p.label", {}, label),
      DiceChessBoard.diagram({ pieces: setup.pieces, flipped: now.side === "b", changed }),
      setup.dice.length > 0 && rolledDice(setup, []),
    );
  return el("div.pair", {}, drawn("Then", then), drawn("Now", now));
}

export function mirror(view, swap) {
  const { title, description } = view.draft;
  const { pieces, side } = view.draft.setup;
  return el(
    "section.inset.beside-diagram",
    { "aria-label": "Colour mirror" },
    DiceChessBoard.diagram({ pieces, flipped: side === "b", marks: marksOf(view) }),
    el(
      "div.stack",
      {},
      el("h3.label", {}, "Your verdict also covers its colour mirror"),
      el("p.claim", {}, title, " ", view.fails && failsBadge()),
      el("div", {}, keyedButton("Show it", "m", swap, ".small")),
    ),
    description && el("p.quiet.description", {}, description),
  );
}

/** Each turn that the replay key goes through, as the arguments of `stage.replay`. */
export function replaysOf({ draft: { answer }, results, captures }) {
  const turns = (list, tone) => (list ?? []).map((turn) => [turn, tone]);
  return [
    ...results.map((result) => [result.turn, "legal", { result }]),
    ...turns(answer.legalTurns, "legal"),
    ...turns(answer.illegalTurns, "forbidden"),
    ...turns(answer.expectedTurns, "legal"),
    ...captures.map(({ dice, turn }) => [turn, "legal", { dice }]),
    ...turns(answer.expectedMoves, "legal"),
  ];
}
