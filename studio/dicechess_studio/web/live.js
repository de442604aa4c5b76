// Reloads a catalog page when the studio has built a newer edition than the one it came from.
// It polls: a browser allows a host six open connections, and streams from six tabs would use all.
(() => {
  "use strict";

  const shown = document.currentScript.dataset.edition;

  async function check() {
    if (document.hidden) return;
    try {
      const { edition } = await (await fetch("/studio/api/edition")).json();
      if (edition !== shown) location.reload();
    } catch {
      // The studio has stopped. The page stays readable, and catches up if it starts again.
    }
  }

  setInterval(check, 250);
  document.addEventListener("visibilitychange", check);
})();
