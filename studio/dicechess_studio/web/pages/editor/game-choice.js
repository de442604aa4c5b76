// Which game it is. A change keeps the board, and all of the answer that still applies.
import { el, radios } from "../../components/dom.js";
import { tell } from "../../components/notices.js";
import { fitted } from "./answer.js";

// Chess960 names a right by its rook's file.
const FILES = { K: "H", Q: "A", k: "h", q: "a" };

export function rightsIn(variant, castling) {
  const usual = (right) =>
    Object.keys(FILES).find((other) => [other, FILES[other]].includes(right));
  const rights = castling.map(usual).filter(Boolean);
  return variant === "dice960" ? rights.map((right) => FILES[right]) : rights;
}

export function gameChoice(session) {
  const { games } = session.library;

  function change(variant) {
    const { setup, answer } = session.draft;
    const founded = setup.enPassant.filter((square) =>
      session.position.choices?.enPassant.includes(square),
    );
    const kept = fitted(answer, games[variant]);
    const fitting = games[variant].hasDice ? {} : { dice: [], enPassant: founded.slice(0, 1) };
    const castling = rightsIn(variant, setup.castling);
    const renamed = (wish) => (wish.length > 1 ? wish : rightsIn(variant, [wish]));
    session.edit({
      setup: { ...setup, variant, castling, void: setup.void?.flatMap(renamed), ...fitting },
      answer: kept,
    });
    if (kept !== answer) tell("Part of the answer belongs to the other game. Undo brings it back.");
    else if (castling.length < setup.castling.length)
      tell("Only a rook in a corner can castle in this game. Undo brings the rights back.");
  }

  const titles = Object.entries(games).map(([name, { title }]) => [name, title]);
  const { root, show } = radios("game", Object.fromEntries(titles), change);
  return { root: el("fieldset", { "aria-label": "Game" }, root), show };
}
