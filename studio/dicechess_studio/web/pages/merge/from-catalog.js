// On the local studio's catalog: hands a dropped changes file to a page that can show and merge it.
import { HANDED_OVER, onFiles } from "./drop.js";

onFiles(async ([file]) => {
  const text = await file.text();
  try {
    sessionStorage.setItem(HANDED_OVER, JSON.stringify({ name: file.name, text }));
  } catch {
    alert("The file cannot be handed over. Drop it again on the page that opens now.");
  }
  location.assign("/studio/?view=review");
});
