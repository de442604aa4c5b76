// The editor's page: one board, and five steps that take turns with it.
//
// A step has a name, a heading, a panel, and an update() that brings the panel up to date and
// returns its scene for the stage. Only the open step is updated.
import { Stage } from "../board/stage.js";
import { button, el, fill, icon, iconButton, isTyping } from "../common/dom.js";
import { keepAddress, sessionAt } from "./address.js";
import { compareStep } from "./compare-step.js";
import { dfenBar } from "./dfen-bar.js";
import { duplicateWarning } from "./duplicates.js";
import { filing } from "./filing.js";
import { movesStep } from "./moves-step.js";
import { positionStep } from "./position-step.js";
import { saveStep } from "./save-step.js";
import { titleBar } from "./title-bar.js";
import { turnsStep } from "./turns-step.js";

export async function openEditor(main, library, address) {
  const session = await sessionAt(address, library);
  const stage = new Stage();
  const context = { session, stage, redraw, goTo };
  const actions = filing(context);
  const steps = [positionStep, movesStep, turnsStep, compareStep, saveStep].map((make) =>
    make(context),
  );
  const [title, dfen, duplicates] = [
    titleBar(session, actions),
    dfenBar(session),
    duplicateWarning(session),
  ];
  const undo = iconButton("undo", "Undo", () => session.undo());
  const redo = iconButton("redo", "Redo", () => session.redo());
  const flip = iconButton("flip", "Flip the board", () => stage.flip());
  const tabs = steps.map(({ name }, i) =>
    el(
      "button",
      { type: "button", onclick: () => goTo(name) },
      el("i", { "aria-hidden": "true" }, String(i + 1)),
      name,
    ),
  );
  const [heading, content, foot] = [
    el("h2", { tabindex: -1 }),
    el("div.stack.content"),
    el("div.row.end"),
  ];
  const unready = el(
    "div.stack.content",
    {},
    el("p.lead", {}, "This step needs a sound position with one to three dice."),
    el(
      "div.row",
      {},
      button("Finish the position", () => goTo("Position"), ".primary"),
    ),
  );
  let step;

  function goTo(name) {
    const index = steps.findIndex((candidate) => candidate.name === name);
    const [focusIsLost, next] = [
      [content, unready, foot].some((part) => part.contains(document.activeElement)),
      steps[index + 1],
    ];
    step = steps[index];
    tabs.forEach((tab, i) => tab.setAttribute("aria-current", i === index ? "step" : "false"));
    heading.textContent = step.heading;
    fill(content, step.panel);
    fill(
      foot,
      next && session.stored && button("Save changes", actions.save, ".beside"),
      next
        ? button([`Next: ${next.name}`, icon("forward")], () => goTo(next.name), ".primary")
        : button("Save scenario", actions.save, ".primary"),
    );
    stage.endReplay();
    redraw();
    if (focusIsLost) heading.focus({ preventScroll: true });
    if (tabs[0].getBoundingClientRect().top < 0) tabs[0].scrollIntoView();
    if (!next) content.scrollIntoView({ block: "nearest" }); // on a phone, the form is below the board
  }

  function redraw() {
    const { setup } = session.draft;
    const blocked = Boolean(step.needsPosition && (session.position.problem || !setup.dice.length));
    [content.hidden, foot.hidden, unready.hidden] = [blocked, blocked, !blocked];
    const targets = setup.enPassant.filter((square) =>
      session.position.choices?.enPassant.includes(square),
    );
    stage.show({ setup, targets, ...(blocked ? {} : step.update()) });
    title.update();
    dfen.update();
    duplicates.update(!step.needsPosition); // the other's title could give the answer away
    [undo.disabled, redo.disabled] = [!session.canUndo, !session.canRedo];
    keepAddress(session);
  }

  function onkeydown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
      return;
    const key = event.key.toLowerCase();
    if (key === "s" && (session.stored || step.name === "Save")) actions.save();
    else if (key === "s") goTo("Save");
    else if (isTyping(event)) return;
    else if (key === "z" && !event.shiftKey) session.undo();
    else if (key === "z" || key === "y") session.redo();
    else return;
    event.preventDefault();
  }

  fill(
    main,
    title.root,
    el(
      "div.workbench",
      {},
      el("nav.steps", { "aria-label": "Steps" }, tabs),
      el("div.table", {}, stage.root, dfen.root),
      el(
        "section.panel",
        {},
        heading,
        content,
        unready,
        // Remarks come and go down here, where they push nothing from under the pointer.
        el(
          "div.stack.foot",
          {},
          dfen.remarks,
          duplicates.root,
          el("div.row.apart", {}, el("div.history", {}, undo, redo, flip), foot),
        ),
      ),
    ),
  );
  addEventListener("keydown", onkeydown);
  addEventListener("beforeunload", (event) => session.dirty && event.preventDefault());
  stage.flipped = Boolean(session.stored) && session.draft.setup.side === "b"; // as on its card
  session.onchange = redraw;
  goTo(session.stored ? "Moves" : "Position");
}
