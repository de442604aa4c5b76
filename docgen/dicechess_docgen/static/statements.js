// A statement opens and closes its boards. Without this script, it is a link that shows them.
(() => {
  "use strict";

  /**
   * @param {Element} statement
   * @param {boolean} isOpen
   */
  function show(statement, isOpen) {
    const boards = document.getElementById(`${statement.id}-boards`);
    statement.setAttribute("aria-expanded", String(isOpen));
    boards?.classList.toggle("dc-evidence--open", isOpen);
    return boards;
  }

  /** A card and a search both lead to a statement by its address. */
  function showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.matches(".dc-statement")) show(target, true);
  }

  for (const statement of document.querySelectorAll(".dc-statement")) {
    statement.setAttribute("aria-expanded", "false");
    statement.setAttribute("aria-controls", `${statement.id}-boards`);
    statement.addEventListener("click", (event) => {
      event.preventDefault();
      event.stopPropagation(); // the theme's instant navigation would follow the link
      const isOpen = statement.getAttribute("aria-expanded") === "true";
      // Boards stand below their paragraph, so only one of its statements is open at a time.
      const open = statement.closest("p, li, td")?.querySelectorAll(".dc-statement[aria-expanded=true]");
      for (const other of open ?? []) show(other, false);
      show(statement, !isOpen)?.scrollIntoView({ block: "nearest" });
    });
  }
  addEventListener("hashchange", showTarget);
  showTarget();
})();
