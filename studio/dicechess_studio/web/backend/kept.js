// Text that this browser keeps between visits. Sites that share a host keep theirs apart.

const PREFIX = `${new URL("..", location.href).pathname.slice(1)}dicechess.`;
const unkept = new Map(); // what full or blocked storage would not take

export function recall(name) {
  try {
    return unkept.has(name) ? unkept.get(name) : localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Null forgets it. Says whether it will outlast the page. */
export function keep(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, text);
    return text === null;
  }
}

export function recallData(name) {
  try {
    return JSON.parse(recall(name));
  } catch {
    return null;
  }
}

export const keepData = (name, data) => keep(name, data === null ? null : JSON.stringify(data));

export function keptNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
