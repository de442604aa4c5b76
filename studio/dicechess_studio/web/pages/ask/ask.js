// The ask page: any position, its legal and forbidden moves, and the reason for any turn.
import { listen } from "../../backend/visit.js";
import { Stage } from "../../components/board/stage.js";
import { button, el, fill, iconButton, refill } from "../../components/dom.js";
import { ignoreDoubleClicks } from "../../components/double-click.js";
import { sentence } from "../../components/words.js";
import { dfenBar } from "../editor/dfen-bar.js";
import { positionStep } from "../editor/position-step.js";
import { askLink, copyText, query } from "./answer-view.js";
import { movesTab } from "./moves-tab.js";
import { Question } from "./question.js";

export function openAsk(main, library, address) {
  const question = new Question(library, address);
  const { session } = question;
  const stage = new Stage();
  const context = { question, session, stage, redraw };
  const [moves, position] = [movesTab(context), positionStep(context)];
  const tabs = new Map(
    [
      [moves, "Ask about moves"],
      [position, "Set up the position"],
    ].map(([tab, label]) => [
      tab,
      el("button", { type: "button", onclick: () => show(tab) }, label),
    ]),
  );
  const dfen = dfenBar(session, { operation: "read-question", onread: (reply) => question.pasted(reply) });
  const [content, warnings] = [el("div.stack.content"), el("div.stack")];
  const onward = button("See the moves", () => show(moves), ".primary");
  const author = el("a.button", {}, "Make this a scenario");
  const copy = () => copyText(location.href, "Link copied.");
  let open;

  function show(tab) {
    open = tab;
    for (const [other, control] of tabs)
      control.setAttribute("aria-current", other === tab ? "step" : "false");
    onward.parentNode.hidden = tab === moves;
    fill(content, tab.panel);
    stage.endReplay();
    redraw();
  }

  function redraw() {
    stage.show({ setup: question.setup, ...open.update() });
    if (!question.hasBadText) dfen.dropProblem();
    dfen.update();
    refill(warnings, question.warnings, () =>
      question.warnings.map((warning) => el("p.note.caution", {}, sentence(warning))),
    );
    keepAddress();
  }

  /** Until the engine has written the position, the address keeps what it came with. */
  function keepAddress() {
    const { setup, answer, lastAnswer, turn, written } = question;
    const text = lastAnswer?.dfen ?? written;
    const variant = setup.variant === library.start.variant ? null : setup.variant;
    const tried = answer?.tried;
    author.setAttribute("aria-disabled", !text);
    if (!text) return author.removeAttribute("href");
    author.href = `./?${query({ dfen: text, variant, turn: tried?.turn || null })}`;
    const link = askLink({ dfen: text, variant, turn: tried?.turn ?? turn });
    if (link !== `./${location.search}`) history.replaceState(null, "", link);
  }

  document.title = "Ask the rules · Dice Chess Studio";
  ignoreDoubleClicks();
  main.classList.add("ask");
  fill(
    main,
    el(
      "div.title-bar",
      {},
      el(
        "div",
        {},
        el("h1", {}, "Ask the rules"),
        el("p.quiet", {}, "Paste a FEN or a lichess address, or set a position up. Then try any move."),
      ),
      el(
        "div.row.actions",
        {},
        iconButton("flip", "Flip the board", () => stage.flip()),
        navigator.clipboard && button("Copy link", copy),
        author,
      ),
    ),
    el("div.stack.written", {}, dfen.root, dfen.remarks, warnings),
    el(
      "div.workbench",
      {},
      el("nav.steps", { "aria-label": "Parts" }, [...tabs.values()]),
      el("div.table", {}, stage.root),
      el(
        "section.panel",
        { "aria-label": "Question and answer" },
        content,
        el("div.row.end.foot", {}, onward),
      ),
    ),
  );
  stage.flipped = question.setup.side === "b"; // as on a card
  dfen.root.querySelector("textarea").value = question.written?.replaceAll("_", " ") ?? "";
  question.onchange = redraw;
  listen("dicechess-notation", redraw);
  show(moves);
  question.open();
}
