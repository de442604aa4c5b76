// Files that are dropped anywhere on the page.

export const HANDED_OVER = "dicechess.dropped";

export function onFiles(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const invite = (on) => document.body.classList.toggle("is-dropping", on);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || invite(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(false);
    if (event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  });
}
