// Starts the page that the address asks for.
import { openAsk } from "./pages/ask/ask.js";
import { ask, backend } from "./backend/api.js";
import { el } from "./components/dom.js";
import { complain, showOffline } from "./components/notices.js";
import { openEditor } from "./pages/editor/editor.js";
import { openQueue } from "./pages/review/queue.js";

// Handlers let a refusal rise to here, so none can fail in silence.
addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason?.name === "Refusal") event.preventDefault();
});

backend.onwaiting = showOffline;
document.getElementById("theme").before(DiceChessNotation.newSwitch());

async function start() {
  const main = document.querySelector("main");
  const address = new URLSearchParams(location.search);
  const view = ["ask", "review"].find((name) => name === address.get("view")) ?? "editor";
  document.getElementById(`to-${view}`).setAttribute("aria-current", "page");
  if ("standalone" in document.documentElement.dataset)
    await (await import("./standalone.js")).standAlone(view !== "review");
  else (await import("./pages/merge/dropped-file.js")).takeChangesFiles();
  const library = await ask("library");
  await { ask: openAsk, review: openQueue, editor: openEditor }[view](main, library, address);
  if (library.problems.length) {
    const lines = library.problems.slice(0, 20).map((problem) => el("p", {}, problem));
    main.prepend(
      el("details.note.caution", {}, el("summary", {}, "Some files are not read in full"), lines),
    );
  }
}

start();
