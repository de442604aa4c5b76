// Sets the pages up for a static site, where there is no server to ask.
import { backend } from "./backend/api.js";
import { openBuilt } from "./backend/standalone/built.js";
import { Engine } from "./backend/standalone/engine.js";
import { catchUp } from "./backend/standalone/newer-build.js";
import { staticTransport } from "./backend/standalone/transport.js";
import { SITE } from "./backend/storage.js";
import { useCardLinks } from "./components/links.js";
import { ChangeStore } from "./model/change-store.js";
import { sameScenario } from "./model/values.js";
import { exactSketch } from "./pages/ask/sketch.js";
import { showStatus } from "./pages/changes/status.js";

const address = new URLSearchParams(location.search);

/** The editor draws nothing before it has the position in its address, so that must not wait.
 * @param {{ dfen?: string }} body */
const isOpeningEditor = ({ dfen }) => !address.has("view") && dfen === address.get("dfen");

/** Unless the page `needsEngine`, that starts only if something is asked of it.
 * @param {boolean} needsEngine */
export async function standAlone(needsEngine) {
  const built = await openBuilt();
  const kept = new ChangeStore(() => localStorage, SITE.pathname);
  addEventListener("storage", () => kept.refresh());
  addEventListener("pageshow", () => kept.refresh()); // Back may revive an old page
  addEventListener("beforeunload", (event) => kept.isAtRisk && event.preventDefault());
  const engine = new Engine(built.downloads);
  const transport = staticTransport(built, kept, engine);
  backend.send = async (operation, body) => {
    const setup = operation === "read-dfen" && isOpeningEditor(body) && exactSketch(body);
    return setup ? { status: 200, reply: { setup, warnings: [] } } : transport(operation, body);
  };
  useCardLinks((named) => {
    const entry = !kept.current.edits.some((edit) => sameScenario(edit, named)) && built.find(named);
    return entry ? `../${entry.card}` : null;
  });
  showStatus(built, kept, engine);
  if (needsEngine) engine.start();
  catchUp(built, kept, engine);
}
