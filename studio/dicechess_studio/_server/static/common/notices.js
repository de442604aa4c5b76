// One short message at the foot of the page. Good news fades; a complaint stays until it is closed.
import { el, iconButton } from "./dom.js";
import { sentence } from "./words.js";

const FADES_AFTER_MS = 6000;

function show(style, ...content) {
  const notice = el(
    `div.notice${style}`,
    {},
    el("p", {}, content),
    iconButton("close", "Dismiss", () => notice.remove()),
  );
  document.getElementById("notices").replaceChildren(notice);
  return notice;
}

export function tell(...content) {
  const notice = show("", content);
  setTimeout(() => notice.remove(), FADES_AFTER_MS);
}

export function complain(error) {
  const notice = show(".bad", sentence(error?.message ?? String(error)));
  notice.classList.toggle("passing", error?.status === 0 && !error.stays);
}

/** Takes away a complaint that only said that the studio was gone. */
export const clearPassing = () => document.querySelector(".notice.passing")?.remove();
