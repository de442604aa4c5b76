// Finds a stored scenario again after it was moved to another suite, or its derived id changed.
/** @import { Library, ScenarioRef, StoredScenario } from "./types.js" */
import { refTo, sameScenario } from "./values.js";

/** Other scenarios that could be this one: with its id, or with a derived id and its content or
 * its title. @type {(library: Library, stored: StoredScenario) => ScenarioRef[]} */
export function namesakesOf({ scenarios = [] }, stored) {
  /** @param {Library["scenarios"][number]} other */
  const isNamesake = ({ suite, id, title, derivedFrom }) =>
    id === stored.id ||
    derivedFrom === stored.digest ||
    (derivedFrom && suite === stored.suite && title === stored.draft.title);
  return scenarios.filter((other) => !sameScenario(other, stored) && isNamesake(other)).map(refTo);
}

/** @type {(ref: ScenarioRef, refs: ScenarioRef[]) => boolean} */
const isAmong = (ref, refs) => refs.some((other) => sameScenario(ref, other));

/** Namesakes that exist beside a scenario are not it, except a new one with its id: a move by
 * hand may save the copy before it removes the original.
 * @type {(library: Library, stored: StoredScenario, known: ScenarioRef[]) => ScenarioRef[]} */
export const stillOthers = (library, stored, known) =>
  namesakesOf(library, stored).filter((ref) => ref.id !== stored.id || isAmong(ref, known));

/** The one namesake that is new, if there is exactly one.
 * @type {(library: Library, stored: StoredScenario, known: ScenarioRef[]) => ScenarioRef | null} */
export function newPlace(library, stored, known) {
  const found = namesakesOf(library, stored).filter((ref) => !isAmong(ref, known));
  return found.length === 1 ? found[0] : null;
}
