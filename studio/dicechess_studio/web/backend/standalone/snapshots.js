// Keeps an image of the started Python for later visits. Only the latest is kept.
/** @typedef {{ memory: Uint8Array, sources: [string, Uint8Array][] }} Snapshot */
import { fileStore } from "./file-store.js";

const LATEST = "latest";

/** `maker` names all that a snapshot depends on. One from another maker is never handed out.
 * @param {string} name @param {string} maker */
export function snapshotStore(name, maker) {
  const store = fileStore(name);
  return {
    /** Rejects if it is damaged beyond reading. @returns {Promise<Snapshot | null>} */
    async load() {
      const kept = await store.get(LATEST);
      return kept?.maker === maker && kept.checksum === checksum(kept) ? kept : null;
    },
    /** @param {Snapshot} snapshot */
    save: (snapshot) => store.put({ ...snapshot, maker, checksum: checksum(snapshot) }, LATEST),
    discard: () => store.remove(LATEST),
  };
}

/** A site on plain http has no `crypto.subtle`, and damaged memory could give wrong answers.
 * @param {Snapshot} snapshot */
function checksum({ memory, sources }) {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  let sum = mix(0, words);
  for (const [, bytes] of sources) sum = mix(sum, bytes);
  return sum;
}

/** @param {number} sum @param {Int32Array | Uint8Array} values */
function mix(sum, values) {
  for (let at = 0; at < values.length; at++) {
    sum = Math.imul(sum ^ values[at], 0x9e3779b1) + 1;
    sum ^= sum >>> 15;
  }
  return sum;
}
