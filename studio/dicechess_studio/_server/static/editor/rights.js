// The fields of a position besides its pieces. The server says which choices are possible.
import { checkbox, el, group, labelled, refill, setValue } from "../common/dom.js";
import { CASTLING, isClassic } from "../common/words.js";
import { including, without } from "./answer.js";

/** `change` is given the fields of the setup that changed. */
export function rightsControls(change) {
  let setup;
  const box = (name, value, label) => {
    const others = () => (name === "enPassant" && isClassic(setup) ? [] : setup[name]);
    const toggled = (on) => change({ [name]: (on ? including : without)(others(), value) });
    return { name, value, ...checkbox(label, toggled, ".toggle") };
  };
  const counter = (name, min) =>
    el("input", {
      type: "number",
      min,
      oninput: ({ target }) =>
        target.value && target.validity.valid && change({ [name]: Number(target.value) }, name),
    });
  const castling = Object.entries(CASTLING).map(([right, label]) => box("castling", right, label));
  const [targetRow, clock, number] = [
    el("div.toggles.targets"),
    counter("clock", 0),
    counter("number", 1),
  ];
  const enPassant = group("", targetRow);
  let targets = [];

  function update(current, choices) {
    setup = current;
    enPassant.firstChild.textContent = `En passant ${isClassic(setup) ? "square" : "targets"}`;
    if (choices) {
      refill(targetRow, choices.targets, () => {
        targets = choices.targets.map((square) => box("enPassant", square, square));
        return targets.map((target) => target.root);
      });
    }
    for (const { name, value, input } of [...castling, ...targets]) {
      input.disabled = !choices?.[name].includes(value);
      input.checked = !input.disabled && setup[name].includes(value);
    }
    setValue(clock, setup.clock);
    setValue(number, setup.number);
  }

  const root = [
    group(
      "Castling",
      el(
        "div.toggles.castling",
        {},
        castling.map((right) => right.root),
      ),
    ),
    enPassant,
    el("div.pair", {}, labelled("Half-move clock", clock), labelled("Move number", number)),
  ];
  return { root, update };
}
