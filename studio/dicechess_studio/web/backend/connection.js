// Notices when the suites change, and when the studio goes away and comes back.
import { ask, line } from "./api.js";
import { el } from "../components/dom.js";
import { complain, studioIsBack } from "../components/notices.js";

const POLL_MS = 1500;
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));
const returns = new Set();
const banner = el(
  "p.note.caution.offline",
  { role: "alert" },
  "The studio is not answering. This page will carry on when it is back.",
);

/** `retry` is called whenever the studio answers again after a request that it missed. */
export const onReturn = (retry) => returns.add(retry);

/** Like `ask`, but waits for a studio that does not answer. */
export async function patiently(operation, body) {
  for (;;) {
    try {
      return await ask(operation, body).then((reply) => (banner.remove(), reply));
    } catch (error) {
      if (error.status !== 0) throw error;
      if (!banner.isConnected) document.body.append(banner);
      await pause();
    }
  }
}

/**
 * Calls `refresh` now and whenever the suites change. It is called again if it fails or resolves
 * to false, and after a call of the function that this returns.
 */
export function watchSuites(refresh) {
  let known, lastFault;

  async function look() {
    const { version } = await patiently("version");
    if (line.missed) {
      [line.missed, known] = [false, null];
      studioIsBack();
      for (const retry of returns) retry();
    }
    if (version === known) return;
    known = version;
    if ((await refresh()) === false) known = null;
    lastFault = null;
  }

  function report(error) {
    if (error.message !== lastFault && error.status !== 0) complain(error);
    [known, lastFault] = [null, error.message];
  }

  const poll = () => look().catch(report).then(pause).then(poll);
  poll();
  return () => (known = null);
}
