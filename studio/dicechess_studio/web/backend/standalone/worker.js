// Runs the studio's Python, away from the page so that no position can freeze it.
// The first message names the files. Each later one is a request, and gets one answer, in order.
import { download } from "./downloads.js";

const STUDIO = new URL("../../../", import.meta.url);
const text = (bytes) => new TextDecoder().decode(bytes);

async function start(wanted) {
  if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly switched off");
  const files = await download(wanted, (share) => postMessage({ share }));
  postMessage({ starting: true });
  const urlOf = (name) => new URL(wanted[name].path, STUDIO).href;

  // Pyodide fetches its own files, and is handed the checked copies.
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").at(-1);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
  const load = (name) => {
    const copy = URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
    return import(copy).catch(() => import(urlOf(name))); // a host's policy may forbid the copy
  };

  const { loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: new URL(".", urlOf("pyodide.mjs")).href,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
  });
  pyodide.unpackArchive(files.python, "zip");
  return pyodide.pyimport("dicechess_studio._in_browser").Worker(text(files.suites));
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
    onmessage = ({ data: request }) => {
      try {
        postMessage({ answer: python.answer(request) });
      } catch (error) {
        const isFatal = error.name !== "PythonError" || error.type === "MemoryError";
        postMessage({ fault: causeOf(error), isFatal });
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    postMessage({ failure: causeOf(error) });
  }
};
