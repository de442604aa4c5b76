// Choosing dice, and trying moves and turns: on the board, from the lists, or typed.
import { button, el, labelled, refill } from "../../components/dom.js";
import { isClassic, sentence } from "../../components/words.js";
import { dicePicker } from "../../components/dice/dice.js";
import { gameChoice } from "../editor/game-choice.js";
import { moveEntry } from "../editor/move-entry.js";
import { headline, movesView, nearestView, toneOf, verdictView } from "./answer-view.js";

export function movesTab({ question, stage, redraw }) {
  const tried = () => question.answer?.tried;
  const shown = () => (question.turn === null ? null : question.lastAnswer?.tried);
  const frame = () => DiceChessPlayer.frameAfter(question.setup, shown()?.steps ?? []);
  const pieces = () => frame().pieces;

  function played() {
    if (question.answer?.unread) return [];
    return (tried() ?? question).turn?.split(" ").filter(Boolean) ?? [];
  }

  function attempt(turn) {
    stage.endReplay();
    question.try(turn);
  }

  const play = (move) => attempt([...(isClassic(question.setup) ? [] : played()), move].join(" "));

  const entry = moveEntry({ pieces, enter: play, redraw, session: question.session });
  const game = gameChoice(question.session);
  const dice = dicePicker((roll) => question.session.editSetup({ dice: roll }));
  const input = el("input", {
    type: "text",
    placeholder: "e2e4 Nf3",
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
    () => attempt(played().slice(0, -1).join(" ") || null),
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
    if (answer.unfinished) return el("p.note.caution", {}, sentence(answer.unfinished));
    const variant = setup.variant === question.session.library.start.variant ? null : setup.variant;
    return tried() ? verdictView(tried(), { variant, replay: (turn) => stage.replay(turn) }) : [];
  }

  /** The moves that may come next: none after a turn that is finished or refused. */
  const options = () => (tried()?.steps.length ? tried().next : question.answer?.moves);

  let typedFor;

  function update() {
    const { answer, setup, turn, misread } = question;
    dice.root.hidden = pass.hidden = isClassic(setup);
    game.show(setup.variant);
    dice.update(setup);
    if (typedFor !== turn) input.value = (typedFor = turn) === "" ? "pass" : (turn ?? "");
    takeBack.disabled = restart.disabled = turn === null;
    refill(verdict, [answer, misread?.message], verdictParts);
    refill(moves, [options(), played()], () => {
      const isFirst = !played().length;
      return options() ? movesView(options(), { setup, pieces: pieces(), isFirst, play }) : [];
    });
    const near = answer?.moves && question.nearest;
    refill(nearest, near ?? null, () => (near ? nearestView(near) : []));
    verdict.classList.toggle("is-trying", turn !== null || Boolean(misread));
    below.textContent = hint();
    below.className = tried() ? `hint judged ${toneOf(tried())}` : "hint";
    return { ...frame(), marks: marks(), below, ...entry };
  }

  function hint() {
    const { answer, turn, misread } = question;
    if (tried()) return headline(tried());
    if (answer?.unfinished) return sentence(answer.unfinished);
    if (!answer && !misread && turn !== null) return "Asking the engine…";
    return "Play any move, legal or not.";
  }

  function marks() {
    const marked = (list, tone) => list.map((move) => ({ move, tone }));
    const squares = played().filter((move) => /^([a-h][1-8]){2}/.test(move));
    return [
      ...marked(squares, tried() ? toneOf(tried()) : "hint"),
      ...marked(options()?.legal ?? [], "legal"),
      ...marked(options()?.forbidden.flatMap((group) => group.moves) ?? [], "forbidden"),
    ];
  }

  return { name: "Moves", panel, update };
}
