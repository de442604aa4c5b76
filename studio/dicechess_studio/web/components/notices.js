// One short message at the foot of the page. Good news fades; a complaint stays until it is closed.
/** @import { Children } from "./dom.js" */
import { el, fill, iconButton } from "./dom.js";
import { sentence } from "./words.js";

const FADES_AFTER_MS = 6000;

/** @param {string} style @param {Children} content */
function show(style, ...content) {
  const notice = el(`div.notice${style}`, {}, el("p", {}, content));
  notice.append(iconButton("close", "Dismiss", () => notice.remove()));
  document.getElementById("notices")?.replaceChildren(notice);
  return notice;
}

/** @param {Children} content */
export function tell(...content) {
  const notice = show("", content);
  setTimeout(() => notice.remove(), FADES_AFTER_MS);
}

/** The last complaint, which may be closed by now. @type {{ notice?: Element, error?: unknown }} */
let latest = {};

/** @param {any} error An error, or a message. */
export function complain(error) {
  const notice = show(".bad", sentence(error?.message ?? String(error)));
  latest = { notice, error };
}

/** Wraps an action so that trying it again takes away the complaint about the try before.
 * @type {<A extends unknown[], R>(action: (...args: A) => R) => (...args: A) => Promise<R>} */
export function retriable(action) {
  /** @type {unknown} */
  let failure;
  return async (...args) => {
    if (failure && failure === latest.error) latest.notice?.remove();
    try {
      return await action(...args);
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}

/** A handler for a failed action, which puts what the failure means in front of its cause.
 * @type {(outcome: string) => (error: Error) => never} */
export const failedWith = (outcome) => (error) => {
  throw Object.assign(error, { message: `${outcome}. ${sentence(error.message)}` });
};

const offline = el("p.note.caution.offline", { role: "alert" });
const AWAY = "The studio is not answering. This page will carry on when it is back.";
const NO_NETWORK = "You are offline. This page will carry on when you are back online.";

/** @param {boolean} isOffline */
export function showOffline(isOffline, reason = AWAY) {
  const words = sentence(navigator.onLine ? reason : NO_NETWORK);
  if (offline.textContent !== words) fill(offline, words);
  if (!isOffline) offline.remove();
  else if (!offline.isConnected) document.body.append(offline);
}
