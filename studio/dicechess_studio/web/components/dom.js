// Builds elements. Strings only ever become text nodes, so users' text is never read as markup.
/** @typedef {Node | string | false | 0 | null | undefined | Children} Child */
/** @typedef {Child[]} Children Lists may be nested. Falsy children are left out. */
/** @typedef {(event: Event) => unknown} Handler */

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4",
  hand: "M6 3v16l4.5-4 2.5 6 3-1.3-2.5-5.7H19z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  close: "M6 6l12 12M18 6 6 18",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  play: "M8 5v14l11-7z",
  check: "m5 13 4.5 4.5L19 7",
};

const CONTROLS = "button, input, a, summary";
// Control characters except white space, marks that reorder a line, and lone surrogates.
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Escapes unprintable characters, as the command line does. @param {string} text */
const printable = (text) =>
  text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });

/** @type {(child: Child) => (Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child ? [typeof child === "string" ? printable(child) : child] : [];
}

/**
 * el("button.primary", { onclick }, "Save"). The tag in the selector decides the result's type.
 * @template {string} S
 * @param {S} selector @param {Record<string, any>} attributes @param {Children} children
 * @returns {(HTMLElementTagNameMap & Record<string, HTMLElement>)[
 *   S extends `${infer Tag}.${string}` ? Tag : S]}
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodesOf(children));
  return /** @type {any} */ (element);
}

/** Replaces the children. The keyboard's focus stays on the control in the same place.
 * @param {Element} parent @param {Children} children */
export function fill(parent, ...children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);
  const place = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...nodesOf(children));
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** Like fill, but only when `key` has changed: a button that is replaced mid-click loses the click.
 * @param {Element & { builtFor?: string }} parent @param {unknown} key @param {() => Child} build */
export function refill(parent, key, build) {
  const text = JSON.stringify(key);
  if (parent.builtFor !== text) fill(parent, build());
  parent.builtFor = text;
}

/** @param {keyof ICONS} name */
export function icon(name) {
  const { svg } = DiceChessBoard;
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @type {(label: Child, onclick: Handler, style?: string) => HTMLElement} */
export const button = (label, onclick, style = "") =>
  el(`button.button${style}`, { type: "button", onclick }, label);

/** A button that shows its keyboard shortcut.
 * @type {(label: string, key: string, onclick: Handler, style?: string) => HTMLElement} */
export function keyedButton(label, key, onclick, style) {
  const hint = el("kbd", { "aria-hidden": "true" }, key.toUpperCase());
  return Object.assign(button([label, hint], onclick, style), { ariaKeyShortcuts: key });
}

/** Lets a control take both clicks of a double click. @type {<T extends Element>(control: T) => T} */
export const repeating = (control) => (control.toggleAttribute("data-repeats", true), control);

/** @type {(name: keyof ICONS, title: string, onclick: Handler) => HTMLButtonElement} */
export const iconButton = (name, title, onclick) =>
  el("button.icon-button", { type: "button", "aria-label": title, title, onclick }, icon(name));

let fieldCount = 0;

/** @param {string} label @param {Element} control */
export function labelled(label, control) {
  control.id = `field-${++fieldCount}`;
  return el("div.field", {}, el("label.label", { for: control.id }, label), control);
}

/** @type {(label: string, ...children: Children) => HTMLElement} */
export const group = (label, ...children) =>
  el("fieldset", {}, el("legend.label", {}, label), children);

/** @param {Child} label @param {(isChecked: boolean) => unknown} onchange */
export function checkbox(label, onchange, style = ".tick") {
  const input = el("input", { type: "checkbox" });
  input.onchange = () => void onchange(input.checked);
  return { input, root: el(`label${style}`, {}, input, el("span", {}, label)) };
}

/** Radio buttons in a row. `labels` maps each value to its label.
 * @param {string} name @param {Record<string, Child>} labels
 * @param {(value: string) => unknown} onchange */
export function radios(name, labels, onchange) {
  const inputs = Object.keys(labels).map((value) =>
    el("input", { type: "radio", name, value, onchange: () => onchange(value) }),
  );
  const toggles = inputs.map((input) =>
    el("label.toggle", {}, input, el("span", {}, labels[input.value])),
  );
  /** @param {string} value */
  const show = (value) => inputs.forEach((input) => (input.checked = input.value === value));
  return { root: el("div.toggles.pair", {}, toggles), show };
}

/** Writing the same value again would move the caret.
 * @param {{ value: string }} input @param {string | number} value */
export function setValue(input, value) {
  if (input.value !== String(value)) input.value = String(value);
}

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
