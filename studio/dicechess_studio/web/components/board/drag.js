// Carries a piece under the mouse or finger. A press that does not travel stays an ordinary click.
import { pieceImage } from "../words.js";

const SLACK = 6; // pixels

/** Call on pointerdown. `drop` gets the square under the pointer, or null off the board. */
export function carry(press, { piece, board, lifted, drop }) {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const on = (type, handler) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handler(event), {
      signal: listening.signal,
    });
  let ghost;

  function finish() {
    listening.abort();
    ghost?.remove();
    lifted?.classList.remove("lifted");
    board.hover(null);
  }

  on("pointermove", (event) => {
    if (!ghost && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK)
      return;
    if (!ghost) {
      ghost = document.body.appendChild(pieceImage(piece));
      ghost.classList.add("ghost");
      ghost.style.width = `${board.squareSize}px`;
      lifted?.classList.add("lifted");
    }
    ghost.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
    board.hover(board.squareUnder(event));
  });
  on("pointercancel", finish);
  on("pointerup", (event) => {
    finish();
    if (ghost) drop(board.squareUnder(event));
  });
}
