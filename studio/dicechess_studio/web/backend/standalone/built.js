// What the build wrote for the studio: replies that need no Python, and where each card is.
import { Refusal } from "../api.js";
import { sameScenario } from "../../model/values.js";

const inflated = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("deflate")));

async function read(path, cache) {
  const response = await fetch(path, { cache }).catch(() => {
    throw new Refusal("The site does not answer. Your work is still in this browser");
  });
  const plain = response.ok && (path.endsWith(".bin") ? inflated(response) : response);
  const content = plain && (await plain.json().catch(() => null));
  if (content) return content;
  if (cache === "force-cache") return read(path, "reload");
  const advice = "If the site was built again after this page opened, reload the page";
  throw new Refusal(`studio/${path} is missing or damaged. ${advice}`, 503);
}

export async function openBuilt() {
  const site = await read("site.txt", "no-cache");
  const data = (path) => read(path, "force-cache"); // each is named by its content
  let queue;
  const find = (named) =>
    site.scenarios.find((entry) => sameScenario(entry, named)) ??
    site.scenarios.find(
      ({ suite, id }) => id === named.id && site.names[suite][1] === named.suite,
    ) ??
    site.scenarios.find(({ suite, id }) => id === named.id && site.names[suite][0] === named.suite);
  return {
    ...site,
    build: [site.build, site.received].filter(Boolean).join(" "),
    log: async () => (site.received ? data(site.received) : {}),
    /** By the suite's key, or by its name on a card. */
    find,
    queue: async () => (queue ??= await data(site.queue)),
    view: (entry) => data(entry.view),
  };
}
