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

let missed = {}; // the complaint on show, if it is that the studio did not answer

export function complain(error) {
  const notice = show(".bad", sentence(error?.message ?? String(error)));
  missed = error?.status === 0 ? { notice, outcome: error.outcome } : {};
}

/** Such a complaint goes, unless the user must still do again what was missed. */
export function studioIsBack() {
  if (!missed.notice?.isConnected) return;
  if (missed.outcome) complain(`${missed.outcome}. The studio answers again, so try once more`);
  else missed.notice.remove();
}
