// Runs before the page's other modules have arrived, so that the engine starts beside them.
import { visit } from "../visit.js";
import { openBuilt } from "./built.js";
import { Engine } from "./engine.js";

/** @type {Promise<any>} */
export const opening = openBuilt();
export const engine = new Engine(opening.then((built) => built.downloads));

/** The queue and the disputes seldom need it. */
export function startEngineIfNeeded() {
  if (!["review", "disputes"].includes(visit.address.get("view") ?? "")) engine.start();
}

startEngineIfNeeded();
