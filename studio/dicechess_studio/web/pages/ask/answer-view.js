// The engine's answer in words: the verdict on a turn, the moves to choose from, and like scenarios.
import { cardLink, catalogLink, editorLink } from "../../components/links.js";
import { button, el, icon } from "../../components/dom.js";
import { moveName, worded } from "../../components/move-names.js";
import { complain, tell } from "../../components/notices.js";
import { movesByPiece, turnChip } from "../../components/turn-chips.js";
import { counted, noMove, sentence } from "../../components/words.js";

export const askLink = (parameters) => `./?${query({ view: "ask", ...parameters })}`;

/** Spaces as underscores, and slashes as they are, so that a position can be read in its link. */
export const query = (parameters) =>
  String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value != null)))
    .replaceAll("%2F", "/")
    .replaceAll("+", "_");

export const copyText = (text, news) =>
  navigator.clipboard.writeText(text).then(
    () => tell(news),
    () => complain("This browser does not let the page copy, so select the text and copy it"),
  );

const ruleLink = ({ title, anchor }) => el("a", { href: catalogLink(`rules.html#${anchor}`) }, title);

const isUnfinished = (tried) => tried.code === "unfinished";

export const toneOf = (tried) => (tried.legal ? "legal" : isUnfinished(tried) ? "hint" : "forbidden");

export function headline(tried) {
  const name = tried.turn ? moveName(tried.turn) : "A pass";
  if (isUnfinished(tried)) return [name, " may begin a turn, but is not legal as a whole turn"];
  return [name, tried.legal ? " is legal" : " is not legal"];
}

export const endingView = (ending) => ending && el("p.claim.ending", {}, ending);

export function verdictView(tried, { variant, replay }) {
  const style = { legal: ".good", hint: ".caution", forbidden: ".bad" }[toneOf(tried)];
  const copy = () => copyText(tried.result, "Copied.");
  return [
    el(`p.note.verdict${style}`, {}, tried.legal && icon("check"), el("span", {}, headline(tried))),
    endingView(tried.ending),
    el("p.reason", {}, worded(tried.reason)),
    el("p", {}, "The rule: ", ruleLink(tried.rule)),
    tried.witness &&
      el(
        "p",
        {},
        tried.legal ? "See it played: " : "A legal turn: ",
        turnChip(tried.witness, { replay }),
      ),
    tried.result &&
      el(
        "div",
        {},
        el("h3.label", {}, "The position after it"),
        el("samp.result", {}, tried.result),
        navigator.clipboard && button("Copy", copy, ".link"),
        el("a.button.link", { href: askLink({ dfen: tried.result, variant }) }, "Ask about it"),
      ),
  ];
}

/** `play` is given the move that is chosen. */
export function movesView({ legal, forbidden, played }, { setup, pieces, play }) {
  if (played.length && !legal.length) return []; // the turn is over
  const rows = (moves, tone) => movesByPiece(moves, pieces, { tone, play, after: played.join(" ") });
  const title = counted(legal.length, played.length ? "legal next move" : "legal move");
  return [
    el(
      "section.stack.legal-moves",
      {},
      el("h3", {}, legal.length ? title : noMove(setup)),
      rows(legal, "legal"),
    ),
    forbidden.map(({ rule, moves }) =>
      el(
        "section.stack.forbidden-moves",
        {},
        el("h3", {}, `${counted(moves.length, "forbidden move")}: `, ruleLink(rule)),
        rows(moves, "forbidden"),
      ),
    ),
  ];
}

export function nearestView({ scenarios, failure }) {
  if (scenarios?.length === 0) return [];
  const item = (scenario) =>
    el(
      "li",
      {},
      el("a", { href: cardLink(scenario) ?? editorLink(scenario) }, scenario.title),
      scenario.same && el("span.badge", {}, "this position"),
    );
  return [
    el("h3", {}, "Nearest scenarios"),
    failure ? el("p.quiet", {}, sentence(failure.message)) : el("ul", {}, scenarios.map(item)),
  ];
}
