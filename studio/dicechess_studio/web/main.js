// Starts the page that the address asks for.
import { ask, backend } from "./backend/api.js";
import { visit, whileHere } from "./backend/visit.js";
import { el } from "./components/dom.js";
import { complain, showOffline } from "./components/notices.js";
import { adoptGames } from "./components/words.js";

// A page is loaded when it is opened, so that the engine's start waits for none of them.
const PAGES = {
  ask: async () => (await import("./pages/ask/ask.js")).openAsk,
  disputes: async () => (await import("./pages/review/disputes.js")).openDisputes,
  editor: async () => (await import("./pages/editor/editor.js")).openEditor,
  review: async () => (await import("./pages/review/queue.js")).openQueue,
};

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
  const view = Object.keys(PAGES).find((name) => name === address.get("view")) ?? "editor";
  document.querySelector(".masthead [aria-current]")?.removeAttribute("aria-current");
  document.getElementById(`to-${view}`).setAttribute("aria-current", "page");
  const [open, library] = await whileHere(Promise.all([PAGES[view](), ask("library")]));
  adoptGames(library.games);
  if (library.houseRules && !document.querySelector(".game-name")) {
    const link = el("a", { href: "../house-rules/index.html" }, library.houseRules);
    main.before(el("p.game-name.quiet", {}, "The game here is ", link, "."));
  }
  await open(main, library, address);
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
