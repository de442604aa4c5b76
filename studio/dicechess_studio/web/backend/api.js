// Requests to the studio's server, or to whatever replaces it on a static site.
/** @typedef {{ status: number, reply: any }} Reply */
import { visit, whileHere } from "./visit.js";

const WRITES = ["save", "delete", "restore", "review"];
const MISDIRECTED = 421; // the studio that answered has another folder
/** Identifies the folder that this page was served for. A static site has none. */
export const FOLDER = document.documentElement.dataset.folder ?? "";
const POLL_MS = 1500;
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** A request that failed. Its status is as in HTTP, or 0 if nothing answered. */
export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} message */
  constructor(message, status = 0, details = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

/** @type {(operation: string, body: object) => Promise<Reply>} */
async function overHttp(operation, body) {
  const response = await fetch(`api/${operation}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Dicechess-Folder": FOLDER },
    body: body instanceof File ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal(
      body instanceof File
        ? "The studio did not answer, or the file cannot be read or is far too large"
        : "The studio did not answer. Your work is still on this page: try again when it is back",
    );
  });
  const reply = await response.json().catch(() => {
    throw new Refusal("The studio crashed. Its terminal has the details", response.status);
  });
  if (response.status === MISDIRECTED) {
    const message = `${reply.error}. Your work stays on this page until its own folder is back`;
    throw new Refusal(message, 0, { reason: message });
  }
  return { status: response.status, reply };
}

/** A static site replaces `send`. `onwaiting` is told whether any request awaits the studio.
 * @type {{ send: typeof overHttp, onwaiting: (waits: boolean, reason?: string) => void }} */
export const backend = { send: overHttp, onwaiting: () => {} };
const waiting = new Set();

/** A query waits for a studio that is not running. A write fails, so that the user can decide.
 * @type {import("../model/types.js").Ask} */
export async function ask(operation, body = {}) {
  const isWrite = WRITES.includes(operation) || body instanceof File;
  const { signal } = visit;
  try {
    for (;;) {
      let reason;
      const answer = await backend.send(operation, body).catch((error) => {
        if (!signal.aborted && (error.status !== 0 || isWrite)) throw error;
        reason = error.details?.reason;
      });
      if (signal.aborted) break;
      if (answer?.status === 200) return answer.reply;
      if (answer) throw new Refusal(answer.reply.error, answer.status, answer.reply);
      waiting.add(body);
      backend.onwaiting(true, reason);
      await pause();
      if (signal.aborted) break;
    }
  } finally {
    if (waiting.delete(body)) backend.onwaiting(waiting.size > 0);
  }
  return new Promise(() => {}); // the page was left
}

/**
 * Calls `refresh` now and whenever the suites change. It is called again if it fails or resolves
 * to false, and after a call of the function that this returns. Each new error goes to `report`.
 * @param {() => Promise<boolean | void>} refresh @param {(error: Error) => void} report
 */
export function watchSuites(refresh, report) {
  let [known, lastError] = ["", ""];

  async function check() {
    const { version } = await ask("version");
    if (version === known) return;
    known = version;
    if ((await refresh()) === false) known = "";
    lastError = "";
  }

  /** @param {Error} error */
  function onerror(error) {
    if (error.message !== lastError) report(error);
    [known, lastError] = ["", error.message];
  }

  const poll = () => void check().catch(onerror).then(() => whileHere(pause())).then(poll);
  poll();
  return () => void (known = "");
}
