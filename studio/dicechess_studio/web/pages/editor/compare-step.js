// Step 4: the engine's answer, which is fetched only here, and only once there is one to compare.
import { ask } from "../../backend/api.js";
import { comparisonKey, comparisonMarks, findings, verdict } from "../../components/comparison.js";
import { inOrder } from "../../components/double-click.js";
import { complain } from "../../components/notices.js";
import { button, el, fill } from "../../components/dom.js";
import { HOUSE, isClassic, sentence } from "../../components/words.js";
import { advicePanel } from "../../components/dice/advice.js";
import { hasAnswer, needsDice } from "../../model/answer.js";

export function compareStep({ session, stage, redraw, goTo }) {
  let asked = {};
  let comparison = null;
  const queue = inOrder();
  const [headline, body] = [el("div", { "aria-live": "polite" }), el("div.stack")];
  const advice = advicePanel(stage);
  const below = comparisonKey();

  const correct = (only) =>
    queue(async () => {
      if (!(await session.acceptEngine(only)))
        complain("The answer changed meanwhile, so nothing was accepted");
    });

  const takeAll = () => button("Take the engine’s answer", () => correct());

  function invite() {
    fill(
      headline,
      el(
        "p.lead",
        {},
        "Give your own answer first. That is what makes a scenario independent evidence.",
      ),
    );
    fill(
      body,
      el(
        "div.row",
        {},
        button("Mark the moves", () => goTo("Moves"), ".primary"),
        takeAll(),
      ),
      el("p.quiet", {}, "An answer taken from the engine is recorded as the engine’s."),
    );
  }

  function backToMine() {
    if (comparison.differences.some(({ field }) => field === "expectedMoves"))
      return button("Correct my moves", () => goTo("Moves"));
    const step = isClassic(session.draft.setup) ? "Results" : "Turns";
    return button("Correct my answer", () => goTo(step));
  }

  function report() {
    fill(headline, verdict(comparison));
    fill(
      body,
      comparison.differences.length > 0 && [
        el("div.row", {}, backToMine(), takeAll()),
        el(
          "p.quiet",
          {},
          "Accepting or correcting a point keeps the answer’s author, and records that it was corrected after seeing the engine’s. Taking all of it makes it the engine’s. If you still disagree, save yours: its test will fail.",
        ),
      ],
      findings(comparison, stage, ({ field, subject }) => correct({ field, subject })),
    );
  }

  async function compare(draft) {
    const reply = await ask("compare", { draft }).catch((error) => error);
    if (asked !== draft) return;
    if (reply instanceof Error) {
      fill(headline, el("p.note.bad", {}, sentence(reply.message)));
      return fill(
        body,
        button("Try again", () => compare(draft)),
      );
    }
    comparison = reply;
    session.reveal(
      draft,
      reply.differences.map(({ field }) => field),
    );
    report();
    redraw();
  }

  function update() {
    const { draft } = session;
    const answered = hasAnswer(draft.answer);
    if (draft.setup !== asked.setup || draft.answer !== asked.answer) {
      if (draft.setup !== asked.setup) fill(body);
      [asked, comparison] = [draft, null];
      fill(headline, el("p.note.verdict", {}, "Comparing…"));
      if (answered) compare(draft);
      else invite();
    }
    advice.root.hidden = !comparison || !draft.setup.dice.length || !HOUSE.isStandard;
    if (!advice.root.hidden) advice.show(draft.setup);
    return comparison ? { below, marks: comparisonMarks(comparison) } : {};
  }

  return {
    name: "Compare",
    heading: "Compare with the engine",
    needsPosition: true,
    needsDice: () => needsDice(session.draft.answer),
    panel: [headline, body, advice.root],
    update,
  };
}
