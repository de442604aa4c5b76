// The editor's page: one board, and five steps that take turns with it.
//
// A step has a name, a heading, a panel, and an update() that brings the panel up to date and
// returns its scene for the stage. Only the open step is updated. A step's arrive() says whether it
// has placed the focus.
import { Stage } from "../../components/board/stage.js";
import { ask, watchSuites } from "../../backend/api.js";
import { listen, warnUnless } from "../../backend/visit.js";
import { button, el, fill, icon, iconButton, isTyping, repeating } from "../../components/dom.js";
import { ignoreDoubleClicks } from "../../components/double-click.js";
import { complain } from "../../components/notices.js";
import { isClassic, sentence } from "../../components/words.js";
import { keepAddress, sessionAt } from "./address.js";
import { compareStep } from "./compare-step.js";
import { askForNames } from "../../components/move-names.js";
import { dfenBar } from "./dfen-bar.js";
import { disputePanel } from "./disputes.js";
import { duplicateWarning } from "./duplicates.js";
import { filing, followStored } from "./filing.js";
import { keepDraft } from "./kept-drafts.js";
import { looseEnds } from "./loose-ends.js";
import { movesStep } from "./moves-step.js";
import { positionStep } from "./position-step.js";
import { resultsStep } from "./results-step.js";
import { saveStep } from "./save-step.js";
import { titleBar } from "./title-bar.js";
import { turnsStep } from "./turns-step.js";

export async function openEditor(main, library, address) {
  const session = await sessionAt(address, library);
  const stage = new Stage();
  const dfen = dfenBar(session);
  const disputes = disputePanel(session, address);
  const context = { session, stage, redraw, goTo, dfen, save: () => actions.submit() };
  const actions = filing(context, disputes.afterSave);
  const [position, moves, turns, results, compare, save] = [
    positionStep,
    movesStep,
    turnsStep,
    resultsStep,
    compareStep,
    saveStep,
  ].map((make) => make(context));
  const steps = () => [
    position,
    moves,
    isClassic(session.draft.setup) ? results : turns,
    compare,
    save,
  ];
  const [title, duplicates] = [titleBar(session, actions), duplicateWarning(session)];
  const loose = looseEnds(session, (wanted) => goTo(steps()[wanted].name));
  const undoLast = () => (session.history.past.length ? session.undo() : actions.restore());
  const undo = repeating(iconButton("undo", "Undo", undoLast));
  const vary = el("div.row.end", {}, button("Save and make a variation", actions.saveAndVary));
  const redo = repeating(iconButton("redo", "Redo", session.redo));
  const discard = iconButton("bin", "Discard the draft", actions.discard);
  const flip = iconButton("flip", "Flip the board", () => stage.flip());
  const tabs = steps().map((_, i) =>
    el(
      "button",
      { type: "button", onclick: () => goTo(steps()[i].name) },
      el("i", { "aria-hidden": "true" }, String(i + 1)),
      el("span"),
    ),
  );
  const [heading, content, foot] = [
    el("h2", { tabindex: -1 }),
    el("div.stack.content"),
    el("div.row.end"),
  ];
  const obstacle = el("p.lead");
  const unready = el(
    "div.stack.content",
    {},
    obstacle,
    el(
      "div.row",
      {},
      button("Finish the position", () => goTo("Position"), ".primary"),
    ),
  );
  let step, place, variant; // the open step, its place among the five, and the game it was opened in

  let isKept = true; // whether this browser has the work as it stands

  /** Each step is an entry of the browser's history, so Back goes to the one before. */
  function goTo(name) {
    const wanted = steps().findIndex((candidate) => candidate.name === name);
    const state = { ...history.state, place: wanted };
    if (step && wanted !== place) history.pushState(state, "");
    else history.replaceState(state, "");
    open(wanted);
  }

  function open(wanted) {
    const left = place;
    const focusIsLost = [content, unready, vary, foot].some((part) =>
      part.contains(document.activeElement),
    );
    place = wanted;
    showStep();
    stage.endReplay();
    redraw();
    if (left !== place) loose.mention(left);
    if (step.arrive?.()) return;
    if (focusIsLost) heading.focus({ preventScroll: true });
    if (tabs[0].getBoundingClientRect().top < 0) tabs[0].scrollIntoView();
    const isBelowBoard =
      heading.getBoundingClientRect().top > stage.root.getBoundingClientRect().bottom;
    if (isBelowBoard && (step === save || content.hidden))
      heading.parentNode.scrollIntoView({ block: "nearest" });
  }

  function showStep() {
    const [all, wasOpen] = [steps(), step];
    const next = all[place + 1];
    const needed = next?.isOptional ? all[place + 2] : next;
    const onward = `${next?.isOptional ? "Skip to" : "Next:"} ${needed?.name}`;
    [step, variant] = [all[place], session.draft.setup.variant];
    tabs.forEach((tab, i) => {
      tab.setAttribute("aria-current", i === place ? "step" : "false");
      tab.lastChild.textContent = all[i].name;
    });
    heading.textContent = step.heading;
    if (step !== wasOpen) fill(content, step.panel);
    fill(
      foot,
      next && session.stored && button("Save changes", actions.save, ".beside"),
      next?.isOptional && button(`Next: ${next.name}`, () => goTo(next.name)),
      next
        ? button([onward, icon("forward")], () => goTo(needed.name), ".primary")
        : button("Save scenario", actions.save, ".primary"),
    );
  }

  function redraw() {
    const { setup } = session.draft;
    if (setup.variant !== variant) showStep();
    // Until the studio has answered, the board takes whatever is done to it.
    const known = session.position.setup === setup ? session.position : {};
    const canDoWithout = known.lacksOnlyDice && step.needsDice?.() === false;
    const lacks = known.problem ?? (canDoWithout ? null : known.unfinished);
    const blocked = Boolean(step.needsPosition && lacks);
    obstacle.textContent = blocked ? sentence(lacks) : "";
    [content.hidden, foot.hidden, unready.hidden] = [blocked, blocked, !blocked];
    const targets = setup.enPassant.filter(
      (square) => session.position.choices?.enPassant.includes(square) ?? true,
    );
    askForNames(setup);
    stage.show({ setup, targets, ...(blocked ? {} : step.update()) });
    title.update();
    disputes.update();
    dfen.update();
    duplicates.update(!step.needsPosition); // the other's title could give the answer away
    undo.disabled = !session.history.past.length && !session.deleted;
    redo.disabled = !session.history.future.length;
    vary.hidden = blocked || !(step === save || (session.isVariation && step !== position));
    discard.disabled = !session.hasWork;
    loose.update(place);
    keepAddress(session);
    const wasKept = isKept;
    isKept = keepDraft(session);
    if (wasKept && !isKept)
      complain("This browser’s storage is full or blocked, so save before you leave the page");
  }

  function onkeydown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
      return;
    const key = event.key.toLowerCase();
    if (key === "s" && (session.stored || step.name === "Save")) actions.save();
    else if (key === "s") goTo("Save");
    else if (isTyping(event)) return;
    else if (key === "z" && !event.shiftKey) undoLast();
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
        disputes.root,
        heading,
        content,
        unready,
        // Remarks come and go down here, where they push nothing from under the pointer.
        el(
          "div.stack.foot",
          {},
          dfen.remarks,
          loose.root,
          duplicates.root,
          vary,
          el("div.row.apart", {}, el("div.history", {}, undo, redo, flip, discard), foot),
        ),
      ),
    ),
  );
  listen("keydown", onkeydown);
  warnUnless(() => isKept);
  listen("popstate", ({ state }) => open(state?.place ?? place));
  ignoreDoubleClicks();
  stage.flipped = Boolean(session.stored) && session.draft.setup.side === "b"; // as on its card
  session.onchange = redraw;
  const opening = session.draft.answer.expectedMoves ? moves : steps()[2]; // where its answer is
  const isPlayed = history.state.place === undefined && address.has("turn");
  const first = isPlayed ? steps()[2] : session.stored ? opening : position;
  goTo((steps()[history.state.place] ?? first).name);
  if (isPlayed) step.offer(address.get("turn"));
  session.describe();
  watchSuites(async () => {
    session.library = await ask("library");
    session.onchange();
    return followStored(session);
  }, complain);
}
