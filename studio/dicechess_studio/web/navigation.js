// Moves between the studio's pages within one document, whose worker then keeps running.
// A shared worker would not do: it ends with its last page, and many phones have none.
import { visit } from "./backend/visit.js";
import { newIdentity } from "./model/changes.js";

const folderOf = (/** @type {URL | Location} */ url) =>
  url.origin + url.pathname.replace(/index\.html$/, "");

/** `openPage` opens the page that the address asks for. @param {() => unknown} openPage */
export function navigateInPlace(openPage) {
  // The editor's steps are entries of the history too. They share the id of their visit.
  let id = "";

  function markEntry() {
    id = history.state?.visit ?? newIdentity();
    history.replaceState({ ...history.state, visit: id }, "");
  }

  function arrive() {
    markEntry();
    visit.address = new URLSearchParams(location.search);
    openPage();
  }

  visit.go = (link) => {
    const { href } = new URL(link, location.href);
    leavePage();
    const state = { referrer: location.href };
    if (href === location.href) history.replaceState(state, "");
    else history.pushState(state, "", href);
    scrollTo(0, 0);
    arrive();
  };

  addEventListener("popstate", ({ state }) => {
    if (state?.visit === id) return;
    const { href } = location;
    leavePage();
    history.replaceState(state, "", href); // the page may have written its own address as it went
    arrive();
  });

  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.href || link.target || link.download || !isPlainClick(event)) return;
    if (folderOf(new URL(link.href)) !== folderOf(location)) return;
    event.preventDefault();
    visit.go(link.href);
  });

  markEntry();
}

/** @param {MouseEvent} event */
const isPlainClick = ({ defaultPrevented, button, ctrlKey, metaKey, shiftKey, altKey }) =>
  !(defaultPrevented || button || ctrlKey || metaKey || shiftKey || altKey);

function leavePage() {
  const main = Object.assign(document.createElement("main"), { tabIndex: -1 });
  main.style.outline = "none";
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur(); // which commits a field
  for (const open of document.querySelectorAll("dialog, #notices > *")) open.remove();
  document.querySelector("main")?.replaceWith(main);
  main.focus({ preventScroll: true });
  visit.end();
}
