// Keeps an image of the started Python for later visits. Only the latest is kept.
// It is one file: the length of an index, the index as JSON, and the parts' bytes.
/**
 * @typedef {{ at: number } | { path: string } | { memorySize: number }} Place
 *   A stretch of the memory, a file, or else Pyodide's own header.
 * @typedef {[Place, Uint8Array][]} Snapshot
 */
/** @import { fileStore } from "./file-store.js" */

const LATEST = "latest";
const INDEX_AT = 4;

/** A `maker` names all that a snapshot depends on. @param {ReturnType<typeof fileStore>} store */
export function snapshotStore(store) {
  return {
    /** Resolves to null unless one is kept, and is whole. */
    load: async () => unpacked(await store.get(LATEST)),
    /** @param {string} maker @param {Snapshot} snapshot */
    save: (maker, snapshot) => store.put(LATEST, packed(maker, snapshot)),
    discard: () => store.remove(LATEST),
  };
}

/** @param {string} maker @param {Snapshot} snapshot */
function packed(maker, snapshot) {
  const sizes = snapshot.map(([place, bytes]) => [place, bytes.length]);
  const index = new TextEncoder().encode(JSON.stringify({ maker, sizes }));
  const parts = [index, ...snapshot.map(([, bytes]) => bytes)];
  const file = new ArrayBuffer(parts.reduce((sum, bytes) => sum + bytes.length, INDEX_AT));
  new DataView(file).setUint32(0, index.length);
  let end = INDEX_AT;
  for (const bytes of parts) {
    new Uint8Array(file, end).set(bytes);
    end += bytes.length;
  }
  return file;
}

/** @param {ArrayBuffer | null} file @returns {{ maker: string, snapshot: Snapshot } | null} */
function unpacked(file) {
  if (!file) return null;
  let end = INDEX_AT;
  const take = (/** @type {number} */ size) => new Uint8Array(file, (end += size) - size, size);
  const index = take(new DataView(file).getUint32(0));
  /** @type {{ maker: string, sizes: [Place, number][] }} */
  const { maker, sizes } = JSON.parse(new TextDecoder().decode(index));
  return { maker, snapshot: sizes.map(([place, size]) => [place, take(size)]) };
}
