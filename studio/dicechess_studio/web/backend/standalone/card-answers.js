// Answers the ask page about a card's own position from built data, without the engine.
/** @import { Built } from "./types.js" */
import { equal } from "../../model/values.js";

/** Makes a function that resolves to the built reply to a request, if there is one.
 * @param {Built} built */
export function cardAnswers(built) {
  /** Python's replies about the card whose position was read last.
   * @type {{ read: { setup: object }, answer: object } | undefined} */
  let asked;

  /** @param {string} operation @param {any} body */
  return async (operation, { dfen, variant, setup, turn }) => {
    if (operation === "ask") return turn == null && equal(setup, asked?.read.setup) && asked?.answer;
    if (operation !== "read-question") return null;
    const position = `${variant} ${dfen.trim().replace(/[\s_]+/g, " ")}`;
    const entry = built.scenarios.find((other) => other.position === position);
    asked = entry && (await built.view(entry).catch(() => null))?.asked;
    return asked?.read;
  };
}
