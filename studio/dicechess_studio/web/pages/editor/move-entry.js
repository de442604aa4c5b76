// Entering moves: by two taps, by a drag, or typed. Any move is taken, however impossible.
import { ask } from "../../backend/api.js";
import { withPromotion } from "../../components/board/promotion.js";
import { el, setValue } from "../../components/dom.js";
import { oneAtATime } from "../../components/double-click.js";
import { retriable } from "../../components/notices.js";
import { colourOf } from "../../components/words.js";

/**
 * Returns the `selected` square and the `handlers` of a scene. `enter` is given each move. Given a
 * `session`, it first asks what a pawn becomes. With `sticky`, a piece stays selected after a move.
 * A selection lasts only as long as the `setup()` that it was made in.
 */
export function moveEntry({ pieces, enter, redraw, session, sticky = false, setup }) {
  const current = setup ?? (() => session.draft.setup);
  let [selection, used] = [{}, false];
  const entry = {
    get selected() {
      return selection.setup === current() ? selection.square : null;
    },
  };

  function select(square) {
    [selection, used] = [{ square, setup: current() }, false];
    redraw();
  }

  async function move(from, to) {
    select(sticky ? from : null);
    used = true;
    const squares = from + to;
    const entered = session ? await withPromotion(current(), pieces()[from], squares) : squares;
    if (entered) await enter(entered);
  }

  function tap(square) {
    const [held, there] = [pieces()[entry.selected], pieces()[square]];
    if (square === entry.selected) return select(used ? square : null);
    const changesMind = there && (!held || colourOf(held) === colourOf(there));
    return !entry.selected || changesMind ? select(square) : move(entry.selected, square);
  }

  entry.handlers = {
    tap,
    drag: (from, to) => to && move(from, to),
    key: (_, key) => key === "Escape" && (select(null), true),
  };
  return entry;
}

/**
 * A box for typing moves, which reach `enter` in normal form. Given `setup()`, they may be written
 * short; given `played()` too, they follow those moves in one turn. `end` keeps what is not entered.
 */
export function typedMoves(label, placeholder, enter, { setup, played, end } = {}) {
  const input = el("input", {
    type: "text",
    "aria-label": label,
    placeholder,
    autocapitalize: "off",
    spellcheck: "false",
    oninput: () => end?.hold(input.value),
  });
  const read = retriable(async () => {
    const [typed, before] = [input.value, played?.() ?? []];
    const words = [...before, ...typed.split(/[\s,;]+/).filter(Boolean)];
    const body = { moves: words, setup: setup?.(), inTurn: Boolean(played) };
    const moves = (await ask("read-moves", body)).moves.slice(before.length);
    if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length).trimStart();
    end?.hold(input.value);
    if (moves.length) await enter(moves);
  });
  const submit = oneAtATime()(read);
  const onsubmit = (event) => (event.preventDefault(), submit());
  const root = el("form.row.typed", { onsubmit }, input, el("button.button", {}, "Enter"));
  const update = () => input.value.trim() === end.text().trim() || setValue(input, end.text());
  return Object.assign(root, { update });
}
