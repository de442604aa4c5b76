// Sets the pages up for a static site, where there is no server to ask.
import { backend } from "./backend/api.js";
import { openBuilt } from "./backend/standalone/built.js";
import { cardAnswers } from "./backend/standalone/card-answers.js";
import { catchUp } from "./backend/standalone/newer-build.js";
import { engine, opening, prepareView } from "./backend/standalone/start.js";
import { staticTransport } from "./backend/standalone/transport.js";
import { SITE } from "./backend/storage.js";
import { visit, whileHere } from "./backend/visit.js";
import { useCardLinks } from "./components/links.js";
import { ChangeStore } from "./model/change-store.js";
import { sameScenario } from "./model/values.js";
import { navigateInPlace } from "./navigation.js";
import { exactSketch } from "./pages/ask/sketch.js";
import { showStatus } from "./pages/changes/status.js";
import { useKeptChanges } from "./pages/review/reviewer.js";

/** The editor draws nothing before it has the position in its address, so that must not wait.
 * @param {{ dfen?: string }} body */
const isOpeningEditor = ({ dfen }) =>
  !visit.address.has("view") && dfen === visit.address.get("dfen");

/** @param {any} built */
const editionOf = ({ build, downloads }) => `${build} ${downloads.python.sha256}`;

/** `openPage` opens the page that the address asks for. @param {() => Promise<void>} openPage */
export async function standAlone(openPage) {
  const built = await opening;
  const kept = new ChangeStore(() => localStorage, SITE.pathname);
  addEventListener("storage", () => kept.refresh());
  addEventListener("pageshow", () => kept.refresh()); // Back may revive an old page
  addEventListener("beforeunload", (event) => kept.isAtRisk && event.preventDefault());
  const transport = staticTransport(built, kept, engine);
  const fromCard = cardAnswers(built);
  backend.send = async (operation, body) => {
    const setup = operation === "read-dfen" && isOpeningEditor(body) && exactSketch(body);
    const reply = setup ? { setup, warnings: [] } : await fromCard(operation, body);
    return reply ? { status: 200, reply } : transport(operation, body);
  };
  useCardLinks((named) => {
    const entry = !kept.current.edits.some((edit) => sameScenario(edit, named)) && built.find(named);
    return entry ? `../${entry.card}` : null;
  });
  useKeptChanges(kept);
  showStatus(built, kept, engine);
  catchUp(built, kept, engine);

  function open() {
    prepareView();
    return openPage();
  }

  navigateInPlace(async () => {
    const latest = await whileHere(openBuilt().catch(() => built));
    if (editionOf(latest) === editionOf(built) || kept.isAtRisk) await open();
    else location.reload();
  });
  await open();
}
