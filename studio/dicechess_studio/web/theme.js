// Light or dark, shared with the catalog through the entry that its theme keeps in localStorage.
// Not a module: it must run before the first paint.
(() => {
  "use strict";

  const KEY = `${new URL("..", location.href).pathname}.__palette`;
  const SCHEMES = ["default", "slate"];
  const page = document.documentElement.dataset;

  function follow() {
    let chosen;
    try {
      chosen = JSON.parse(localStorage.getItem(KEY)).color.scheme;
    } catch {
      // Nothing has been chosen, or storage is switched off.
    }
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    page.mdColorScheme = SCHEMES.includes(chosen) ? chosen : SCHEMES[Number(dark)];
  }

  function toggle() {
    const index = 1 - SCHEMES.indexOf(page.mdColorScheme);
    const media = `(prefers-color-scheme: ${index ? "dark" : "light"})`;
    page.mdColorScheme = SCHEMES[index];
    const color = { media, scheme: SCHEMES[index], primary: "custom", accent: "custom" };
    localStorage.setItem(KEY, JSON.stringify({ index, color }));
  }

  follow();
  addEventListener("storage", follow);
  addEventListener("click", (event) => event.target.closest("#theme") && toggle());
})();
