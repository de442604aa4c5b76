// Runs a Python script in Pyodide, with nothing but the archive that a static site holds.
// Usage: node in_pyodide.mjs PYODIDE_FOLDER ARCHIVE SCRIPT INPUT
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, archive, script, input] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: folder });
pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip");
pyodide.globals.set("given", readFileSync(input, "utf8"));
console.log(pyodide.runPython(readFileSync(script, "utf8")));
