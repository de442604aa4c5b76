// The dice: as they lie beside the board, and as they are chosen.
import { el, group, refill } from "../dom.js";
import { tell } from "../notices.js";
import { HOUSE, KINDS } from "../words.js";

const ROLL_SIZES = ["one die", "two dice", "three dice"];
const FACES = Object.keys(KINDS); // in the order of their pips
const faceName = (die) => KINDS[FACES[die - 1]];

const dieImage = (die, side, alt) =>
  el("img.die", { src: `../dice/${side}${die}.svg`, alt, draggable: "false" });

/** `spent` holds the places of the dice to grey out. */
export function rolledDice({ dice, side }, spent) {
  return el(
    "div.dice",
    {},
    dice.map((die, place) => {
      const image = dieImage(
        die,
        side,
        `${faceName(die)} die${spent.includes(place) ? ", spent" : ""}`,
      );
      image.classList.toggle("spent", spent.includes(place));
      return image;
    }),
  );
}

/** `change` is given the new roll. */
export function dicePicker(change) {
  const [roll, faces] = [el("div.dice-tray"), el("div.faces")];

  function update({ dice, side }) {
    refill(roll, [dice, side], () =>
      Array.from({ length: Math.max(HOUSE.dice, dice.length) }, (_, place) => {
        if (!dice[place])
          return el("span.slot", {}, dice.length || place ? "optional" : "pick below");
        const label = `Remove the ${faceName(dice[place])} die`;
        const onclick = () => change(dice.filter((_, other) => other !== place));
        return el(
          "button.slot",
          { type: "button", title: label, onclick },
          dieImage(dice[place], side, label),
        );
      }),
    );
    refill(faces, [dice, side], () =>
      FACES.map((kind, index) => {
        const full = dice.length >= HOUSE.dice;
        const label = `Add a ${KINDS[kind]} die`;
        const onclick = () =>
          full
            ? tell(`A roll has ${ROLL_SIZES[HOUSE.dice - 1]}. Tap one to remove it.`)
            : change([...dice, index + 1].sort());
        return el(
          "button.face",
          {
            type: "button",
            title: label,
            "aria-label": label,
            "data-repeats": true,
            "aria-disabled": String(full),
            onclick,
          },
          dieImage(index + 1, side, ""),
        );
      }),
    );
  }

  return { root: group("Dice", roll, faces), update };
}
