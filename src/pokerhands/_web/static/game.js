// The choice of a game and its options.

import { element, fill } from "./dom.js";
import { check, isChanged, select, textField } from "./fields.js";
import { games } from "./server.js";

const JOKERS = [
  ["0", "none"],
  ["1", "1"],
  ["2", "2"],
];
const CONTROLS = {
  jokers: () => select("jokers", "Jokers", JOKERS),
  bug: () => check("bug", "Jokers are the bug"),
  wild: (form) => textField(form, "wild", "Wild cards", { placeholder: "2, or 3 9, or Js Jh" }),
  wheel: () => check("wheel", "Ace-low straight", true),
  royal: () => check("royal", "Royal flush", true),
  trips_beat_straight: () => check("trips_beat_straight", "Trips beat a straight"),
};

export class Options {
  #form;
  #labels;
  #details;

  constructor(form, names = Object.keys(CONTROLS)) {
    this.#form = form;
    this.#labels = Object.fromEntries(names.map((name) => [name, CONTROLS[name](form)]));
    const row = element("div.row", {}, Object.values(this.#labels));
    this.#details = element("details", {}, element("summary", {}, "Options"), row);
    const mistake = element("p.mistake", { "data-for": "game", role: "alert" });
    this.element = element("div.options", {}, this.#details, mistake);
  }

  /** The game of that name as the server takes it. Options that it lacks are put away. */
  read(name) {
    const game = { name };
    for (const [option, label] of Object.entries(this.#labels)) {
      const control = this.#form.elements[option];
      label.hidden = control.disabled = !games[name].options.includes(option);
      if (control.disabled) continue;
      if (control.type === "checkbox") game[option] = control.checked;
      else if (option === "jokers") game.jokers = Number(control.value);
      else if (control.value.trim()) game[option] = control.value;
    }
    this.#details.hidden = Object.values(this.#labels).every((label) => label.hidden);
    return game;
  }

  /** Opens them if any is set. */
  reveal() {
    const controls = Object.keys(this.#labels).map((option) => this.#form.elements[option]);
    this.#details.open ||= controls.some(isChanged);
  }
}

/** Fills the form's `.game`. */
export function gamePicker(form, initial, names = Object.keys(games)) {
  const options = new Options(form);
  const summary = element("p.note");
  const choices = names.map((name) => [name, name]);
  const again = element("a.quiet", { href: `#${form.id}` }, "Start again");
  const choice = select("game", "Game", choices, initial);
  fill(form.querySelector(".game"), choice, summary, again, options.element);

  function read() {
    summary.textContent = games[form.elements.game.value].summary;
    return options.read(form.elements.game.value);
  }

  function reveal() {
    read();
    options.reveal();
  }

  return { read, reveal };
}
