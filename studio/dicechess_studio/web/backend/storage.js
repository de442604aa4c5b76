// What this browser keeps between visits. Sites that share a host have different prefixes.

export const SITE = new URL("..", location.href);
const PREFIX = `${SITE.pathname.slice(1)}dicechess.`;
/** What full or blocked storage refused. @type {Map<string, string | null>} */
const inMemory = new Map();

/** @type {<T>(action: () => T, fallback: T) => T} */
function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

/** @type {(name: string) => string | null} */
export function readText(name) {
  const text = inMemory.get(name);
  return text !== undefined ? text : attempt(() => localStorage.getItem(PREFIX + name), null);
}

/** Null removes it. Returns whether it will outlast the page.
 * @type {(name: string, text: string | null) => boolean} */
export function writeText(name, text) {
  inMemory.set(name, text);
  return attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return inMemory.delete(name);
  }, text === null);
}

/** The same for JSON values. @type {import("../model/types.js").Store} */
export const store = {
  read: (name) => attempt(() => JSON.parse(readText(name) ?? "null"), null),
  write: (name, data) => writeText(name, data === null ? null : JSON.stringify(data)),
  names: (prefix) =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX) && !inMemory.has(key.slice(PREFIX.length)))
      .map((key) => key.slice(PREFIX.length))
      .concat([...inMemory.keys()])
      .filter((name) => name.startsWith(prefix)),
};
