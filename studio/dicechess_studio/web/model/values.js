// The model never changes a value in place. These helpers compare values and make changed copies.

/** Compares JSON values whose keys are in the same order.
 * @type {(a: unknown, b: unknown) => boolean} */
export const equal = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {<T>(list: T[] | null | undefined, ...items: T[]) => T[]} */
export const including = (list, ...items) => [...new Set([...(list ?? []), ...items])];

/** @type {<T>(list: T[] | null | undefined, ...items: T[]) => T[]} */
export const without = (list, ...items) => (list ?? []).filter((item) => !items.includes(item));

/** @type {<T>(list: T[]) => T[] | null} */
export const orNull = (list) => (list.length ? list : null);
