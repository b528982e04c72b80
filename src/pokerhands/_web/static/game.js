// The choice of a game and its options.

import { element, fill } from "./dom.js";
import { games } from "./server.js";

function select(name, label, choices, initial = choices[0][0]) {
  const options = choices.map(([value, text]) => element("option", { value }, text));
  const control = element("select", { name, "data-default": initial }, options);
  return element("label.choice", {}, element("span", {}, label), control);
}

function check(name, label, checked) {
  return element("label.check", {}, element("input", { type: "checkbox", name, checked }), label);
}

function optionControls() {
  const ranks = [...new Set(games.high.deck.map((card) => card[0]))];
  return {
    jokers: select("jokers", "Jokers", [["0", "none"], ["1", "1"], ["2", "2"]]),
    wild: select("wild", "Wild rank", [["", "none"], ...ranks.map((rank) => [rank, rank])]),
    wheel: check("wheel", "Ace-low straight", true),
    royal: check("royal", "Royal flush", true),
    trips_beat_straight: check("trips_beat_straight", "Trips beat a straight"),
  };
}

/** Fills the form's `.game`. Returns a function that gives the game as the server takes it. */
export function gamePicker(form, initial, { names = Object.keys(games), withOptions = true } = {}) {
  const options = withOptions ? optionControls() : {};
  const summary = element("p.note");
  const more = element(
    "details",
    {},
    element("summary", {}, "Options"),
    element("div.row", {}, Object.values(options)),
  );
  const choice = select("game", "Game", names.map((name) => [name, name]), initial);
  const mistake = element("p.mistake", { "data-for": "game", role: "alert" });
  fill(form.querySelector(".game"), choice, summary, more, mistake);

  return () => {
    const game = { name: form.elements.game.value };
    for (const [name, label] of Object.entries(options)) {
      const { type, checked, defaultChecked, value, selectedIndex } = form.elements[name];
      label.hidden = !games[game.name].options.includes(name);
      if (label.hidden || (type === "checkbox" ? checked === defaultChecked : !selectedIndex)) continue;
      game[name] = type === "checkbox" ? checked : name === "jokers" ? Number(value) : value;
      more.open = true;
    }
    more.hidden = Object.values(options).every((label) => label.hidden);
    summary.textContent = games[game.name].summary;
    return game;
  };
}
