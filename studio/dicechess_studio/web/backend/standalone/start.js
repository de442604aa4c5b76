// Runs before the page's other modules have arrived, so that the engine starts beside them.
import { visit } from "../visit.js";
import { openBuilt } from "./built.js";
import { Engine } from "./engine.js";

/** @type {Promise<any>} */
export const opening = openBuilt();
export const engine = new Engine(opening.then((built) => built.downloads).catch(() => null));

/** Begins on what the view in the address will need. The queue and disputes seldom need Python. */
export function prepareView() {
  const view = visit.address.get("view") ?? "editor";
  if (!["review", "disputes"].includes(view)) engine.start();
  const [list] = document.getElementsByName(`modules:${view}`);
  for (const path of list?.getAttribute("content")?.split(" ") ?? []) {
    const href = new URL(`../../${path}`, import.meta.url).href;
    const link = { rel: "modulepreload", fetchPriority: "low", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  list?.remove();
}

prepareView();
