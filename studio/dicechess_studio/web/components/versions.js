// Two versions of a scenario, side by side where they differ. A version is { draft, dfen, names }.
import { el } from "./dom.js";
import {
  GAMES,
  KINDS,
  OUTCOMES,
  perftCounts,
  pieceName,
  rightsInWords,
  SIDES,
  SOURCES,
  turnName,
} from "./words.js";

const listed = (turns) => (turns?.length === 0 ? ["none"] : (turns ?? []).map(turnName));

const claims = ({ draft: { setup, answer } }) => ({
  Game: GAMES[setup.variant],
  Pieces: Object.entries(setup.pieces).map(([square, piece]) => `${pieceName(piece)} on ${square}`),
  "To move": SIDES[setup.side],
  Dice: setup.dice.map((face) => Object.values(KINDS)[face - 1]).join(", "),
  Castling: rightsInWords(setup),
  "En passant": setup.enPassant.join(", ") || "none",
  "Also written": setup.void ?? [],
  Clock: String(setup.clock),
  "Move number": String(setup.number),
  Moves: listed(answer.expectedMoves),
  "All turns": listed(answer.expectedTurns),
  "Number of turns": String(answer.expectedTurnCount ?? ""),
  "Legal turns": answer.legalTurns.map(turnName),
  "Illegal turns": answer.illegalTurns.map(turnName),
  Results: Object.entries(answer.expectedResults).map(
    ([turn, after]) => `${turnName(turn)}: ${after}`,
  ),
  Outcome: OUTCOMES[answer.expectedOutcome] ?? "",
  Perft: perftCounts(answer.expectedPerft),
  "Throws that take the king": String(answer.expectedCaptureRolls ?? ""),
});

const facts = (version) => ({
  Title: version.draft.title,
  Description: version.draft.description,
  Tags: version.draft.tags,
  ...claims(version),
  Source: SOURCES[version.draft.answer.answerSource] ?? "",
});

/** A list's item, with the turn that it begins with in the reader's notation. */
function named(item, names) {
  const [uci] = item.split(":");
  if (!Object.hasOwn(names, uci)) return item;
  return [DiceChessNotation.label({ uci, san: names[uci] }), item.slice(uci.length)];
}

/** Of two lists, each shows what the other lacks. */
function own(value, other, { names = {} }) {
  if (!Array.isArray(value)) return value === other ? "" : value;
  const shared = new Set(other);
  const items = value.filter((item) => !shared.has(item));
  return items.length > 0 && items.flatMap((item) => [", ", named(item, names)]).flat().slice(1);
}

function table(headings, versions, read) {
  const [one, other] = versions.map(read);
  const rows = Object.keys(one)
    .map((name) => [
      name,
      own(one[name], other[name], versions[0]),
      own(other[name], one[name], versions[1]),
    ])
    .filter(([, ...cells]) => cells.some(Boolean));
  return el(
    "table.versions",
    {},
    el(
      "tr",
      {},
      el("td"),
      headings.map((heading) => el("th", { scope: "col" }, heading)),
    ),
    rows.map(([name, ...cells]) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, name),
        cells.map((cell) => el("td", {}, cell || "\u2014")),
      ),
    ),
  );
}

export const differingFacts = (headings, one, other) => table(headings, [one, other], facts);

/** Only what a review vouches for. */
export const differingClaims = (headings, one, other) => table(headings, [one, other], claims);
