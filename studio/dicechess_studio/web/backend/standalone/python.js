// Starts Pyodide with the studio's Python, from the beginning or from a snapshot of its memory.
// Pyodide calls its snapshots experimental, so try this file again with each new version.
/** @import { Snapshot } from "./snapshots.js" */
/** @typedef {Record<string, ArrayBuffer>} Files */
/** @typedef {(options: object) => Promise<any>} Start */

const PACKAGE = "dicechess_studio._in_browser";
const PAGE = 65_536;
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
    const bytes = files[String(url).replace(/.*\//, "")];
    return /** @type {Response} */ ({ ok: true, arrayBuffer: async () => bytes });
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: compiled,
    instance: new WebAssembly.Instance(compiled, imports),
  });
  const load = (/** @type {string} */ name) => {
    const copy = URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
    return import(copy).catch(() => import(urlOf(name))); // a host's policy may forbid the copy
  };
  const [compiled, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    WebAssembly.compile(files["pyodide.asm.wasm"]),
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);
  const indexURL = new URL(".", urlOf("pyodide.mjs")).href;
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  /** @type {Start} */
  const start = (options) =>
    loadPyodide({ indexURL, lockFileContents, createPyodideModule, ...options });
  /** @param {any} pyodide */
  const workerIn = (pyodide) =>
    pyodide.pyimport(PACKAGE).Worker(pyodide.toPy(new Uint8Array(files.suites)));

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
    async restored([[whole, header], ...parts]) {
      const pyodide = await start({
        _loadSnapshot: header.slice(), // the rest goes straight to its place, which saves a copy
        async createPyodideModule(/** @type {object} */ settings) {
          const module = await createPyodideModule(settings);
          if ("memorySize" in whole && module.HEAPU8.length < whole.memorySize)
            module.growMemory(whole.memorySize);
          putBack(module, parts);
          return module;
        },
      });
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
  /** @type {(path: string) => Snapshot} */
  const filesAt = (path) =>
    FS.isDir(FS.stat(path).mode)
      ? FS.readdir(path)
          .filter((/** @type {string} */ name) => !name.startsWith("."))
          .flatMap((/** @type {string} */ name) => filesAt(`${path}/${name}`))
      : [[{ path }, FS.readFile(path)]];
  try {
    const [image, memorySize] = [pyodide.makeMemorySnapshot(), pyodide._module.HEAPU8.length];
    const [header, memory] = [image.subarray(0, -memorySize), image.subarray(-memorySize)];
    return [[{ memorySize }, header], ...pagesInUse(memory), ...filesAt(FS.cwd())];
  } catch (error) {
    console.warn("The engine's snapshot could not be made", error);
    return null;
  }
}

/** Nearly half of the memory is zeros. @param {Uint8Array} memory */
function pagesInUse(memory) {
  /** @type {Snapshot} */
  const pages = [];
  for (let at = 0; at < memory.length; at += PAGE) {
    const words = new Int32Array(memory.buffer, memory.byteOffset + at, PAGE / 4);
    let word = 0;
    while (word < words.length && !words[word]) word++;
    if (word < words.length) pages.push([{ at }, memory.subarray(at, at + PAGE)]);
  }
  return pages;
}

/** A new module has written nothing beyond the last page that was in use.
 * @param {any} module @param {Snapshot} parts */
function putBack({ FS, HEAPU8 }, parts) {
  let [end, made] = [0, ""];
  for (const [place, bytes] of parts) {
    if ("at" in place) {
      HEAPU8.fill(0, end, place.at).set(bytes, place.at);
      end = place.at + bytes.length;
    } else if ("path" in place) {
      const folder = place.path.slice(0, place.path.lastIndexOf("/"));
      if (folder !== made) FS.mkdirTree((made = folder));
      FS.writeFile(place.path, bytes, { canOwn: true });
    }
  }
}
