// One item on the board and in the panel. All of it comes from views, so no engine need run.
import { Stage } from "../../components/board/stage.js";
import { comparisonKey, comparisonMarks, findings, verdict } from "../../components/comparison.js";
import { button, el, fill } from "../../components/dom.js";
import { failsBadge } from "../../components/failing.js";
import { useNames } from "../../components/move-names.js";
import { tell } from "../../components/notices.js";
import { GAMES, reviewBadge, sourceInWords } from "../../components/words.js";
import { marksOf, mirror, replaysOf, turnsIn, whatChanged } from "./evidence.js";
import { isCore } from "../../model/queue.js";
import { answeredThread, verdictBy } from "../../model/reviews.js";
import { reviewsOf, summary } from "./summary.js";

const answerNote = ({ state }) =>
  el(
    "p.note.caution",
    {},
    state === "corrected" ? "It has changed since your dispute. " : "Your dispute has been answered. ",
    "Accept, which approves the scenario, or reopen the dispute.",
  );

/** `swap` turns to the mirror, and `undo` withdraws the reviewer's verdict on the item. */
export function itemPanel({ swap, undo }) {
  let view, replays;
  const stage = new Stage();
  const heading = el("h2", { tabindex: -1 });
  const [badges, dfen] = [el("p.badges"), el("samp")];
  const [own, engine, details, reviews, others] = [1, 2, 3, 4, 5].map(() => el("div.stack"));
  const statement = el("blockquote.statement", { hidden: true });

  function present(views) {
    [view] = views;
    const { title, setup } = view.draft;
    replays = replaysOf(view);
    stage.prepared = { ...turnsIn(view.named), ...turnsIn(view.counted) };
    const nameOf = ([turn, steps]) => [turn, steps.map(({ san }) => san).join(" ")];
    const names = Object.fromEntries(Object.entries(stage.prepared).map(nameOf));
    useNames(names);
    fill(heading, title);
    dfen.textContent = view.dfen;
    fill(engine);
    fill(details, whatChanged(view, names), summary(view, stage), views[1] && mirror(views[1], swap));
    stage.flipped = setup.side === "b";
    stage.show({ setup, below: dfen, marks: marksOf(view) });
    if (view.fails) compare();
  }

  /** The part that a verdict changes. */
  function showState({ item, statements, listing }, name) {
    showStatements(statements);
    const { setup, answer } = view.draft;
    const labels = [
      listing.statements.length > 0 && isCore(item) && "Core",
      item.length > 1 && "With its mirror",
      setup.variant !== "dice" && GAMES[setup.variant],
      sourceInWords(answer),
      view.suite,
    ];
    fill(
      badges,
      reviewBadge(item[0].reviewState),
      view.fails && failsBadge(),
      labels.map((text) => text && el("span.badge", {}, text)),
    );
    const mine = verdictBy(name, item[0]);
    const answered = item.map((entry) => answeredThread(name, entry)).find(Boolean);
    fill(
      own,
      answered && answerNote(answered),
      mine &&
        !answered &&
        el(
          "div.note.row.apart",
          {},
          `You ${mine.verdict} this.`,
          button("Withdraw my verdict", undo, ".small"),
        ),
    );
    fill(reviews, reviewsOf(item, view.stale));
  }

  /** The first goes above the board. An approval counts towards the others too, so they show. */
  function showStatements([first, ...rest]) {
    statement.hidden = !first;
    fill(statement, first && [first.section && el("small.quiet", {}, first.section), first.text]);
    const items = rest.map(({ text }) => el("li", {}, text));
    fill(others, items.length > 0 && [el("h3.label", {}, "It also shows"), el("ul", {}, items)]);
  }

  function compare() {
    const { comparison, draft } = view;
    fill(engine, verdict(comparison), findings(comparison, stage));
    stage.show({ setup: draft.setup, below: comparisonKey(), marks: comparisonMarks(comparison) });
  }

  /** Each call plays the next of the scenario's turns. */
  function replay() {
    if (!replays.length) return tell("This scenario names no move or turn to replay.");
    replays.push(replays.shift());
    return stage.replay(...replays.at(-1));
  }

  const panel = [
    el("div.stack", { "aria-live": "polite" }, heading, badges),
    el("div.stack.content", {}, own, reviews, engine, details, others),
  ];
  return { stage, statement, heading, panel, present, showState, compare, replay };
}
