// Asks what a pawn becomes. Every answer that the game knows is on offer,
// since the expert is the one to judge.
import { choose } from "../dialog.js";
import { checkbox, el } from "../dom.js";
import { colourOf, inColour, isClassic, KINDS, pieceImage } from "../words.js";

const offered = (setup) => [..."qrbn", ...(isClassic(setup) ? [] : [""])];

export const reachesFarRank = (piece, square) => ({ P: "8", p: "1" })[piece] === square[1];

const face = (suffix, pawn) => [
  pieceImage(inColour(suffix || "p", colourOf(pawn))),
  suffix ? KINDS[suffix.toUpperCase()] : "stays a pawn",
];

/** The move, with the suffix that is chosen if a pawn reaches the far rank. Null if none is. */
export async function withPromotion(setup, piece, move) {
  const suffix = reachesFarRank(piece, move.slice(2)) ? await askSuffix(setup, piece, move) : "";
  return suffix === null ? null : move + suffix;
}

const askSuffix = (setup, pawn, move) =>
  choose({
    title: `What does the pawn become on ${move.slice(2)}?`,
    body: (close) =>
      el(
        "div.promotions",
        {},
        offered(setup).map((suffix) =>
          el(
            "button.promotion",
            { type: "button", onclick: () => close(suffix) },
            face(suffix, pawn),
          ),
        ),
      ),
  });

/** Any number of suffixes, starting from those already `marked`; or null. */
export async function choosePromotions(setup, pawn, move, marked) {
  const suffixes = offered(setup);
  const boxes = suffixes.map((suffix) => checkbox(face(suffix, pawn), () => {}, ".promotion"));
  boxes.forEach(({ input }, i) => (input.checked = marked.includes(suffixes[i])));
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
    choice && suffixes.filter((suffix, i) => (choice === "all" ? suffix : boxes[i].input.checked))
  );
}
