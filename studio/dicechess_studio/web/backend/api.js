// Talks to the studio's server, which holds all of the rules and all of the files.
import { sentence } from "../components/words.js";

export class Refusal extends Error {
  name = "Refusal";

  constructor(message, status = 0, details = {}) {
    super(message);
    Object.assign(this, { status, details });
  }
}

/** The refusal of something that the user asked for, which is not made up for by itself. */
export const notDone = (outcome, { message, status, details }) =>
  Object.assign(new Refusal(`${outcome}. ${sentence(message)}`, status, details), { outcome });

async function overHttp(operation, body) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${operation}`, request).catch(() => {
    throw new Refusal(
      "The studio does not answer. Your work is still on this page: start the studio and try again",
    );
  });
  const reply = await response.json().catch(() => {
    throw new Refusal("The studio ran into a fault. Its terminal has the details", response.status);
  });
  return { status: response.status, reply };
}

let send = overHttp;

/**
 * Puts something else in the server's place. `transport(operation, body)` resolves to
 * { status, reply }, or rejects with a Refusal of status 0 if nothing answers.
 */
export const useTransport = (transport) => (send = transport);

/** `missed` is set by a request that nothing answered, and reset by whoever makes up for it. */
export const line = { missed: false };

export async function ask(operation, body = {}) {
  const { status, reply } = await send(operation, body).catch((error) => {
    line.missed ||= error.status === 0;
    throw error;
  });
  if (status !== 200) throw new Refusal(reply.error, status, reply);
  return reply;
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

export const originOf = ({ suite, id, revision }) => ({ suite, id, revision });
export const editorLink = ({ suite, id }) => `./?${new URLSearchParams({ suite, id })}`;
export const reviewLink = ({ suite, id }) =>
  `./?${new URLSearchParams({ view: "review", suite, id })}`;

/** The address of a scenario's card, or null if the catalog has none. */
export let cardLink = ({ suite, id }) => `card?${new URLSearchParams({ suite, id })}`;
export const useCardLinks = (link) => (cardLink = link);
