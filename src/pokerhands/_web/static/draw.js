// Five cards and a pay table: what to keep, and what the table returns.

import { drawBlock } from "./blocks.js";
import { drawCards, withJokers } from "./cards.js";
import { copyAndPrint } from "./copying.js";
import { byId, element, fill, panel, percent, reveal, table } from "./dom.js";
import { load, reset, select, showMistakes, stateOf, textField, valuesOf } from "./fields.js";
import { Options } from "./game.js";
import { Picker } from "./picker.js";
import { games, Line, presets } from "./server.js";

const PILES = [
  { field: "cards", label: "the hand", size: games.draw.held },
  { field: "dead", label: "the dead cards" },
];

export const form = byId("draw");
const picker = new Picker(form);
const holdsLine = new Line("holds", byId("holds"));
const paybackLine = new Line("payback", byId("payback"), byId("pay-lines"));
const options = new Options(form, ["jokers", "wild", "bug"]);
const answers = {};
let edits = {}; // of each table that has been left, since the list can be arrowed through
let tableShown;
let isFromLink = false; // whether the holds are still to be brought into sight
let tableAnswered; // so that a new hand leaves the return be

const slots = (field) => element("div.slots", { "data-for": field });
const preset = () => presets[form.elements.pays.value];
const deck = () => withJokers(games.draw.deck, Number(form.elements.jokers.value));

fill(
  form.querySelector(".game"),
  select(
    "pays",
    "Pay table",
    Object.keys(presets).map((name) => [name, name]),
  ),
  element("p.note", {}, "The best play for one draw against a fixed table."),
  element("a.quiet", { href: "#draw" }, "Start again"),
  options.element,
);
fill(
  form.querySelector(".felt"),
  element("div.board", {}, slots("cards"), textField(form, "cards", "Hand")),
  element("div.dead", {}, slots("dead"), textField(form, "dead", "Dead cards")),
);
form.elements.pays.addEventListener("input", () => {
  const controls = () => [...form.querySelectorAll(":is(.options, #pay-lines) [name]")];
  edits[tableShown] = controls().map(stateOf);
  layLines();
  for (const [at, control] of controls().entries()) reset(control, edits[tableShown]?.[at]);
});

function layLines() {
  tableShown = form.elements.pays.value;
  for (const name of ["jokers", "wild"]) form.elements[name].dataset.default = preset()[name];
  for (const name of ["jokers", "wild", "bug"]) reset(form.elements[name]);
  const rows = preset().lines.map(([line, amount], at) => {
    const field = textField(form, `pay${at}`, line, {
      inputmode: "decimal",
      "data-default": amount,
      value: amount,
    });
    field.append(element("span.chance"));
    return field;
  });
  fill(byId("pay-lines"), rows);
  tableAnswered = answers.payback = undefined;
  fill(byId("payback"));
  showHolds({ cards: picker.cards });
}

export function open(query, isLink) {
  picker.forget();
  edits = {};
  if (query.has("pays")) query.set("pays", query.get("pays").toLowerCase());
  load(form, query); // the pay table first, since it decides the other fields
  layLines();
  load(form, query);
  options.reveal();
  isFromLink = isLink;
}

export function stop() {
  holdsLine.stop();
  paybackLine.stop();
}

export function refresh() {
  const amounts = preset().lines.map((_, at) => form.elements[`pay${at}`].value);
  const pays = { pays: form.elements.pays.value, amounts, game: options.read("draw") };
  picker.playing = {};
  picker.lay(deck(), PILES);
  holdsLine.ask({ ...pays, ...valuesOf(form, "cards", "dead") }, showHolds);
  if (tableAnswered === JSON.stringify(pays)) return paybackLine.stop();
  tableAnswered = undefined;
  paybackLine.ask(pays, (answer) => {
    tableAnswered = JSON.stringify(pays);
    showPayback(answer);
  });
}

function showHolds(answer) {
  const { cards, holds, working, mistakes = {} } = answer;
  answers.holds = answer;
  showMistakes(form, answers.holds, answers.payback);
  picker.cards = cards;
  picker.playing = { cards: holds?.[0].keep };
  picker.lay(deck(), PILES);
  // While a pay is being retyped, the last holds stay, so that its field does not move.
  const isRetyped = Object.keys(mistakes).some((name) => name.startsWith("pay"));
  if (isRetyped) return holdsLine.outdate();
  const rows = holds?.map(({ keep, figures }) => [
    keep.length ? drawCards(keep) : "nothing",
    ...figures,
  ]);
  const steps = element("div.stack.working", {}, working?.map(drawBlock));
  fill(
    byId("holds"),
    holds && [
      panel("The best holds", table(["keep", "draw", "value", "cost"], rows)),
      panel("The working", steps, copyAndPrint(steps)),
    ],
  );
  if (isFromLink && holds && byId("holds").getBoundingClientRect().top > 0.8 * innerHeight) {
    reveal(byId("holds"));
  }
  isFromLink = false;
}

function showPayback(answer) {
  const { value, variance, chances, note: warning } = answer;
  answers.payback = answer;
  showMistakes(form, answers.holds, answers.payback);
  if (!chances) return paybackLine.outdate();
  const note = `return with the best play; variance ${variance.toLocaleString("en", { maximumFractionDigits: 2 })}`;
  fill(
    byId("payback"),
    element("strong.share", {}, percent(value, 4)),
    element("span.note", {}, note),
    warning && element("span.note", {}, warning),
  );
  form.querySelectorAll(".chance").forEach((cell, at) => {
    const odds = (1 / chances[at]).toLocaleString("en", { maximumFractionDigits: 1 });
    cell.textContent = chances[at] ? `1 in ${odds}` : "never";
  });
}
