// Swaps a card's picture for the board, and lets the reader play the turns that the build wrote.
/* exported dicechessCardPlayer */
"use strict";

/**
 * @typedef {object} CardTurns What `_cards/turn_script.py` writes.
 * @property {boolean} white Whether White is to move.
 * @property {Pieces} pieces
 * @property {string[]} targets
 * @property {number[]} dice
 * @property {Record<string, [string, number]>} refused By the moves up to a refused one: its
 *   algebraic name, and the index of the reason.
 * @property {Wording[]} reasons
 * @property {[string, string, string][]} ends What turns lead to: the DFEN's placement (empty if
 *   it is what the steps leave), its other fields, and how the game has ended.
 * @property {NamedStep[]} steps
 * @property {number[][]} turns The index of each one's end, and those of its steps.
 * @property {number} total More than `turns` holds, if those are a sample.
 * @typedef {object} CatalogTools From catalog.js.
 * @property {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} element
 * @property {(button: HTMLElement) => void} enableCopy
 */

/** @param {HTMLElement} card @param {CardTurns} data @param {CatalogTools} tools */
function dicechessCardPlayer(card, data, { element, enableCopy }) {
  const allSteps = data.steps.map(DiceChessPlayer.step);
  const turns = data.turns.map(([end, ...indexes]) => ({ end, steps: indexes.map((at) => allSteps[at]) }));
  const picture = /** @type {HTMLElement} */ (card.querySelector(".dc-board"));
  const opener = /** @type {HTMLElement} */ (card.querySelector(".dc-explore button"));
  const board = new DiceChessBoard();
  const player = new DiceChessPlayer(data, board, () => select(""));
  let selected = ""; // a square

  /** @param {string} className @param {Node | string} text @param {() => void} [onclick] */
  const button = (className, text, onclick) => element("button", { type: "button", className, onclick }, text);
  const back = button("dc-control", "Back", () => player.goTo(player.at - 1));
  const forward = button("dc-control", "Forward", () => {
    const step = (!selected && player.steps[player.at]) || nextSteps(selected)[0];
    if (step) player.play(step);
  });
  const restart = button("dc-control", "Start over", () => player.goTo(0, []));
  const status = element("p", { className: "dc-play__status", role: "status" });
  const choices = element("p", { className: "dc-play__choices" });
  const controls = element("p", { className: "dc-play__controls" }, back, forward, restart);
  const panel = element("div", { className: "dc-play__panel" }, controls, status, choices);

  /** @param {Step[]} steps */
  const written = (steps) => steps.map(({ move }) => move).join(" ");
  /** @param {Step[]} steps */
  const named = (steps) => DiceChessNotation.label({ uci: written(steps), san: steps.map(({ san }) => san).join(" ") });
  /** The moves so far, and then this one. @param {string} move */
  const withPlayed = (move) => `${written(player.played)} ${move}`.trimStart();
  const isSampled = () => player.at > 0 && turns.length < data.total;
  const reachableTurns = () => turns.filter(({ steps }) => player.played.every((step, at) => steps[at] === step));

  /** The steps that may come next, whose moves begin with `prefix`. @param {string} prefix */
  function nextSteps(prefix) {
    const steps = new Set(reachableTurns().map(({ steps }) => steps[player.at]));
    const matching = [...steps].filter((step) => step?.move.startsWith(prefix));
    return matching.sort((a, b) => a.move.localeCompare(b.move, "en"));
  }

  /** @param {string} prefix */
  const forbiddenMoves = (prefix) =>
    Object.keys(data.refused)
      .filter((turn) => turn.startsWith(withPlayed(prefix)) && turn.split(" ").length === player.at + 1)
      .map((turn) => turn.split(" ")[player.at]);

  /** Why the selected piece does not go to a square. @param {string} square @returns {(Node | string)[]} */
  function refusal(square) {
    const [uci] = forbiddenMoves(selected + square);
    if (uci) {
      const [san, reason] = data.refused[withPlayed(uci)];
      const words = [{ uci, san }, " is forbidden: ", ...data.reasons[reason], "."];
      return [...DiceChessNotation.nodes(words), ...askLink(withPlayed(uci))];
    }
    const { pieces, spent } = player.frame;
    const kind = DiceChessBoard.pieceName(pieces[selected]).split(" ")[1];
    const face = 1 + "pnbrqk".indexOf(pieces[selected].toLowerCase());
    let why = `The ${kind} on ${selected} has no move to ${square}.`;
    if (isSampled()) why = `The ${kind}’s move to ${square} is not in this sample, and may be legal.`;
    if (player.at && !nextSteps("").length) why = "The turn is over.";
    else if (data.dice.length && !data.dice.some((die, at) => die === face && !spent.includes(at)))
      why = `No ${kind} die ${data.dice.includes(face) ? "is left" : "was rolled"}.`;
    return [why, ...askLink(withPlayed(selected + square))];
  }

  /** @param {string} square */
  function isOwn(square) {
    const piece = player.frame.pieces[square];
    return Boolean(piece) && (piece === piece.toUpperCase()) === data.white;
  }

  /** @param {string} square */
  function tap(square) {
    const move = selected + square;
    const [steps, [forbidden]] = selected ? [nextSteps(move), forbiddenMoves(move)] : [[], []];
    if (steps.length === 1) player.play(steps[0]);
    else if (steps.length) {
      draw(steps, "Choose the move.");
      choices.querySelector("button")?.focus({ preventScroll: true });
    } else if (forbidden || (isOwn(selected) && !isOwn(square))) draw(nextSteps(selected), ...refusal(square));
    else select(square !== selected && player.frame.pieces[square] ? square : "");
  }

  /** @param {string} square */
  function select(square) {
    selected = square;
    const steps = nextSteps(square);
    draw(steps, ...(player.at && !nextSteps("").length ? result() : prompt(steps.length)));
  }

  /** A link that asks the rules about a turn, if the site has that page. @param {string} turn */
  function askLink(turn) {
    const page = /** @type {HTMLAnchorElement | null} */ (card.querySelector(".dc-ask"));
    return page ? [" ", element("a", { href: `${page.href}&${new URLSearchParams({ turn })}` }, "Ask the rules")] : [];
  }

  /** @param {number} count */
  function prompt(count) {
    if (!selected && !turns.length) return ["No legal moves. Pick a piece to see why."];
    const noun = player.at ? "next move" : data.dice.length ? "legal first move" : "legal move";
    const caveat = isSampled() ? " in this sample; others may be legal too" : "";
    const moves = `${count || "no"} ${noun}${count === 1 ? "" : "s"}${caveat}.`;
    const link = isSampled() ? askLink(written(player.played)) : [];
    if (!selected) return [`Pick a marked piece. ${moves}`, ...link];
    const hint = forbiddenMoves(selected).length ? " Pick a cross to see why it is forbidden." : "";
    const piece = DiceChessBoard.pieceName(player.frame.pieces[selected]);
    return [`The ${piece} on ${selected} has ${moves}${hint}`, ...link];
  }

  /** @param {Pieces} pieces */
  const placementOf = (pieces) =>
    [..."87654321"]
      .map((rank) => [..."abcdefgh"].map((file) => pieces[file + rank] ?? ".").join(""))
      .join("/")
      .replace(/\.+/g, (run) => String(run.length));

  function result() {
    const copy = button("dc-copy", `Copy resulting ${data.dice.length ? "DFEN" : "FEN"}`);
    const [placement, fields, outcome] = data.ends[reachableTurns()[0].end];
    const dfen = `${placement || placementOf(player.frame.pieces)} ${fields}`;
    const after = element("span", { className: "dc-result" }, element("samp", {}, dfen), copy);
    const ending = element("strong", { className: "dc-play__ending" }, outcome);
    enableCopy(copy);
    return [data.dice.length ? "is a whole turn. It leads to " : "leads to ", after, ending];
  }

  /** @param {Step[]} offered @param {(Node | string)[]} message */
  function draw(offered, ...message) {
    const { pieces, spent } = player.frame;
    /** @type {Mark[]} */
    const marks = [
      ...offered.map(({ move }) => /** @type {Mark} */ ({ move, tone: "legal" })),
      ...forbiddenMoves(selected).map((move) => /** @type {Mark} */ ({ move, tone: "forbidden" })),
    ];
    board.show({
      pieces,
      flipped: !data.white,
      selected,
      marks: selected ? marks : [],
      ready: selected ? [] : offered.map(({ move }) => move.slice(0, 2)),
      targets: player.at ? [] : data.targets,
      changed: Object.keys(player.played.at(-1)?.changes ?? {}),
    });
    card.querySelector(".dc-dice")?.querySelectorAll("img").forEach((die, index) => {
      const isSpent = die.classList.toggle("dc-spent", spent.includes(index));
      die.alt = die.alt.replace(/(, spent)?$/, isSpent ? ", spent" : "");
    });
    for (const label of card.querySelectorAll(".dc-piece"))
      label.closest("li")?.classList.toggle("dc-moves__picked", !player.at && label.textContent === selected);
    status.replaceChildren(...(player.at ? [element("b", {}, named(player.played)), " "] : []), ...message);
    const hadFocus = choices.contains(document.activeElement);
    const listed = player.at || selected ? offered : []; // at the start the card lists them already
    choices.replaceChildren(...listed.map((step) => button("dc-choice", named([step]), () => player.play(step))));
    if (hadFocus) (choices.querySelector("button") ?? back).focus({ preventScroll: true });
    // Not `disabled`, which would drop the keyboard's focus.
    back.ariaDisabled = restart.ariaDisabled = String(!player.at);
    forward.ariaDisabled = String(!offered.length);
  }

  function open() {
    picture.replaceWith(board.root);
    opener.parentElement?.after(panel);
    opener.ariaExpanded = "true";
    player.goTo(0, []);
  }

  function close() {
    player.goTo(0, []);
    board.root.replaceWith(picture);
    panel.remove();
    opener.ariaExpanded = "false";
    opener.focus({ preventScroll: true });
  }

  board.root.classList.add("dc-board");
  board.handlers = { tap };
  card.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !panel.isConnected) return;
    if (selected) select("");
    else close();
  });

  return {
    toggle() {
      if (panel.isConnected) return close();
      open();
      board.focus((nextSteps("")[0]?.move ?? forbiddenMoves("")[0]).slice(0, 2));
    },

    /** Shows one piece's first moves. @param {string | null} square */
    showPiece(square) {
      open();
      if (!square) return;
      tap(square);
      board.focus(square);
      board.root.scrollIntoView({ block: "nearest" });
    },

    /** The same, for a click on the picture. @param {number} x @param {number} y */
    showPieceAt(x, y) {
      open();
      this.showPiece(board.squareAt(x, y));
    },

    /** Plays a turn's first step, and leaves the rest to "Forward". @param {string} text */
    showTurn(text) {
      open();
      const turn = turns.find(({ steps }) => written(steps) === text);
      if (turn) player.goTo(1, turn.steps);
      else draw(nextSteps(""), "That is not among the turns that the engine wrote for this card.", ...askLink(text));
      forward.focus({ preventScroll: true });
      board.root.scrollIntoView({ block: "nearest" });
    },
  };
}
