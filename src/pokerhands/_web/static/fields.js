// A view's form is its state: its fields, their mistakes, and the address that holds them.

import { byId, element } from "./dom.js";

/** A labelled line of text, with room for a mistake under it. */
export function textField(form, name, label, attributes = {}) {
  const id = `${form.id}-${name}`;
  const plain = { spellcheck: false, autocapitalize: "off", autocorrect: "off" };
  return element(
    "div.field",
    {},
    element("label", { for: id }, label),
    element("input", { id, name, "aria-describedby": `${id}-mistake`, ...plain, ...attributes }),
    element("p.mistake", { id: `${id}-mistake`, "data-for": name, role: "alert" }),
  );
}

export function showMistakes(form, mistakes) {
  for (const place of form.querySelectorAll(".mistake")) {
    const message = mistakes[place.dataset.for] ?? "";
    if (place.textContent !== message) place.textContent = message;
    form.elements[place.dataset.for]?.setAttribute("aria-invalid", Boolean(message));
  }
}

export const valuesOf = (form, ...names) =>
  Object.fromEntries(names.map((name) => [name, form.elements[name].value]));

/** Tells the page of a change that is not typing, and so is a step of its own for Back. */
export const commit = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));

const controls = (form) => [...form.elements].filter((control) => control.name);

const valueOf = (control) => (control.type === "checkbox" ? `${+control.checked}` : control.value);

function defaultOf(control) {
  if (control.type === "checkbox") return `${+control.defaultChecked}`;
  return control.dataset.default ?? "";
}

export function addressOf(form) {
  const changed = controls(form).filter((control) => valueOf(control) !== defaultOf(control));
  const query = new URLSearchParams(changed.map((control) => [control.name, valueOf(control)]));
  return `#${form.id}${query.size ? "?" : ""}${query}`;
}

export function load(form, query) {
  for (const control of controls(form)) {
    const value = query.get(control.name) ?? defaultOf(control);
    if (control.type === "checkbox") control.checked = value === "1";
    else control.value = value;
    if (control.selectedIndex === -1) {
      control.value = defaultOf(control);
      byId("notice").textContent = `The link has "${value}" for ${control.name}, which is unknown.`;
    }
  }
}
