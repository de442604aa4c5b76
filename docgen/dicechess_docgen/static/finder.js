// Finds statements and scenarios: in the front page's box, and in the header's, above what the theme finds.
(() => {
  "use strict";

  const catalog = window.dicechessCatalog;
  const { element, load, pageAddress, root, studioAddress } = catalog;
  const MOST_TILES = 48;
  const MOST_ROWS = 6;
  const MOST_STATEMENTS = 4;
  const FAILS = "Engine disagrees";
  let loading;

  async function loadSearch() {
    await Promise.all([load("static/scenarios.js"), load("static/matching.js")]);
    return catalog.searchOf(window.dicechessScenarios, window.dicechessStatements);
  }

  /** Call `show` with the answer to whatever the input holds, as that changes. */
  function follow(input, show) {
    async function answer() {
      if (!input.value.trim()) return show({ found: [], rules: [], summary: "" });
      const search = await (loading ??= loadSearch()).catch(() => (loading = undefined));
      if (!search) return show({ found: [], rules: [], summary: "The list of scenarios could not be loaded." });
      const question = input.value.trim();
      const [{ found, rules }, position] = [search(question), catalog.positionIn(question)];
      const ask = position && studioAddress(questionAbout(question, position));
      return show({ found, rules: rules.slice(0, MOST_STATEMENTS), position, ask, summary: question && summary(found.length, position) });
    }
    for (const event of ["input", "focus"]) input.addEventListener(event, answer);
    input.form.addEventListener("reset", () => setTimeout(answer));
    addEventListener("pageshow", answer);
    answer();
  }

  /** The ask page reads addresses, dice and moves. It must be told more about a bare board, or rights named by file. */
  function questionAbout(question, position) {
    const [placement, side, castling = "-"] = position.split(" ");
    const [address] = question.match(/(https?:\/\/|lichess\.org\/).*/) ?? [];
    const [written] = question.slice(question.indexOf(placement)).split(/["'`]/); // it may be quoted in a log
    const dfen = address ?? (side ? written.replaceAll("%20", " ") : `${placement} w - -`);
    return { view: "ask", dfen, ...(/^[kqa-h]*[a-h][kqa-h]*$/i.test(castling) && { variant: "dice960" }) };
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
      { className: `dc-tile${fails ? " dc-tile--failed" : ""}`, href: pageAddress(url) },
      element("img", { ...picture, src: new URL(board, root) }),
      element("b", {}, title),
      ...mark(fails),
      element("span", {}, turn),
    );
  }

  const statement = ({ url, title, turn }) =>
    element("li", {}, element("a", { href: pageAddress(url) }, title), " ", element("small", { className: "dc-quiet" }, turn));

  function enableFrontPage(form) {
    const [input, status, answers, tiles] = form.querySelectorAll("input, [role=status], .dc-answers, .dc-tiles");
    form.hidden = false;
    form.addEventListener("submit", (event) => event.preventDefault());
    input.value ||= new URLSearchParams(location.search).get("find") ?? "";
    follow(input, ({ found, rules, summary, ask }) => {
      status.textContent = summary + (found.length > MOST_TILES ? `; these are the first ${MOST_TILES}.` : "");
      if (ask) status.append(" ", element("a", { className: "dc-button", href: ask }, "Ask the rules about it"));
      else if (summary && !rules.length) status.append(" ", element("a", { className: "dc-button", href: pageAddress("rules.html") }, "Read the rules"));
      answers.hidden = !rules.length;
      answers.replaceChildren(...rules.map(statement));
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
    results.querySelector(".dc-found")?.remove(); // the theme's instant navigation keeps the header
    // The theme finds its own nodes as the first and the last. The style sheet puts this on top.
    results.lastElementChild.before(section);
    follow(input, ({ found, rules, position, summary, ask }) => {
      const rest = new URL(`index.html?${new URLSearchParams({ find: input.value })}#dc-find`, root);
      section.hidden = !found.length && !rules.length && !position;
      section.classList.toggle("dc-found--position", Boolean(position));
      status.textContent = summary;
      list.replaceChildren(
        ...rules.slice(0, 2).map((one) => row(pageAddress(one.url), one.title, `Rules: ${one.turn}`)),
        ...found.slice(0, MOST_ROWS).map((one) => row(pageAddress(one.url), one.title, one.turn, " ", ...mark(one.fails))),
        ...(found.length > MOST_ROWS ? [row(rest, "See them on their boards")] : []),
        ...(ask ? [row(ask, "Ask the rules about this position")] : []),
      );
    });
  }

  document.querySelectorAll(".dc-finder").forEach(enableFrontPage);
  const header = [".md-search__input", ".md-search-result"].map((part) => document.querySelector(part));
  if (header.every(Boolean)) enableHeader(...header);
})();
