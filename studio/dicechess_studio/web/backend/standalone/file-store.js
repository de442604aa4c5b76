// Files that outlast a visit. IndexedDB, since a site on plain http has no Cache API, and the
// browser's ordinary cache may refuse a file of ten megabytes.

const FILES = "files";

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Where storage is full or blocked, nothing is kept and nothing is found. */
export function fileStore(name) {
  const database = (async () => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    return outcome(opening);
  })();
  const ask =
    (method) =>
    (...values) =>
      database
        .then((open) => open.transaction(FILES, "readwrite").objectStore(FILES))
        .then((files) => outcome(files[method](...values)))
        .catch(() => null);
  return { get: ask("get"), put: ask("put"), remove: ask("delete"), keys: ask("getAllKeys") };
}
