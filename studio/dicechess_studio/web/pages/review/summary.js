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
import { threadView, unsettledThreads } from "../../components/thread.js";
import { sameReviewer, verdictBy } from "../../model/reviews.js";
import { captureRolls, countedTurns, forbiddenMoves, illegalTurns } from "./evidence.js";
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
    countedTurns(stored, stage),
    turns("Among the legal turns", answer.legalTurns),
    illegalTurns(stored, stage),
    results.length > 0 && section("Expected results", results),
    answer.expectedOutcome && section("Outcome", el("p", {}, OUTCOMES[answer.expectedOutcome])),
    perft && section("Perft", el("p", {}, perft)),
    captureRolls(stored, stage),
    stored.warnings.map((warning) => el("p.note.caution", {}, sentence(warning))),
  ];
}

/** An item's disputes, its other verdicts, those on its mirror alone, and the stale ones. */
export function reviewsOf([entry, mirror], stale) {
  const isShared = ({ by, verdict }) => verdictBy(by, entry)?.verdict === verdict;
  const threads = unsettledThreads(mirror ? [entry, mirror] : [entry]);
  const rest = (reviews) => reviews.filter((r) => !threads.some(({ by }) => sameReviewer(by, r.by)));
  return [
    threads.map((thread) => threadView(thread)),
    rest(entry.standing).map((review) => earlier(review, "")),
    mirror && rest(mirror.standing).map((r) => !isShared(r) && earlier(r, ", on the mirror")),
    rest(stale).map((review) => earlier(review, ", before the scenario changed")),
  ];
}

const earlier = ({ verdict, by, on, note }, circumstance) =>
  el(
    "p.quiet",
    {},
    sentence(`${verdict} by ${by} on ${on.slice(0, 10)}${circumstance}`),
    note && [" ", el("q", {}, note)],
  );
