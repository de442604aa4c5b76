// The model never changes a value in place. These helpers compare values and make changed copies.
/** @import { ScenarioRef } from "./types.js" */

/** Compares JSON values whose keys are in the same order.
 * @type {(a: unknown, b: unknown) => boolean} */
export const equal = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {<T>(list: T[] | null | undefined, ...items: T[]) => T[]} */
export const including = (list, ...items) => [...new Set([...(list ?? []), ...items])];

/** @type {<T>(list: T[] | null | undefined, ...items: T[]) => T[]} */
export const without = (list, ...items) => (list ?? []).filter((item) => !items.includes(item));

/** @type {<T>(list: T[]) => T[] | null} */
export const orNull = (list) => (list.length ? list : null);

/** Sets one key of a record. Null removes the key.
 * @type {<T>(record: Record<string, T>, key: string, value: T | null) => Record<string, T>} */
export function withKey(record, key, value) {
  if (value !== null) return { ...record, [key]: value };
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

/** @type {(a: ScenarioRef, b?: Partial<ScenarioRef> | null) => boolean} */
export const sameScenario = (a, b) => a.suite === b?.suite && a.id === b.id;

/** @type {(scenario: ScenarioRef) => ScenarioRef} */
export const refTo = ({ suite, id }) => ({ suite, id });
