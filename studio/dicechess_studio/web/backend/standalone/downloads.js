// Fetches the runtime's files once, checks them, and keeps them for later visits.

const STUDIO = new URL("../../../", import.meta.url);

/**
 * Resolves to each file's bytes by its name. `wanted` has each one's path, size and sha256.
 * `progress` is given the share that has arrived, but only while something is being fetched.
 */
export async function download(wanted, store, progress) {
  const total = Object.values(wanted).reduce((sum, file) => sum + file.size, 0);
  let arrived = 0;

  async function obtain(file) {
    const url = new URL(file.path, STUDIO);
    const kept = await store.get(file.sha256);
    if (kept) {
      arrived += file.size;
      return kept;
    }
    const count = (bytes) => progress(Math.min(1, (arrived += bytes) / total));
    let bytes = await fetchBytes(url, "force-cache", count).catch(() => null);
    if (!bytes || !(await isIntact(bytes, file))) bytes = await fetchBytes(url, "reload", count);
    if (!(await isIntact(bytes, file))) throw new Error(`studio/${file.path} is damaged`);
    store.put(file.sha256, bytes);
    return bytes;
  }

  async function fetchBytes(url, mode, count) {
    const name = `studio/${url.href.slice(STUDIO.href.length)}`;
    const lost = () => Promise.reject(new Error(`${name} could not be fetched`));
    const response = await fetch(url, { cache: mode }).catch(lost);
    if (!response.ok) throw new Error(`${name} is missing from the site (${response.status})`);
    const counter = new TransformStream({
      transform(chunk, output) {
        count(chunk.length);
        output.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(lost);
  }

  const files = await Promise.all(
    Object.entries(wanted).map(async ([name, file]) => [name, await obtain(file)]),
  );
  const current = Object.values(wanted).map((file) => file.sha256);
  store.keys().then((keys) => keys?.filter((key) => !current.includes(key)).forEach(store.remove));
  return Object.fromEntries(files);
}

async function isIntact(bytes, { size, sha256 }) {
  if (bytes.byteLength !== size) return false;
  if (!crypto.subtle) return true; // plain http
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
