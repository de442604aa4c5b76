// Starts Pyodide with the studio's Python, from the beginning or from a snapshot of its memory.
// Pyodide calls its snapshots experimental, so try this file again with each new version.
/** @import { Snapshot } from "./snapshots.js" */
/** @typedef {Record<string, ArrayBuffer>} Files */
/** @typedef {(options: object) => Promise<any>} Start */

const PACKAGE = "dicechess_studio._in_browser";
// zipimport compiles each module twice, once only to learn its file's name.
const COMPILE_ONCE = `
import functools, zipimport
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
`;

/** `urlOf` gives the address of each of the `files`.
 * @param {Files} files @param {(name: string) => string} urlOf */
export async function pythonStarter(files, urlOf) {
  // Pyodide fetches its own files, and is handed the checked copies.
  globalThis.fetch = async (url) => {
    const name = String(url).replace(/.*\//, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
  const load = (/** @type {string} */ name) => {
    const copy = URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
    return import(copy).catch(() => import(urlOf(name))); // a host's policy may forbid the copy
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(load),
  );
  const indexURL = new URL(".", urlOf("pyodide.mjs")).href;
  /** @type {Start} */
  const start = (options) => loadPyodide({ indexURL, createPyodideModule, ...options });
  /** @param {any} pyodide */
  const workerIn = (pyodide) =>
    pyodide.pyimport(PACKAGE).Worker(new TextDecoder().decode(files.suites));

  return {
    /** The snapshot is taken before Python has seen the suites. It is null if Pyodide refuses. */
    async afresh() {
      const pyodide = await start({ _makeSnapshot: true, fsInit: compileOnce });
      pyodide.unpackArchive(files.python, "zip");
      pyodide.runPython(`import ${PACKAGE}; ${PACKAGE}.warm_up()`);
      const snapshot = snapshotOf(pyodide);
      return { worker: workerIn(pyodide), snapshot };
    },

    /** @param {Snapshot} snapshot */
    async restored({ memory, sources }) {
      const pyodide = await start({
        _loadSnapshot: memory,
        // Pyodide does not make room for a snapshot that outgrew its first 30 MB.
        async createPyodideModule(/** @type {object} */ settings) {
          const module = await createPyodideModule(settings);
          if (module.HEAP8.length < memory.length) module.growMemory(memory.length);
          return module;
        },
      });
      for (const [path, bytes] of sources) {
        pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        pyodide.FS.writeFile(path, bytes);
      }
      return workerIn(pyodide);
    },
  };
}

/** @param {any} FS @param {{ sitePackages: string }} folders */
function compileOnce(FS, { sitePackages }) {
  FS.writeFile(`${sitePackages}/sitecustomize.py`, COMPILE_ONCE);
}

/** Files are not part of the memory, and late imports need them.
 * @param {any} pyodide @returns {Snapshot | null} */
function snapshotOf(pyodide) {
  const { FS } = pyodide;
  /** @type {(path: string) => Snapshot["sources"]} */
  const filesAt = (path) =>
    FS.isDir(FS.stat(path).mode)
      ? FS.readdir(path)
          .filter((/** @type {string} */ name) => !name.startsWith("."))
          .flatMap((/** @type {string} */ name) => filesAt(`${path}/${name}`))
      : [[path, FS.readFile(path)]];
  try {
    return { memory: pyodide.makeMemorySnapshot(), sources: filesAt(FS.cwd()) };
  } catch (error) {
    console.warn("The engine's snapshot could not be made", error);
    return null;
  }
}
