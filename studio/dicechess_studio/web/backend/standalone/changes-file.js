// The file in which changes travel. Its schema is changes.schema.json, beside the studio's page.

/** An edit without what only this browser needs. */
export const fileEdit = ({ suite, id, base, scenario, suiteTitle, sent }) => ({
  suite,
  id,
  base,
  scenario,
  ...(suiteTitle && { suiteTitle }),
  ...(sent?.length && { sent }),
});

/** All that the site lacks, sent before or not: an earlier file may never have arrived. */
export function changesFile({ edits, verdicts }, by) {
  const created = new Date().toISOString().replace(/\.\d+/, "");
  const content = {
    format: "dicechess-changes",
    version: 1,
    ...(by && { by }),
    created,
    site: new URL("..", location).href,
    edits: edits.map(fileEdit),
    verdicts: verdicts.map(({ suite, id, title, review }) => ({ suite, id, title, review })),
  };
  const moment = created.slice(0, 16).replace("T", "-").replace(":", "");
  return new File([`${JSON.stringify(content, null, 1)}\n`], `dicechess-changes-${moment}.json`, {
    type: "application/json",
  });
}

export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
