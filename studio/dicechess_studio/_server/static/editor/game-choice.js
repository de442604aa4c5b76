// Dice Chess or classical chess. A change keeps the board, and all of the answer that still applies.
import { el, radios } from "../common/dom.js";
import { tell } from "../common/notices.js";
import { fitted } from "./answer.js";

export function gameChoice(session) {
  const { games } = session.library;

  function change(variant) {
    const { setup, answer } = session.draft;
    const founded = setup.enPassant.filter((square) =>
      session.position.choices?.enPassant.includes(square),
    );
    const kept = fitted(answer, games[variant]);
    session.edit({
      setup: { ...setup, variant, dice: [], enPassant: founded.slice(0, 1) },
      answer: kept,
    });
    if (kept !== answer) tell("Part of the answer belongs to the other game. Undo brings it back.");
  }

  const titles = Object.entries(games).map(([name, { title }]) => [name, title]);
  const { root, show } = radios("game", Object.fromEntries(titles), change);
  return { root: el("fieldset", { "aria-label": "Game" }, root), show };
}
