// A range as a chart, a slider and text, and its equity as a heat map.

import { drawCards } from "./cards.js";
import { button, byId, element, fill, fillGrid, percent, withArrowKeys } from "./dom.js";
import { commit, load, showMistakes, textField, valuesOf } from "./fields.js";
import { gamePicker } from "./game.js";
import { Line, games } from "./server.js";

export const form = byId("ranges");
const [hands, heat] = ["hands", "heat"].map((id) => withArrowKeys(byId(id)));
const slider = byId("top");
const names = Object.keys(games).filter((name) => games[name].ranges);
const readGame = gamePicker(form, "holdem", { names, withOptions: false });
const rangeLine = new Line("range", byId("range-size"));
const heatLine = new Line("heat", heat);
let stroke; // while dragging: whether hands are being added, and the terms so far
let untidy = false; // whether the text ends in terms that the chart added

const example = "TT+, AQs+, A5s-A2s:0.5";
fill(byId("range-field"), textField(form, "range", "Range", { placeholder: example, "data-default": "15%" }));
fill(
  byId("heat-fields"),
  textField(form, "against", "Against", { placeholder: "random" }),
  textField(form, "board", "Board"),
  textField(form, "dead", "Dead cards"),
);
const text = form.elements.range;

slider.addEventListener("input", () => (text.value = `${slider.value}%`));
text.addEventListener("input", () => (untidy = false));
hands.addEventListener("pointerdown", (event) => {
  if (event.button || !event.target.dataset.hand) return;
  begin(event.target);
  hands.setPointerCapture(event.pointerId);
});
hands.addEventListener("pointermove", (event) => {
  if (stroke) sweep(event.clientX, event.clientY);
});
hands.addEventListener("lostpointercapture", finish);
hands.addEventListener("click", (event) => {
  if (event.detail || !event.target.dataset.hand) return; // a pointer's click was a stroke
  begin(event.target);
  finish();
});

function begin(cell) {
  rangeLine.stop();
  const { x, y, width, height } = cell.getBoundingClientRect();
  const adding = cell.getAttribute("aria-pressed") !== "true";
  stroke = { adding, terms: new Set(), x: x + width / 2, y: y + height / 2 };
  paint(cell);
}

/** A quick drag reports only some of the points that it passes. */
function sweep(x, y) {
  const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / 8);
  for (let step = 1; step <= steps; step++) {
    const between = (from, to) => from + ((to - from) * step) / steps;
    const cell = document.elementFromPoint(between(stroke.x, x), between(stroke.y, y));
    if (cell?.parentNode === hands && isNearMiddle(cell, between(stroke.x, x), between(stroke.y, y))) {
      paint(cell);
    }
  }
  Object.assign(stroke, { x, y });
}

/** Corners do not count, so that a drag down the diagonal takes only the pairs. */
function isNearMiddle(cell, x, y) {
  const box = cell.getBoundingClientRect();
  return Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < box.width / 2;
}

function paint(cell) {
  stroke.terms.add(cell.dataset.hand + (stroke.adding ? "" : ":0"));
  cell.setAttribute("aria-pressed", stroke.adding);
  cell.style.setProperty("--part", +stroke.adding);
}

function finish() {
  if (!stroke) return;
  text.value = [text.value.trim(), ...stroke.terms].filter(Boolean).join(", ");
  stroke = undefined;
  untidy = true;
  commit(form);
}

export function open(query) {
  untidy = false;
  load(form, query);
}

export function stop() {
  rangeLine.stop();
  heatLine.stop();
}

export function refresh() {
  const game = readGame();
  heatLine.stop();
  rangeLine.ask({ game, range: text.value }, (range) => {
    showMistakes(form, range.mistakes);
    if (untidy && range.grid && !range.mistakes.range) {
      untidy = false;
      text.value = range.text;
      form.dispatchEvent(new Event("tidied", { bubbles: true }));
    }
    if (range.grid) showRange(range, game);
    const question = { game, ...valuesOf(form, "range", "against", "board", "dead") };
    if (range.combos) heatLine.ask(question, showHeat);
    else showHeat({ mistakes: range.mistakes });
  });
}

function showRange({ grid, combos, total }, game) {
  const cells = grid.flat().map(({ hand, part }) => {
    const pressed = part === 1 || (part > 0 && "mixed");
    return button("cell", { "data-hand": hand, "aria-pressed": pressed, "--part": part }, hand);
  });
  fillGrid(hands, grid.length, cells);
  byId("range-size").textContent = `${percent(combos / total, 1)} · ${combos} of ${total} combos`;
  if (text.value !== `${slider.value}%`) slider.value = Math.floor((100 * combos) / total);
  const { range, against, ...cards } = valuesOf(form, "range", "against", "board", "dead");
  const spot = new URLSearchParams({ game: game.name, cards0: range, cards1: against, ...cards });
  byId("to-table").hidden = !combos;
  byId("to-table").href = `#table?${spot}`;
}

function showHeat({ mistakes, grid = [], standardError }) {
  showMistakes(form, mistakes);
  const method = standardError ? `Sampled, each combo to ±${percent(standardError, 1)}.` : "Exact.";
  byId("heat-method").textContent = grid.length ? `${method} Point at a hand for its combos.` : "";
  fill(byId("combos"));
  fillGrid(heat, grid.length, grid.flat().map(drawHeatCell));
}

function drawHeatCell({ hand, share, combos }) {
  if (share === null) return button("cell", { "aria-label": `${hand}: no combo to deal` }, hand);
  const show = () => fill(byId("combos"), Object.entries(combos).map(drawCombo));
  return button(
    `cell.${share < 0.5 ? "behind" : "ahead"}`,
    {
      "aria-label": `${hand}: ${percent(share, 1)}`,
      "--heat": Math.abs(2 * share - 1),
      onfocus: show,
      onpointerenter: show,
    },
    element("span", {}, hand),
    element("b", {}, (100 * share).toFixed(0)),
  );
}

const drawCombo = ([combo, share]) =>
  element("span.combo", {}, drawCards(combo.match(/../g)), percent(share, 1));
