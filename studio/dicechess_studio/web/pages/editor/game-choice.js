// Which game it is. A change keeps the board, and all of the answer that still applies.
/** @import { Session } from "../../model/session.js" */
import { el, radios } from "../../components/dom.js";
import { tell } from "../../components/notices.js";
import { fitToGame } from "../../model/answer.js";
import { inOtherGame } from "../../model/setup.js";

/** @param {Session} session */
export function gameChoice(session) {
  const { games } = session.library;
  const wayBack = session.canUndo ? "Undo brings the rights back." : "";

  /** @param {string} variant */
  function change(variant) {
    const { setup, answer } = session.draft;
    const possible = session.position.choices?.enPassant ?? [];
    const next = inOtherGame(setup, variant, games[variant], possible);
    const kept = fitToGame(answer, games[variant]);
    session.edit({ setup: next, answer: kept });
    if (kept !== answer) tell("Part of the answer belongs to the other game. Undo brings it back.");
    else if (next.castling.length < setup.castling.length)
      tell(`Only a rook in a corner can castle in this game. ${wayBack}`.trim());
  }

  const titles = Object.entries(games).map(([name, { title }]) => [name, title]);
  const { root, show } = radios("game", Object.fromEntries(titles), change);
  return { root: el("fieldset", { "aria-label": "Game" }, root), show };
}
