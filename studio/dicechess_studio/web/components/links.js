// The addresses of a scenario's pages.
/** @import { ScenarioRef } from "../model/types.js" */
/** @typedef {(scenario: ScenarioRef) => string | null} Link */

/** A Markdown page of the catalog, by its path from the front page. @param {string} path */
export const catalogLink = (path) => (document.documentElement.dataset.pages ?? "../") + path;
/** @param {ScenarioRef} scenario */
export const editorLink = ({ suite, id }) => `./?${new URLSearchParams({ suite, id })}`;
/** @param {ScenarioRef} scenario */
export const reviewLink = (scenario) => `${editorLink(scenario)}&view=review`;
/** Null if the catalog has no card for it. A static site replaces this. @type {Link} */
export let cardLink = ({ suite, id }) => `card?${new URLSearchParams({ suite, id })}`;
export const useCardLinks = (/** @type {Link} */ link) => (cardLink = link);
