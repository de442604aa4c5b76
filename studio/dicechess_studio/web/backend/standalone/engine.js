// The page's end of the worker: starting it, putting requests one at a time, and stopping it.
import { Refusal } from "../api.js";

const SLOW_MS = 2000;
const STALLED_MS = 120_000;

export class Engine {
  /** A phase (idle, fetching, starting, ready, busy or failed), with a share or a cause. */
  state = { phase: "idle" };
  onchange = () => {};
  #downloads;
  #worker = null;
  #waiting = [];
  #running = null;
  #timer;

  /** `downloads` is a promise of the files that the worker needs, or of null if none are known. */
  constructor(downloads) {
    this.#downloads = downloads;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message ?? "its script could not be loaded");
    };
    this.#downloads.then((wanted) => wanted && this.#worker?.postMessage(wanted));
    this.#progress({ phase: "starting" });
  }

  /** `request` makes the request when its turn comes, so that it sees all earlier changes.
   * Once `signal` is aborted, the request is dropped if it waits, and stopped if it is slow. */
  ask(request, signal) {
    if (this.state.phase === "failed") return Promise.reject(this.#refusal());
    this.start();
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request, signal, resolve, reject });
      this.#next();
    });
  }

  /** Python cannot be interrupted, so the worker is replaced. Other requests go to the new one. */
  stop() {
    if (!this.#running) return;
    this.#running.reject(new Refusal("The engine was stopped before it had an answer", 499));
    this.#end();
    this.start();
  }

  #hear({ share, starting, ready, failure, answer, fault, isFatal }) {
    if (share !== undefined) return this.#progress({ phase: "fetching", share });
    if (starting) return this.#progress({ phase: "starting" });
    if (failure !== undefined) return this.#fail(failure);
    const job = this.#running;
    this.#running = null;
    if (answer) job.resolve(JSON.parse(answer));
    else if (!ready) job.reject(new Refusal(`The engine ran into a fault: ${fault}`, 500));
    if (isFatal) {
      this.#end();
      return this.start();
    }
    this.#become({ phase: "ready" });
    setTimeout(() => this.#next()); // once the asker has kept what was saved
  }

  #next() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (this.#running || this.state.phase !== "ready" || !this.#waiting.length) return;
    this.#running = this.#waiting.shift();
    this.#worker.postMessage(JSON.stringify(this.#running.request()));
    this.#timer = setTimeout(() => this.#slow(this.#running), SLOW_MS);
  }

  #slow(job) {
    if (job.signal?.aborted) return this.stop();
    job.signal?.addEventListener("abort", () => job === this.#running && this.stop());
    this.#become({ phase: "busy" });
  }

  /** A slow device cannot be told from a stuck one, so the user is told and the start goes on. */
  #progress(state) {
    this.#become(state);
    const cause = "it has shown no progress for two minutes, and is still trying";
    this.#timer = setTimeout(() => this.#become({ ...state, cause }), STALLED_MS);
  }

  #fail(cause) {
    const jobs = [this.#running, ...this.#waiting.splice(0)];
    this.#end();
    this.#become({ phase: "failed", cause });
    for (const job of jobs) job?.reject(this.#refusal());
  }

  #refusal() {
    return new Refusal(`The engine could not start: ${this.state.cause}`, 503);
  }

  #end() {
    this.#worker.terminate();
    this.#worker = this.#running = null;
  }

  #become(state) {
    clearTimeout(this.#timer);
    this.state = state;
    this.onchange();
  }
}
