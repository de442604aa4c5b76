// All that an approval would vouch for, and what earlier reviewers said.
import { el } from "../../components/dom.js";
import { movesByPiece, turnChips } from "../../components/turn-chips.js";
import {
  counted,
  isClassic,
  noMove,
  OUTCOMES,
  perftCounts,
  rightsInWords,
  sentence,
} from "../../components/words.js";
import { verdictBy } from "../../model/reviews.js";
import { captureRolls, forbiddenMoves, illegalTurns } from "./evidence.js";
import { drawnResults } from "./results.js";

export function summary(stored, stage) {
  const { description, setup, answer } = stored.draft;
  const section = (heading, ...content) => [el("h3.label", {}, heading), content];
  const turns = (heading, list, tone = "legal") =>
    list?.length > 0 &&
    section(heading, turnChips(list, { tone, replay: (turn) => stage.replay(turn, tone) }));
  const results = drawnResults(stored.results, setup, stage);
  const perft = perftCounts(answer.expectedPerft);
  const passes = [answer.expectedMoves, answer.expectedTurns].some((list) => list?.length === 0);
  return [
    description && el("p.description", {}, description),
    el(
      "p.quiet",
      {},
      `Castling: ${rightsInWords(setup)} · En passant: ${setup.enPassant.join(", ") || "none"}`,
    ),
    passes && el("p.claim", {}, sentence(noMove(setup))),
    answer.expectedMoves?.length > 0 &&
      section(
        counted(answer.expectedMoves.length, isClassic(setup) ? "legal move" : "legal first move"),
        movesByPiece(answer.expectedMoves, setup.pieces),
      ),
    forbiddenMoves(stored),
    turns("All legal turns", answer.expectedTurns),
    answer.expectedTurnCount !== null &&
      section(`${counted(answer.expectedTurnCount, "legal turn")} in all`),
    turns("Among the legal turns", answer.legalTurns),
    illegalTurns(stored, stage),
    results.length > 0 && section("Expected results", results),
    answer.expectedOutcome && section("Outcome", el("p", {}, OUTCOMES[answer.expectedOutcome])),
    perft && section("Perft", el("p", {}, perft)),
    captureRolls(stored, stage),
    stored.warnings.map((warning) => el("p.note.caution", {}, sentence(warning))),
  ];
}

/** The verdicts that stand on an item, those on its mirror alone included, and the stale ones. */
export function reviewsOf([entry, mirror], stale) {
  const isShared = ({ by, verdict }) => verdictBy(by, entry)?.verdict === verdict;
  return [
    entry.standing.map((review) => earlier(review, "")),
    mirror?.standing.map((review) => !isShared(review) && earlier(review, ", on the mirror")),
    stale.map((review) => earlier(review, ", before the scenario changed")),
  ];
}

const earlier = ({ verdict, by, on, note }, circumstance) =>
  el(
    "p.quiet",
    {},
    sentence(`${verdict} by ${by} on ${on.slice(0, 10)}${circumstance}`),
    note && [" ", el("q", {}, note)],
  );
