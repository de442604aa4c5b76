// Entering moves: by two taps, by a drag, or typed. Any move is taken, however impossible.
import { ask } from "../common/api.js";
import { el } from "../common/dom.js";
import { colourOf } from "../common/words.js";

/** With `sticky`, a piece stays selected after a move, ready for its next destination. */
export function moveEntry({ pieces, enter, redraw, sticky = false }) {
  let used = false;
  const entry = { selected: null };

  function select(square) {
    [entry.selected, used] = [square, false];
    redraw();
  }

  function move(from, to) {
    select(sticky ? from : null);
    used = true;
    return enter(from, to);
  }

  function tap(square) {
    const [held, there] = [pieces()[entry.selected], pieces()[square]];
    if (square === entry.selected) return select(used ? square : null);
    const changesMind = there && (!held || colourOf(held) === colourOf(there));
    return !entry.selected || changesMind ? select(square) : move(entry.selected, square);
  }

  entry.hands = {
    tap,
    drag: (from, to) => to && move(from, to),
    key: (_, key) => key === "Escape" && (select(null), true),
  };
  return entry;
}

/** A box for typing moves, which reach `enter` in normal form. */
export function typedMoves(label, placeholder, enter) {
  const input = el("input", {
    type: "text",
    "aria-label": label,
    placeholder,
    autocapitalize: "off",
    spellcheck: "false",
  });
  async function onsubmit(event) {
    event.preventDefault();
    const typed = input.value;
    const { moves } = await ask("read-moves", { moves: typed.split(/[\s,]+/).filter(Boolean) });
    if (input.value === typed) input.value = "";
    if (moves.length) await enter(moves);
  }
  return el("form.row.typed", { onsubmit }, input, el("button.button", {}, "Enter"));
}
