// Step 1: setting up the position.
import { button, el, group, icon, radios } from "../../components/dom.js";
import { inColour, isClassic, KINDS, pieceImage, pieceName, SIDES } from "../../components/words.js";
import { dicePicker } from "../../components/dice/dice.js";
import { including } from "../../model/values.js";
import { startSetup } from "../../model/setup.js";
import { gameChoice } from "./game-choice.js";
import { layoutChoice } from "./layouts.js";
import { rightsControls } from "./rights.js";

const [HAND, BIN] = ["hand", "bin"];

export function positionStep({ session, stage, redraw }) {
  let tool = HAND; // or BIN, or a piece's letter
  let selected = null;
  const pieces = () => session.draft.setup.pieces;

  /** `changes` gives squares their piece, or null. */
  function put(changes) {
    selected = null;
    const squares = Object.entries({ ...pieces(), ...changes }).filter(([, piece]) => piece);
    session.editSetup({ pieces: Object.fromEntries(squares) });
    redraw();
  }

  const drag = (from, to) => put({ [from]: null, ...(to && { [to]: pieces()[from] }) });

  function tap(square) {
    if (tool !== HAND)
      return put({ [square]: tool === BIN || pieces()[square] === tool ? null : tool });
    if (selected && selected !== square) return drag(selected, square);
    selected = !selected && pieces()[square] ? square : null;
    redraw();
  }

  function key(square, name) {
    if (name === "Escape") take(HAND);
    else if (name === "Delete" || name === "Backspace") put({ [square]: null });
    else if (name.toUpperCase() in KINDS) put({ [square]: name });
    else return false;
    return true;
  }

  function take(next) {
    [tool, selected] = [tool === next ? HAND : next, null];
    redraw();
  }

  const tools = [];
  function toolButton(name, label, picture) {
    const element = el(
      "button.tool",
      { type: "button", "aria-label": label, title: label, onclick: () => take(name) },
      picture,
    );
    tools.push([name, element]);
    return element;
  }

  function spare(piece) {
    const element = toolButton(piece, `Place a ${pieceName(piece)}`, pieceImage(piece));
    element.addEventListener("pointerdown", (event) =>
      stage.board.carry(event, piece, (square) => square && put({ [square]: piece })),
    );
    return element;
  }

  const [below, above] = Object.keys(SIDES).map((side) =>
    el(
      "div.palette",
      { role: "group", "aria-label": `${SIDES[side]} pieces` },
      toolButton(HAND, "Move pieces", icon("hand")),
      [..."KQRBNP"].map((kind) => spare(inColour(kind, side))),
      toolButton(BIN, "Remove pieces", icon("bin")),
    ),
  );

  const game = gameChoice(session);
  const mover = (side) => [el(`i.side.${side}`), SIDES[side]];
  const targets = {}; // those that each side had when it was last to move
  const sides = radios("side", { w: mover("w"), b: mover("b") }, (side) => {
    const { setup } = session.draft;
    targets[setup.side] = { enPassant: setup.enPassant, void: setup.void };
    const { enPassant = [], void: earlier = [] } = targets[side] ?? {};
    session.editSetup({ side, enPassant, void: including(setup.void, ...earlier) });
  });
  const layouts = layoutChoice(session);
  const dice = dicePicker((roll) => session.editSetup({ dice: roll }));
  const rights = rightsControls((changes, kind) => session.editSetup(changes, kind), session);

  function restart() {
    const { variant, dice } = session.draft.setup;
    session.editSetup({ ...startSetup(session.library, variant), dice, void: [] });
  }

  const panel = [
    game.root,
    el("p.lead", {}, "Drag pieces in, or pick one and tap its squares."),
    el(
      "div.pair",
      {},
      button("Start position", restart),
      button("Clear board", () => session.editSetup({ pieces: {}, castling: [], enPassant: [] })),
    ),
    layouts,
    group("Side to move", sides.root),
    dice.root,
    rights.root,
  ];

  function update() {
    const { setup } = session.draft;
    if (!pieces()[selected]) selected = null;
    for (const [name, element] of tools) element.setAttribute("aria-pressed", name === tool);
    game.show(setup.variant);
    sides.show(setup.side);
    layouts.hidden = setup.variant !== "dice960";
    dice.root.hidden = isClassic(setup);
    dice.update(setup);
    rights.update(setup, session.position.choices);
    return { above, below, turnsWithBoard: true, selected, handlers: { tap, drag, key } };
  }

  return { name: "Position", heading: "Set up the position", panel, update };
}
