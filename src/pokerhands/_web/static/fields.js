// A view's form is its state: its fields, their mistakes, and the address that holds them.

import { element } from "./dom.js";
import { onOneLine } from "./lines.js";
import { notify, pointToMistake } from "./notices.js";

/** A labelled line of text, with room for a mistake under it. */
export function textField(form, name, label, attributes = {}, tag = "input") {
  const id = `${form.id}-${name}`;
  const plain = { spellcheck: false, autocapitalize: "off", autocorrect: "off" };
  return element(
    "div.field",
    {},
    element("label", { for: id }, label),
    element(tag, { id, name, "aria-describedby": `${id}-mistake`, ...plain, ...attributes }),
    element("p.mistake", { id: `${id}-mistake`, "data-for": name, role: "alert" }),
  );
}

/** In a range, a line break separates terms. Under the field is how it was read. */
export function rangeField(form, name, label, attributes) {
  const field = textField(form, name, label, { "data-break": "; ", ...attributes });
  field.append(element("p.note.reading", { "data-for": name }));
  return field;
}

export function showReadings(form, readings = {}) {
  for (const line of form.querySelectorAll(".reading")) {
    line.textContent = readings[line.dataset.for] ?? "";
  }
}

/** From all of these answers. The first with something to say of a field has the word. */
export function showMistakes(form, ...answers) {
  for (const line of form.querySelectorAll(".mistake")) {
    const name = line.dataset.for;
    const message = answers.map((answer) => answer?.mistakes?.[name]).find(Boolean) ?? "";
    if (line.textContent !== message) line.textContent = message; // or it would be read out again
    form.elements[name]?.setAttribute("aria-invalid", Boolean(message));
  }
  pointToMistake();
}

export function select(name, label, choices, initial = choices[0][0]) {
  const options = choices.map(([value, text]) => element("option", { value }, text));
  const control = element("select", { name, "data-default": initial }, options);
  return element("label.choice", {}, element("span", {}, label), control);
}

export const check = (name, label, checked) =>
  element("label.check", {}, element("input", { type: "checkbox", name, checked }), label);

/** A field that does not apply is disabled. It keeps its value for later, but has none for now. */
export const valuesOf = (form, ...names) =>
  Object.fromEntries(
    names.map((name) => [name, form.elements[name].disabled ? "" : form.elements[name].value]),
  );

/** Tells the page of a change that is not typing, and so is a step of its own for Back. */
export const commit = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));

export function write(form, values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  commit(form);
}

const controls = (form) => [...form.elements].filter((control) => control.name);

export const stateOf = (control) =>
  control.type === "checkbox" ? `${+control.checked}` : control.value;

function defaultOf(control) {
  if (control.type === "checkbox") return `${+control.defaultChecked}`;
  return control.dataset.default ?? "";
}

export const isChanged = (control) => !control.disabled && stateOf(control) !== defaultOf(control);

export function addressOf(form) {
  const changed = controls(form).filter(isChanged);
  const query = new URLSearchParams(changed.map((control) => [control.name, stateOf(control)]));
  return `#${form.id}${query.size ? "?" : ""}${query}`;
}

export function reset(control, value = defaultOf(control)) {
  if (control.type === "checkbox") control.checked = value === "1";
  else if (control.type === "textarea") control.value = value;
  else control.value = onOneLine(control, value);
}

export function load(form, query) {
  for (const control of controls(form)) {
    const value = query.get(control.name) ?? undefined;
    control.disabled = false;
    reset(control, value);
    if (control.selectedIndex === -1) {
      reset(control);
      notify(`The link has "${value}" for ${control.name}, which is unknown.`);
    }
  }
}
