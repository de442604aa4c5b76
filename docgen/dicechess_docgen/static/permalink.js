// A permalink only redirects, so following it would never show its address. A click copies it.
(() => {
  "use strict";

  const { copyText, element } = window.dicechessCatalog;

  async function handOver(link) {
    const footer = link.closest("footer");
    const address = element("code", {}, link.href);
    const status = element("span", { role: "status" });
    footer.querySelector(".dc-address")?.remove();
    footer.append(element("p", { className: "dc-dfen dc-address" }, address, status));
    status.textContent = (await copyText(address)) ? "Link copied" : "Copy this link";
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest(".dc-permalink");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    handOver(link);
  });
})();
