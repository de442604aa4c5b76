// The addresses of a scenario's pages.
/** @typedef {(scenario: import("../model/types.js").ScenarioRef) => string | null} Link */

/** @type {Link} */
export const editorLink = ({ suite, id }) => `./?${new URLSearchParams({ suite, id })}`;
/** @type {Link} */
export const reviewLink = (scenario) => `${editorLink(scenario)}&view=review`;
/** Null if the catalog has no card for it. A static site replaces this. @type {Link} */
export let cardLink = ({ suite, id }) => `card?${new URLSearchParams({ suite, id })}`;
export const useCardLinks = (/** @type {Link} */ link) => (cardLink = link);
