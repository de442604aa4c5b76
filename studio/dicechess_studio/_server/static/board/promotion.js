// Asks what a pawn becomes. Every answer is on offer, since the expert is the one to judge.
import { choose } from "../common/dialog.js";
import { checkbox, el } from "../common/dom.js";
import { colourOf, inColour, KINDS, pieceImage } from "../common/words.js";

const SUFFIXES = ["q", "r", "b", "n", ""];

export const reachesFarRank = (piece, square) => ({ P: "8", p: "1" })[piece] === square[1];

const face = (suffix, pawn) => [
  pieceImage(inColour(suffix || "p", colourOf(pawn))),
  suffix ? KINDS[suffix.toUpperCase()] : "stays a pawn",
];

/** One suffix, or null. */
export const choosePromotion = (pawn, move) =>
  choose({
    title: `What does the pawn become on ${move.slice(2)}?`,
    body: (close) =>
      el(
        "div.promotions",
        {},
        SUFFIXES.map((suffix) =>
          el(
            "button.promotion",
            { type: "button", onclick: () => close(suffix) },
            face(suffix, pawn),
          ),
        ),
      ),
  });

/** Any number of suffixes, starting from those already `marked`; or null. */
export async function choosePromotions(pawn, move, marked) {
  const boxes = SUFFIXES.map((suffix) => checkbox(face(suffix, pawn), () => {}, ".promotion"));
  boxes.forEach(({ input }, i) => (input.checked = marked.includes(SUFFIXES[i])));
  const choice = await choose({
    title: `Which promotions on ${move.slice(2)} are legal?`,
    body: el(
      "div.promotions",
      {},
      boxes.map((box) => box.root),
    ),
    choices: [
      { label: "Mark these", value: "ticked" },
      { label: "Mark all four", value: "all", style: "" },
    ],
  });
  return (
    choice && SUFFIXES.filter((suffix, i) => (choice === "all" ? suffix : boxes[i].input.checked))
  );
}
