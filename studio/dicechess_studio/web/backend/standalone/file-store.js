// Files that outlast a visit. IndexedDB, since a site on plain http has no Cache API, and the
// browser's ordinary cache may refuse a file of ten megabytes.
import { checksum } from "./checksum.js";

const FILES = "files";
const PATIENCE_MS = 5000;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Where storage is full, blocked or does not answer, nothing is kept and nothing is found.
 * Nor is a damaged file found. */
export function fileStore(name) {
  const database = (async () => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    return outcome(opening);
  })().catch(() => null);
  // It commits at once, or a page that is left would hold the store while Back keeps it frozen.
  async function transact(mode, makeRequest) {
    const request = makeRequest((await database).transaction(FILES, mode).objectStore(FILES));
    request.transaction.commit();
    return outcome(request);
  }
  const ask = (mode, makeRequest) =>
    new Promise((resolve) => {
      transact(mode, makeRequest).then(resolve, () => resolve(null));
      setTimeout(resolve, PATIENCE_MS, null);
    });
  // As blobs, which are read with fewer copies than buffers are.
  return {
    get: (key) =>
      ask("readonly", (files) => files.get(key))
        .then(async ({ blob, sum }) => {
          const buffer = await blob.arrayBuffer();
          return checksum(buffer) === sum ? buffer : null;
        })
        .catch(() => null),
    put: (key, buffer) =>
      ask("readwrite", (files) => files.put({ blob: new Blob([buffer]), sum: checksum(buffer) }, key)),
    remove: (key) => ask("readwrite", (files) => files.delete(key)),
    keys: () => ask("readonly", (files) => files.getAllKeys()),
  };
}
