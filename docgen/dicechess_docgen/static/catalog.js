// Copy buttons, the finder, the ways into a card's turns, and the studio's links.
// Pages read well without it.
// A classic script, not a module: browsers refuse modules to a page opened from disk.
(() => {
  "use strict";

  // A site may also name this script in its settings, but a page must be set up only once.
  const rulesAddress = document.querySelector(".dc-rules-address");
  if (rulesAddress?.dataset.isRead) return;
  if (rulesAddress) rulesAddress.dataset.isRead = "yes";

  const root = new URL("..", document.currentScript.src);
  const { search: digest } = new URL(document.currentScript.src); // keeps older cached files out
  // From disk, a folder's address would list its files.
  const studio = new URL(location.protocol === "file:" ? "studio/index.html" : "studio/", root).pathname;
  const hasStudio = "studio" in document.documentElement.dataset; // the build says so, ahead of this script
  const studioAddress = (query) => (hasStudio ? `${studio}?${new URLSearchParams(query)}` : undefined);

  // Zensical may put each page in a folder of its own. Links that a script makes must follow.
  const hasDirectoryUrls = rulesAddress?.href.endsWith("/");
  const pageAddress = (page) => new URL(hasDirectoryUrls ? page.replace(/\.html(?=#|$)/, "/") : page, root);
  const wanted = new URLSearchParams(location.search).get("page"); // by a permanent link or the studio, in such a site
  if (/^(rules|suites\/[\w.-]+)\.html$/.test(wanted)) location.replace(pageAddress(wanted + location.hash));

  function element(name, properties, ...children) {
    const node = Object.assign(document.createElement(name), properties);
    node.append(...children); // strings become text, never markup
    return node;
  }

  // The theme's instant navigation runs this script again in the same window. Other scripts are
  // still there, but the style sheets have gone, and the finder has a new page to set up.
  const loads = window.dicechessCatalog?.loads ?? new Map();
  for (const path of loads.keys()) if (path.endsWith(".css") || path === "static/finder.js") loads.delete(path);

  /** Load a script or a style sheet once, and give its element. A failure can be tried again. */
  function load(path) {
    const url = new URL(path.startsWith("static/") ? path + digest : path, root);
    const fetching = (resolve, reject) => {
      const node = path.endsWith(".css")
        ? element("link", { rel: "stylesheet", href: url })
        : element("script", { src: url });
      node.onload = () => resolve(node);
      node.onerror = () => {
        loads.delete(path);
        reject(new Error(`${path} could not be loaded`));
      };
      document.head.append(node);
    };
    if (!loads.has(path)) loads.set(path, new Promise(fetching));
    return loads.get(path);
  }

  /** Whether the node's text was copied. If not, it is selected: plain HTTP has no clipboard. */
  async function copyText(node) {
    try {
      await navigator.clipboard.writeText(node.textContent);
      return true;
    } catch {
      getSelection().selectAllChildren(node);
      return false;
    }
  }

  function enableCopy(button) {
    const dfen = button.previousElementSibling;
    const label = button.textContent;
    button.hidden = false;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      button.textContent = (await copyText(dfen)) ? "Copied" : "Selected";
      setTimeout(() => (button.textContent = label), 1500);
    });
  }

  async function loadPlayer(card) {
    const files = ["board.js", "board.css", "player.js", "notation.js", "card-player.js", "card-player.css"];
    const [script] = await Promise.all([card.dataset.turns, ...files.map((file) => `static/${file}`)].map(load));
    return dicechessCardPlayer(card, script.turns, { element, enableCopy });
  }

  /** Wrap a label in a button, so that it can be reached by keyboard. */
  function makePressable(label, title, onclick) {
    const button = element("button", { type: "button", className: "dc-pressable", title, onclick });
    label.replaceWith(button);
    button.append(label);
  }

  function enableTurns(card) {
    const [opener, trouble] = card.querySelectorAll(".dc-explore > :is(button, [role=status])");
    let loading;
    async function explore(action) {
      const player = await (loading ??= loadPlayer(card)).catch(() => (loading = undefined));
      trouble.textContent = player ? "" : "The turns could not be loaded. Reload the page and try again.";
      if (player) action(player);
    }
    opener.parentElement.hidden = false;
    opener.onclick = () => explore((player) => player.toggle());
    const picture = card.querySelector(".dc-board");
    picture.classList.add("dc-board--playable");
    picture.onclick = ({ pageX, pageY }) => explore((player) => player.showPieceAt(pageX - scrollX, pageY - scrollY));
    for (const label of card.querySelectorAll(".dc-piece")) {
      makePressable(label, "Show this piece’s moves", () => explore((player) => player.showPiece(label.textContent)));
    }
    for (const label of card.querySelectorAll(".dc-turns code, .dc-outcomes code")) {
      const turn = label.querySelector(".dc-move")?.dataset.uci ?? label.textContent;
      makePressable(label, "Step through this turn", () => explore((player) => player.showTurn(turn)));
    }
  }

  function addNotationSwitches() {
    for (const part of document.querySelectorAll(":is(.dc-card, .dc-engine):has(.dc-move)"))
      (part.querySelector(".dc-card__links") ?? part.querySelector(".dc-status, .dc-result"))?.prepend(DiceChessNotation.newSwitch());
  }

  function addStudioLinks() {
    const link = (className, query, text) =>
      element("a", { className: `${className} dc-studio-link`, href: studio + query }, text);
    const tabs = document.querySelector(".dc-tabs"); // inside another site, whose menus are not ours to change
    for (const [query, text] of [["?view=ask", "Ask the rules"], ["", "New scenario"], ["?view=review", "Review queue"]]) {
      tabs?.append(link("", query, text));
      if (tabs || !document.querySelector(".dc-page")) continue;
      for (const [menu, kind] of [[".md-tabs__list", "md-tabs"], [".md-nav--primary > .md-nav__list", "md-nav"]]) {
        const item = element("li", { className: `${kind}__item` }, link(`${kind}__link`, query, text));
        document.querySelector(menu)?.append(item);
      }
    }
    for (const card of document.querySelectorAll(".dc-card[data-id]")) {
      const { suite, id, exact } = card.dataset;
      const names = exact ?? new URLSearchParams({ suite, id });
      for (const action of [link("dc-edit", `?${names}`, "Edit"), link("dc-edit", `?view=review&${names}`, "Review")]) {
        action.setAttribute("aria-describedby", card.querySelector("h2").id);
        card.querySelector(".dc-permalink").before(action);
      }
    }
    if (location.protocol === "file:") {
      for (const written of document.querySelectorAll("a[href*='studio/?']")) written.pathname = studio;
    }
    for (const proposal of document.querySelectorAll("[data-proposal]")) {
      const query = new URLSearchParams({ dfen: proposal.dataset.proposal });
      if (proposal.dataset.variant) query.set("variant", proposal.dataset.variant);
      proposal.append(link("dc-edit", `?${query}`, "Open in the editor"));
    }
  }

  window.dicechessCatalog = { ...window.dicechessCatalog, copyText, element, load, loads, pageAddress, root, studioAddress };
  window.dicechessTurns = (turns) => (document.currentScript.turns = turns);
  document.querySelectorAll(".dc-card[data-turns]").forEach(enableTurns);
  if (hasStudio) addStudioLinks();
  document.querySelectorAll(".dc-copy").forEach(enableCopy);
  load("static/finder.js").catch(() => {}); // the page reads without these three
  load("static/permalink.js").catch(() => {});
  load("static/notation.js").then(addNotationSwitches, () => {});
  // From disk the theme's search would wait for ever for an index that it may not fetch.
  document.body.classList.toggle("dc-from-disk", location.protocol === "file:");
  // The theme leaves its search dialog without a name.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search the site");
})();
