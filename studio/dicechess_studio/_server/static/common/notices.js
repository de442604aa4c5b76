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

export const complain = (error) => show(".bad", sentence(error?.message ?? String(error)));
