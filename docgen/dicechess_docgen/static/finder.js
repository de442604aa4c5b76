// Finds scenarios: in the front page's box, and in the header's, above what the theme finds.
(() => {
  "use strict";

  const catalog = window.dicechessCatalog;
  const { element, load, root, studioAddress } = catalog;
  const MOST_TILES = 48;
  const MOST_ROWS = 6;
  const FAILS = "Engine disagrees";
  let loading;

  async function loadSearch() {
    await Promise.all([load("static/scenarios.js"), load("static/matching.js")]);
    return catalog.searchOf(window.dicechessScenarios);
  }

  /** Call `show` with the answer to whatever the input holds, as that changes. */
  function follow(input, show) {
    async function answer() {
      if (!input.value.trim()) return show({ found: [], summary: "" });
      const search = await (loading ??= loadSearch()).catch(() => (loading = undefined));
      if (!search) return show({ found: [], summary: "The list of scenarios could not be loaded." });
      const question = input.value.trim();
      const [found, position] = [search(question), catalog.positionIn(question)];
      const ask = position && studioAddress(questionAbout(position));
      return show({ found, position, ask, summary: question && summary(found.length, position) });
    }
    for (const event of ["input", "focus"]) input.addEventListener(event, answer);
    input.form.addEventListener("reset", () => setTimeout(answer));
    addEventListener("pageshow", answer);
    answer();
  }

  /** The search takes a bare board, or rights named by file. The ask page must be told more. */
  function questionAbout(position) {
    const [placement, side = "w", castling = "-", targets = "-", ...rest] = position.split(" ");
    const dfen = [placement, side, castling, targets, ...rest].join(" ");
    return { view: "ask", dfen, ...(/[a-h]/i.test(castling) && { variant: "dice960" }) };
  }

  function summary(count, position) {
    if (!count) return position ? "No scenario has this position." : "No scenario has all of those words.";
    return `${count.toLocaleString("en")} scenario${count === 1 ? "" : "s"}${position ? " with this board" : ""}`;
  }

  const mark = (fails) => (fails ? [element("em", { className: "dc-badge dc-badge--failed" }, FAILS)] : []);

  function tile({ url, board, title, turn, fails }) {
    const picture = { className: "dc-board", alt: "", width: 390, height: 390, loading: "lazy" };
    return element(
      "a",
      { className: `dc-tile${fails ? " dc-tile--failed" : ""}`, href: new URL(url, root) },
      element("img", { ...picture, src: new URL(board, root) }),
      element("b", {}, title),
      ...mark(fails),
      element("span", {}, turn),
    );
  }

  function enableFrontPage(form) {
    const [input, status, tiles] = form.querySelectorAll("input, [role=status], .dc-tiles");
    form.hidden = false;
    form.addEventListener("submit", (event) => event.preventDefault());
    input.value ||= new URLSearchParams(location.search).get("find") ?? "";
    follow(input, ({ found, summary, ask }) => {
      status.textContent = summary + (found.length > MOST_TILES ? `; these are the first ${MOST_TILES}.` : "");
      if (ask) status.append(" ", element("a", { className: "dc-button", href: ask }, "Ask the rules about it"));
      tiles.replaceChildren(...found.slice(0, MOST_TILES).map(tile));
    });
  }

  /** In the theme's own markup, so that its arrow keys reach the row and Enter takes the first. */
  function row(href, title, ...details) {
    const article = element("article", { className: "md-search-result__article md-typeset" }, element("b", {}, title));
    article.append(...details);
    article.dataset.mdScore = Number.MAX_SAFE_INTEGER;
    const link = element("a", { className: "md-search-result__link", href, tabIndex: -1 }, article);
    return element("li", { className: "md-search-result__item" }, link);
  }

  function enableHeader(input, results) {
    const status = element("div", { className: "md-search-result__meta" });
    const list = element("ol", { className: "md-search-result__list", role: "presentation" });
    const section = element("div", { className: "dc-found", hidden: true }, status, list);
    // The theme finds its own nodes as the first and the last. The style sheet puts this on top.
    results.lastElementChild.before(section);
    follow(input, ({ found, position, summary, ask }) => {
      const rest = new URL(`index.html?${new URLSearchParams({ find: input.value })}#dc-find`, root);
      section.hidden = !found.length && !position;
      section.classList.toggle("dc-found--position", Boolean(position));
      status.textContent = summary;
      list.replaceChildren(
        ...found.slice(0, MOST_ROWS).map((one) => row(new URL(one.url, root), one.title, one.turn, " ", ...mark(one.fails))),
        ...(found.length > MOST_ROWS ? [row(rest, "See them on their boards")] : []),
        ...(ask ? [row(ask, "Ask the rules about this position")] : []),
      );
    });
  }

  document.querySelectorAll(".dc-finder").forEach(enableFrontPage);
  const header = [".md-search__input", ".md-search-result"].map((part) => document.querySelector(part));
  if (header.every(Boolean)) enableHeader(...header);
})();
