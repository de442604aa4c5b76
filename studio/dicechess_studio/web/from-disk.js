// A page that is opened from disk may load no module, so this plain script says why it is empty.
addEventListener("DOMContentLoaded", () => {
  if (location.protocol !== "file:") return;
  document.getElementById("from-disk").hidden = false;
  for (const link of document.querySelectorAll(".masthead a[id]")) link.hidden = true;
});
