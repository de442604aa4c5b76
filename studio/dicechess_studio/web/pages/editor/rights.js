// The fields of a position besides its pieces. The server says which choices are possible.
import { countBox } from "../../components/count-box.js";
import { checkbox, el, group, refill } from "../../components/dom.js";
import { CASTLING, isClassic, rightName } from "../../components/words.js";
import { including, without } from "../../model/values.js";

/** `change` is given the fields of the setup that changed. A `session` holds refused text. */
export function rightsControls(change, session) {
  let setup;
  let offered = Object.entries(CASTLING).map(([value, label]) => ({ value, label, wing: value }));
  const wingOf = (right) => offered.find(({ value }) => value === right)?.wing;
  const rivals = (right) =>
    offered.filter(({ wing }) => wing === wingOf(right)).map(({ value }) => value);
  const box = (name, value, label) => {
    const others = () =>
      name === "enPassant" && isClassic(setup) ? [] : without(setup[name], ...rivals(value));
    const toggled = (on) => change({ [name]: (on ? including : without)(others(), value) });
    return { name, value, ...checkbox(label, toggled, ".toggle") };
  };
  const counter = (name, label, min) =>
    countBox(label, {
      min,
      optional: false,
      change: (count) => change({ [name]: count }, name),
      refuse: (value) =>
        session?.hold(
          name,
          value && { value, place: 0, words: `“${value}” cannot be a count (${label}).` },
        ),
    });
  const [castlingRow, targetRow, clock, number] = [
    el("div.toggles.castling"),
    el("div.toggles.targets"),
    counter("clock", "Half-move clock", 0),
    counter("number", "Move number", 1),
  ];
  /** A box that is empty while it is typed in keeps its own state. */
  const refused = (name, { root }) =>
    session?.loose[name]?.value ?? (session && !root.contains(document.activeElement) ? "" : undefined);
  const voided = el("p.quiet");
  const enPassant = group("", targetRow);
  let [castling, targets] = [[], []];

  function update(current, choices) {
    setup = current;
    enPassant.firstChild.textContent = `En passant ${isClassic(setup) ? "square" : "targets"}`;
    offered = choices?.rights ?? offered;
    refill(castlingRow, offered, () => {
      castling = offered.map(({ value, label }) => box("castling", value, label));
      if (!offered.length) return el("p.quiet", {}, "No king and rook stand on their first rank.");
      return castling.map((right) => right.root);
    });
    if (choices) {
      refill(targetRow, choices.targets, () => {
        targets = choices.targets.map((square) => box("enPassant", square, square));
        return targets.map((target) => target.root);
      });
    }
    for (const { name, value, input } of [...castling, ...targets]) {
      input.disabled = !choices?.[name].includes(value) && !setup.void?.includes(value);
      const first = setup[name].find((wish) => wish === value || rivals(value).includes(wish));
      input.checked = !input.disabled && first === value;
    }
    const names = (setup.void ?? []).map((wish) => (wish.length > 1 ? wish : rightName(wish)));
    voided.hidden = !names.length;
    voided.textContent = `Written on purpose, even where the board rules it out: ${names.join(", ")}.`;
    clock.show(setup.clock, refused("clock", clock));
    number.show(setup.number, refused("number", number));
  }

  const root = [
    group("Castling", castlingRow),
    enPassant,
    voided,
    el("div.pair", {}, clock.root, number.root),
  ];
  return { root, update };
}
