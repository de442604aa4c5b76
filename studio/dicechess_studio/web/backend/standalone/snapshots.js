// Keeps an image of the started Python for later visits. Only the latest is kept.
// It is one file: a checksum, the length of an index, the index as JSON, and the parts' bytes.
/**
 * @typedef {{ at: number } | { path: string } | { memorySize: number }} Place
 *   A stretch of the memory, a file, or else Pyodide's own header.
 * @typedef {[Place, Uint8Array][]} Snapshot
 */
/** @import { fileStore } from "./file-store.js" */

const LATEST = "latest";
const INDEX_AT = 8;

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
  const length = parts.reduce((sum, bytes) => sum + bytes.length, INDEX_AT);
  const words = new Int32Array(Math.ceil(length / 4));
  let end = INDEX_AT;
  for (const bytes of parts) {
    new Uint8Array(words.buffer, end).set(bytes);
    end += bytes.length;
  }
  words[1] = index.length;
  words[0] = checksum(words);
  return words;
}

/** @param {ArrayBuffer | null} file @returns {{ maker: string, snapshot: Snapshot } | null} */
function unpacked(file) {
  if (!file) return null;
  const words = new Int32Array(file, 0, file.byteLength >> 2);
  if (words[0] !== checksum(words)) return null;
  let end = INDEX_AT;
  const take = (/** @type {number} */ size) => new Uint8Array(file, (end += size) - size, size);
  /** @type {{ maker: string, sizes: [Place, number][] }} */
  const { maker, sizes } = JSON.parse(new TextDecoder().decode(take(words[1])));
  return { maker, snapshot: sizes.map(([place, size]) => [place, take(size)]) };
}

/** Of all words but the first. A site on plain http has no `crypto.subtle`, and damaged memory
 * could give wrong answers. @param {Int32Array} words */
function checksum(words) {
  let sum = 0;
  for (let at = 1; at < words.length; at++) {
    sum = (Math.imul(sum ^ words[at], 0x9e3779b1) + 1) | 0;
    sum ^= sum >>> 15;
  }
  return sum;
}
