// Sets the pages up for a static site, where there is no server to ask.
import { exactSketch } from "../../pages/ask/sketch.js";
import { useCardLinks, useTransport } from "../api.js";
import { openBuilt } from "./built.js";
import { Engine } from "./engine.js";
import { isSame, Kept } from "./kept.js";
import { catchUp } from "./newer-build.js";
import { showStatus } from "./status.js";
import { staticTransport } from "./transport.js";

const address = new URLSearchParams(location.search);

/** The editor draws nothing before it has the position in its address, so that must not wait. */
const isOpeningEditor = ({ dfen }) => !address.has("view") && dfen === address.get("dfen");

/** Unless the page `needsEngine`, that starts only if something is asked of it. */
export async function standAlone(needsEngine) {
  const built = await openBuilt();
  const [kept, engine] = [new Kept(), new Engine(built.downloads)];
  const transport = staticTransport(built, kept, engine);
  useTransport(async (operation, body) => {
    const setup = operation === "read-dfen" && isOpeningEditor(body) && exactSketch(body);
    return setup ? { status: 200, reply: { setup, warnings: [] } } : transport(operation, body);
  });
  useCardLinks((named) => {
    const entry = !kept.now.edits.some((edit) => isSame(edit, named)) && built.find(named);
    return entry ? `../${entry.card}` : null;
  });
  showStatus(built, kept, engine);
  if (needsEngine) engine.start();
  catchUp(built, kept, engine);
}
