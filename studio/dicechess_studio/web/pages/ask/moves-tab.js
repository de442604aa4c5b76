// Choosing dice, and trying moves and turns: on the board, from the lists, or typed.
import { button, el, fill, labelled, refill, setValue } from "../../components/dom.js";
import { turnText, useNames } from "../../components/move-names.js";
import { counted, isClassic, sentence } from "../../components/words.js";
import { dicePicker } from "../../components/dice/dice.js";
import { gameChoice } from "../editor/game-choice.js";
import { moveEntry } from "../editor/move-entry.js";
import { endingView, headline, movesView, nearestView, toneOf, verdictView } from "./answer-view.js";

export function movesTab({ question, stage, redraw }) {
  const answered = () => (question.hasBadText ? null : question.answer);
  const tried = () => answered()?.tried;
  const shown = () => (question.turn === null || question.hasBadText ? null : question.lastAnswer?.tried);
  /** A refused move is drawn as an arrow, and not played: the next move takes its place. */
  const steps = () => shown()?.steps.slice(0, shown().next.played.length) ?? [];
  const frame = () => DiceChessPlayer.frameAfter(question.setup, steps());
  const pieces = () => frame().pieces;

  function asked() {
    if (question.hasBadText || question.answer?.unread) return [];
    return (tried() ?? question).turn?.split(" ").filter(Boolean) ?? [];
  }

  const played = () => tried()?.next.played ?? asked();

  function attempt(turn) {
    stage.endReplay();
    isAnswerAwaited = turn !== null;
    question.try(turn);
  }

  const play = (move) => attempt([...(isClassic(question.setup) ? [] : played()), move].join(" "));

  const entry = moveEntry({ pieces, enter: play, redraw, session: question.session });
  const game = gameChoice(question.session);
  const dice = dicePicker((roll) => question.session.editSetup({ dice: roll }));
  const input = el("input", {
    type: "text",
    placeholder: "e4 Nf3",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(input.value.trim() || null);
  };
  const takeBack = button(
    "Take back",
    () => attempt(asked().slice(0, -1).join(" ") || null),
    ".link",
  );
  const restart = button("Start again", () => attempt(null), ".link");
  const pass = button("Try a pass", () => attempt(""), ".link");
  const [verdict, moves, nearest] = [
    el("div.stack.answer", { "aria-live": "polite" }),
    el("div.stack.content"),
    el("section.stack.nearest"),
  ];
  const below = el("p.hint");
  const panel = [
    game.root,
    dice.root,
    el(
      "div",
      {},
      el(
        "form.row.typed.trial",
        { onsubmit },
        labelled("Try a move or a whole turn", input),
        el("button.button", {}, "Ask"),
      ),
      el("div.row", {}, takeBack, restart, pass),
    ),
    verdict,
    moves,
    nearest,
  ];

  function verdictParts() {
    const { answer, misread, setup } = question;
    if (question.hasBadText) return [];
    const failure = misread ?? answer?.failure;
    if (failure?.status === 422)
      return el(
        "p.note.bad",
        {},
        `The position in the address cannot be read: ${sentence(failure.message)}`,
      );
    if (failure)
      return el(
        "p.note.bad",
        {},
        sentence(failure.message),
        " ",
        button("Ask again", () => question.retry(), ".small"),
      );
    if (!answer) return el("p.quiet", {}, "Asking the engine…");
    if (answer.problem || answer.unread)
      return el("p.note.bad", {}, sentence(answer.problem ?? answer.unread));
    if (answer.unfinished)
      return endingView(answer.ending) || el("p.note.caution", {}, sentence(answer.unfinished));
    const variant = setup.variant === question.session.library.start.variant ? null : setup.variant;
    if (!tried()) return endingView(answer.ending);
    return verdictView(tried(), { variant, replay: (turn) => stage.replay(turn) });
  }

  /** The moves that may come next. */
  const options = () => tried()?.next ?? answered()?.moves;

  let written = { turn: null, text: "" };
  let isAnswerAwaited = question.turn !== null;

  /** The box follows the question, in the reader's notation, but keeps whatever is being typed. */
  function writeTurn() {
    const { turn } = question;
    const text = tried() ? turnText(tried().turn) : turn === "" ? "pass" : (turn ?? "");
    if (written.turn !== turn || input.value === written.text) setValue(input, text);
    written = { turn, text };
  }

  /** On a phone the answer would start below the screen. */
  function revealAnswer() {
    if (!isAnswerAwaited || !question.answer) return;
    isAnswerAwaited = false;
    requestAnimationFrame(() => (verdict.querySelector(".reason") ?? verdict).scrollIntoView({ block: "nearest" }));
  }

  function update() {
    const [{ setup, turn, misread, hasBadText }, answer] = [question, answered()];
    useNames(answer?.moves?.names, shown()?.names, tried()?.next.names);
    dice.root.hidden = pass.hidden = isClassic(setup);
    game.show(setup.variant);
    dice.update(setup);
    writeTurn();
    takeBack.disabled = restart.disabled = turn === null;
    refill(verdict, [answer, misread?.message, hasBadText], verdictParts);
    refill(moves, [options(), pieces()], () =>
      options() ? movesView(options(), { setup, pieces: pieces(), play }) : [],
    );
    const near = answer?.moves && question.nearest;
    refill(nearest, near ?? null, () => (near ? nearestView(near) : []));
    verdict.classList.toggle("is-trying", turn !== null || Boolean(misread));
    fill(below, hint());
    revealAnswer();
    below.className = tried() ? `hint judged ${toneOf(tried())}` : "hint";
    return { ...frame(), marks: marks(), below, ...entry };
  }

  function hint() {
    const { answer, turn, misread } = question;
    if (question.hasBadText) return "The text above the board is not a position.";
    if (tried()) return el("span", {}, headline(tried()), tried().ending && `. ${tried().ending}`);
    if (answer?.ending) return answer.ending;
    if (answer?.unfinished) return sentence(answer.unfinished);
    if (!answer && !misread && turn !== null) return "Asking the engine…";
    const count = answer?.moves ? `${counted(answer.moves.legal.length, "legal move")}. ` : "";
    return `${count}Play any move, legal or not.`;
  }

  function marks() {
    const marked = (list, tone) => list.map((move) => ({ move, tone }));
    const refused = asked().slice(played().length);
    const next = refused.length ? null : options(); // a refused move stands alone
    const squares = played().filter((move) => /^([a-h][1-8]){2}/.test(move));
    return [
      ...marked(squares, tried()?.legal ? "legal" : "hint"),
      ...marked(refused, "forbidden"),
      ...marked(next?.legal ?? [], "legal"),
      ...marked(next?.forbidden.flatMap((group) => group.moves) ?? [], "forbidden"),
    ];
  }

  return { name: "Moves", panel, update };
}
