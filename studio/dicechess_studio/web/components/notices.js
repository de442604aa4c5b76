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

let latest = {}; // the last complaint, which may have been closed or replaced since

export function complain(error) {
  const notice = show(".bad", sentence(error?.message ?? String(error)));
  latest = { notice, error };
}

/** Wraps an action so that trying it again takes away the complaint about the try before. */
export function retriable(action) {
  let failure;
  return async (...args) => {
    if (failure && failure === latest.error) latest.notice.remove();
    try {
      return await action(...args);
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}

/** A complaint that the studio did not answer goes, unless what was missed must be done again. */
export function studioIsBack() {
  const { notice, error } = latest;
  if (error?.status !== 0 || !notice.isConnected) return;
  if (error.outcome) complain(`${error.outcome}. The studio answers again, so try once more`);
  else notice.remove();
}
