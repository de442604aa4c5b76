// Copy buttons and the front page's finder. Pages read well without it.
// A classic script, not a module: browsers refuse modules to a page opened from disk.
(() => {
  "use strict";

  const root = new URL("..", document.currentScript.src);
  const MOST_RESULTS = 48;

  function element(name, properties, ...children) {
    const node = Object.assign(document.createElement(name), properties);
    node.append(...children); // strings become text, never markup
    return node;
  }

  function enableCopy(button) {
    const dfen = button.previousElementSibling;
    const label = button.textContent;
    button.hidden = false;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(dfen.textContent);
        button.textContent = "Copied";
      } catch {
        getSelection().selectAllChildren(dfen); // no clipboard over plain HTTP
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = label), 1500);
    });
  }

  const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  function loadScenarios() {
    return new Promise((resolve, reject) => {
      const src = new URL("static/scenarios.js", root);
      const onload = () =>
        resolve(
          window.dicechessScenarios.map((scenario) => ({
            ...scenario,
            heading: folded(`${scenario.title} ${scenario.turn}`),
            text: folded(`${scenario.title} ${scenario.turn} ${scenario.words}`),
          })),
        );
      document.head.append(element("script", { src, onload, onerror: reject }));
    });
  }

  /** The scenarios that hold every word, those with most of them in the title first. */
  function matching(scenarios, words) {
    const score = (scenario) => words.filter((word) => scenario.heading.includes(word)).length;
    return scenarios
      .filter((scenario) => words.every((word) => scenario.text.includes(word)))
      .sort((a, b) => score(b) - score(a));
  }

  function tile({ url, board, title, turn }) {
    const picture = { className: "dc-board", alt: "", width: 390, height: 390, loading: "lazy" };
    return element(
      "a",
      { className: "dc-tile", href: new URL(url, root) },
      element("img", { ...picture, src: new URL(board, root) }),
      element("b", {}, title),
      element("span", {}, turn),
    );
  }

  function summary(count) {
    if (count === 0) return "No scenario has all of those words.";
    if (count > MOST_RESULTS) return `${count} scenarios; these are the first ${MOST_RESULTS}.`;
    return count === 1 ? "1 scenario" : `${count} scenarios`;
  }

  function enableFinder(form) {
    const [input, status, results] = form.querySelectorAll("input, [role=status], .dc-tiles");
    let loading;
    async function search() {
      try {
        const scenarios = await (loading ??= loadScenarios());
        const words = folded(input.value).split(/\s+/).filter(Boolean);
        const found = words.length ? matching(scenarios, words) : [];
        status.textContent = words.length ? summary(found.length) : "";
        results.replaceChildren(...found.slice(0, MOST_RESULTS).map(tile));
      } catch {
        loading = undefined;
        status.textContent = "The list of scenarios could not be loaded.";
      }
    }
    form.hidden = false;
    form.addEventListener("submit", (event) => event.preventDefault());
    input.addEventListener("input", search);
    addEventListener("pageshow", () => input.value && search());
  }

  document.querySelectorAll(".dc-copy").forEach(enableCopy);
  document.querySelectorAll(".dc-finder").forEach(enableFinder);
  // The theme leaves its search dialog without a name.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search the site");
})();
