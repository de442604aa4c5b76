// All that an approval would vouch for, and what earlier reviewers said.
import { el } from "../common/dom.js";
import { movesByPiece, resultRows, turnChips } from "../common/turn-chips.js";
import {
  CASTLING,
  counted,
  isClassic,
  noMove,
  OUTCOMES,
  perftCounts,
  sentence,
} from "../common/words.js";

export function summary(stored, stage) {
  const { description, setup, answer } = stored.draft;
  const section = (heading, ...content) => [el("h3.label", {}, heading), content];
  const turns = (heading, list, tone = "legal") =>
    list?.length > 0 &&
    section(heading, turnChips(list, { tone, replay: (turn) => stage.replay(turn, tone) }));
  const results = resultRows(answer.expectedResults, { replay: (turn) => stage.replay(turn) });
  const perft = perftCounts(answer.expectedPerft);
  const passes = [answer.expectedMoves, answer.expectedTurns].some((list) => list?.length === 0);
  return [
    description && el("p.description", {}, description),
    el(
      "p.quiet",
      {},
      `Castling: ${setup.castling.map((right) => CASTLING[right]).join(", ") || "none"} · En passant: ${setup.enPassant.join(", ") || "none"}`,
    ),
    passes && el("p.claim", {}, sentence(noMove(setup))),
    answer.expectedMoves?.length > 0 &&
      section(
        counted(answer.expectedMoves.length, isClassic(setup) ? "legal move" : "legal first move"),
        movesByPiece(answer.expectedMoves, setup.pieces),
      ),
    turns("All legal turns", answer.expectedTurns),
    answer.expectedTurnCount !== null &&
      section(`${counted(answer.expectedTurnCount, "legal turn")} in all`),
    turns("Among the legal turns", answer.legalTurns),
    turns("Illegal turns", answer.illegalTurns, "forbidden"),
    results.length > 0 && section("Expected results", results),
    answer.expectedOutcome && section("Outcome", el("p", {}, OUTCOMES[answer.expectedOutcome])),
    perft && section("Perft", el("p", {}, perft)),
    stored.warnings.map((warning) => el("p.note.caution", {}, sentence(warning))),
    stored.reviews.length > 0 &&
      section(
        "Reviews",
        stored.reviews.map((review) => earlier(review, stored.digest)),
      ),
  ];
}

const earlier = ({ verdict, by, on, note, digest }, present) =>
  el(
    "p.quiet",
    {},
    sentence(
      `${verdict} by ${by} on ${on.slice(0, 10)}${digest === present ? "" : ", before the scenario changed"}`,
    ),
    note && [" ", el("q", {}, note)],
  );
