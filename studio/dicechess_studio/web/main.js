// Starts the page that the address asks for.
import { openAsk } from "./pages/ask/ask.js";
import { ask, backend } from "./backend/api.js";
import { visit } from "./backend/visit.js";
import { el } from "./components/dom.js";
import { complain, showOffline } from "./components/notices.js";
import { adoptGames } from "./components/words.js";
import { openEditor } from "./pages/editor/editor.js";
import { openDisputes } from "./pages/review/disputes.js";
import { openQueue } from "./pages/review/queue.js";

// Handlers let a refusal rise to here, so none can fail in silence.
addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason?.name === "Refusal") event.preventDefault();
});

backend.onwaiting = showOffline;
document.getElementById("theme").before(DiceChessNotation.newSwitch());

async function openPage() {
  const main = document.querySelector("main");
  const { address } = visit;
  const view = ["ask", "review", "disputes"].find((name) => name === address.get("view")) ?? "editor";
  document.querySelector(".masthead [aria-current]")?.removeAttribute("aria-current");
  document.getElementById(`to-${view}`).setAttribute("aria-current", "page");
  const library = await ask("library");
  adoptGames(library.games);
  if (library.houseRules) {
    const link = el("a", { href: "../house-rules/index.html" }, library.houseRules);
    main.before(el("p.game-name.quiet", {}, "The game here is ", link, "."));
  }
  const pages = { ask: openAsk, review: openQueue, disputes: openDisputes, editor: openEditor };
  await pages[view](main, library, address);
  if (library.problems.length) {
    const lines = library.problems.slice(0, 20).map((problem) => el("p", {}, problem));
    main.prepend(
      el("details.note.caution", {}, el("summary", {}, "Some files are not read in full"), lines),
    );
  }
}

async function start() {
  if ("standalone" in document.documentElement.dataset)
    return (await import("./standalone.js")).standAlone(openPage);
  (await import("./pages/merge/dropped-file.js")).takeChangesFiles();
  return openPage();
}

start();
