// Builds elements. Text only ever becomes a text node, so nobody's words are taken for markup.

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

// Control characters other than white space, the marks that reorder a line, and half emojis.
const ACTIVE =
  /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]/gu;

/** Text for display, with each character that would act spelt out, as the terminal has it. */
export const speltOut = (text) =>
  text.replace(ACTIVE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });

/** el("button.primary", { onclick }, "Save"). Children may be nested lists, or false. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const present = (children) =>
  children
    .flat(Infinity)
    .filter(Boolean)
    .map((child) => (typeof child === "string" ? speltOut(child) : child));

/** Replaces the children. The keyboard's focus stays on the control in the same place. */
export function fill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button, input, a, summary")];
  const place = controls().indexOf(document.activeElement);
  parent.replaceChildren(...present(children));
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** Like fill, but only when `key` has changed: a button that is replaced mid-click loses the click. */
export function refill(parent, key, build) {
  const text = JSON.stringify(key);
  if (parent.builtFor !== text) fill(parent, build());
  parent.builtFor = text;
}

export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

export const button = (label, onclick, style = "") =>
  el(`button.button${style}`, { type: "button", onclick }, label);

/** A button that shows the key which does the same. */
export const keyedButton = (label, key, onclick, style = "") =>
  el(
    `button.button${style}`,
    { type: "button", "aria-keyshortcuts": key, onclick },
    label,
    el("kbd", { "aria-hidden": "true" }, key.toUpperCase()),
  );

/** Lets a control take both clicks of a double click. */
export const repeating = (control) => (control.toggleAttribute("data-repeats", true), control);

export const iconButton = (name, label, onclick) =>
  el(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );

let fields = 0;

export function labelled(label, control) {
  control.id = `field-${++fields}`;
  return el("div.field", {}, el("label.label", { for: control.id }, label), control);
}

export const group = (label, ...children) =>
  el("fieldset", {}, el("legend.label", {}, label), children);

export function checkbox(label, onchange, style = ".tick") {
  const input = el("input", { type: "checkbox", onchange: () => onchange(input.checked) });
  return { input, root: el(`label${style}`, {}, input, el("span", {}, label)) };
}

/** Radio buttons in a row. `labels` has each one's label by its value. */
export function radios(name, labels, onchange) {
  const inputs = Object.keys(labels).map((value) =>
    el("input", { type: "radio", name, value, onchange: () => onchange(value) }),
  );
  const toggles = inputs.map((input) =>
    el("label.toggle", {}, input, el("span", {}, labels[input.value])),
  );
  return {
    root: el("div.toggles.pair", {}, toggles),
    show: (value) => inputs.forEach((input) => (input.checked = input.value === value)),
  };
}

/** Writing the same value again would move the caret. */
export function setValue(input, value) {
  if (input.value !== String(value)) input.value = value;
}

export const isTyping = (event) =>
  event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
