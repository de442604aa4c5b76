// A double click does its thing once. The second click often lands on what the first put there.

const SLACK = 8; // pixels: quick taps on two neighbouring squares are no double click
let last;

/** Controls marked `data-repeats`, such as a die that is wanted twice, take every click. */
function dropRepeat(event) {
  const isRepeat =
    event.detail > 1 &&
    last &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SLACK;
  if (event.detail) last = event;
  if (!isRepeat || event.target.closest("[data-repeats], select")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const ignoreDoubleClicks = () => addEventListener("click", dropRepeat, { capture: true });

/** Wraps actions so that none starts while another is under way, however slow the studio is. */
export function oneAtATime() {
  let busy = false;
  return (action) =>
    async (...args) => {
      if (busy) return;
      busy = true;
      try {
        await action(...args);
      } finally {
        busy = false;
      }
    };
}

/** Runs jobs one after another, so that quick hands never outrun the server. */
export function inOrder() {
  let last = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result.then(); // `last` has handled `result`, whose failure would go unseen
  };
}
