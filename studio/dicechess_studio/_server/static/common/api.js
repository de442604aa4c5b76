// Talks to the studio's server, which holds all of the rules and all of the files.

export class Refusal extends Error {
  name = "Refusal";

  constructor(message, status = 0, details = {}) {
    super(message);
    Object.assign(this, { status, details });
  }
}

export async function ask(operation, body = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/studio/api/${operation}`, request).catch(() => {
    throw new Refusal(
      "The studio does not answer. Your work is still on this page: start the studio and try again",
    );
  });
  const reply = await response.json().catch(() => {
    throw new Refusal("The studio ran into a fault. Its terminal has the details", response.status);
  });
  if (!response.ok) throw new Refusal(reply.error, response.status, reply);
  return reply;
}

/** Runs jobs one after another, so that quick hands never outrun the server. */
export function inOrder() {
  let last = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

export const originOf = ({ suite, id, revision }) => ({ suite, id, revision });
export const editorLink = ({ suite, id }) => `/studio/?${new URLSearchParams({ suite, id })}`;
export const cardLink = ({ suite, id }) => `/studio/card?${new URLSearchParams({ suite, id })}`;
export const reviewLink = ({ suite, id }) =>
  `/studio/?${new URLSearchParams({ view: "review", suite, id })}`;
