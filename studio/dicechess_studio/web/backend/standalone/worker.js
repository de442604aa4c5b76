// Runs the studio's Python, away from the page so that no position can freeze it.
// The first message names the files. Each later one is a request, and gets one answer, in order.
import { download } from "./downloads.js";
import { fileStore } from "./file-store.js";
import { pythonStarter } from "./python.js";
import { snapshotStore } from "./snapshots.js";

const STUDIO = new URL("../../../", import.meta.url);

const downloads = fileStore(`dicechess ${STUDIO.pathname}`);
const snapshots = snapshotStore(fileStore(`dicechess snapshot ${STUDIO.pathname}`));
let loading = snapshots.load().catch(console.warn); // while the page finds out which files it wants

/** A snapshot holds all code but no suites. Pyodide adapts to the browser's version as it starts. */
function makerOf(wanted) {
  const code = Object.keys(wanted).filter((name) => name !== "suites");
  return [navigator.userAgent, ...code.map((name) => wanted[name].sha256)].join(" ");
}

async function start(wanted) {
  if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly switched off");
  const files = await download(wanted, downloads, (share) => postMessage({ share }));
  postMessage({ starting: true });
  const starter = await pythonStarter(files, (name) => new URL(wanted[name].path, STUDIO).href);
  const [kept, maker] = [await loading, makerOf(wanted)];
  loading = null;
  const restored = kept?.maker === maker && (await starter.restored(kept.snapshot).catch(console.warn));
  if (restored) return restored;
  const { worker, snapshot } = await starter.afresh();
  if (snapshot) snapshots.save(maker, snapshot);
  else snapshots.discard();
  return worker;
}

/** The last line of a Python traceback is its cause. */
function causeOf(error) {
  console.error(error);
  return String(error?.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
}

onmessage = async ({ data: wanted }) => {
  try {
    const python = await start(wanted);
    onmessage = async ({ data: request }) => {
      try {
        postMessage({ answer: python.answer(request) });
      } catch (error) {
        const hasCrashed = error.name !== "PythonError";
        if (hasCrashed) await snapshots.discard(); // in case it is the cause
        const isFatal = hasCrashed || error.type === "MemoryError";
        postMessage({ fault: causeOf(error), isFatal });
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    postMessage({ failure: causeOf(error) });
  }
};
