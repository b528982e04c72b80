// A range as a chart, a slider and text; how it hits the board, and its equity.

import { Chart } from "./chart.js";
import { byId, fill } from "./dom.js";
import {
  addressOf,
  commit,
  load,
  rangeField,
  showMistakes,
  showReadings,
  textField,
  valuesOf,
} from "./fields.js";
import { gamePicker } from "./game.js";
import { heat, showHeat } from "./heat.js";
import { Hits } from "./hits.js";
import { drawShare } from "./outcome.js";
import { games, Line } from "./server.js";
import { watchSlider } from "./slider.js";
import { Study } from "./study.js";

export const form = byId("ranges");
const slider = byId("top");
const names = Object.keys(games).filter((name) => games[name].range);
const gameChoice = gamePicker(form, "holdem", names);
const chart = new Chart(byId("hands"), stopReading, paint);
const hits = new Hits(form, chart);
const study = new Study(form, "range-study");
const rangeLine = new Line("range", byId("range-size"), byId("hands"));
const paintLine = new Line("paint", byId("range-size"));
// Each has its line, the key that a good answer has, and how to show that.
const parts = [
  { line: hits.line, key: "groups", show: (answer) => hits.show(answer) },
  { line: new Line("share", byId("overall")), key: "equity", show: showShare },
  { line: new Line("heat", heat), key: "cells", show: showHeat, needsChart: true },
  { line: study.line, key: "groups", show: (answer) => study.show(answer) },
];
let cells = []; // of the last range that could be read
let strokes = []; // painted on the chart, and not yet in the text
let gameShown;
let asked;

fill(
  byId("range-field"),
  rangeField(form, "range", "Range", { placeholder: "TT+, AQs+ with top pair+" }),
);
fill(
  byId("heat-fields"),
  rangeField(form, "against", "Against", { placeholder: "random" }),
  textField(form, "board", "Board"),
  textField(form, "dead", "Dead cards"),
);
const text = form.elements.range;

watchSlider(slider, () => {
  strokes = [];
  text.value = `${slider.value}%`;
});
text.addEventListener("input", () => {
  strokes = [];
});
form.elements.game.addEventListener("input", () => {
  const isUntouched = text.value === text.dataset.default;
  strokes = [];
  text.dataset.default = games[form.elements.game.value].range;
  if (isUntouched) text.value = text.dataset.default;
});

/** An answer would draw the chart again under the pointer. */
function stopReading() {
  rangeLine.stop();
  paintLine.stop();
}

function paint(hands, adding) {
  strokes.push({ hands, adding });
  commit(form);
}

export function open(query) {
  strokes = [];
  text.dataset.default = games[query.get("game")]?.range ?? games.holdem.range;
  load(form, query);
  gameChoice.reveal();
}

export function stop() {
  stopReading();
  for (const { line } of parts) line.stop();
  asked = undefined;
}

export function refresh() {
  const game = gameChoice.read();
  const question = { game, ...valuesOf(form, "range", "against", "board", "dead") };
  hits.markChosen();
  linkToTable();
  if (!strokes.length && asked === JSON.stringify(question) && !form.querySelector(".stale"))
    return;
  if (gameShown !== game.name) forgetAnswers(game);
  stop();
  for (const { line } of parts) line.outdate();
  if (strokes.length) return paintLine.ask({ ...question, strokes }, showPainted, outdateChart);
  asked = JSON.stringify(question);
  rangeLine.ask(question, (range) => showRange(range, question), outdateChart);
}

/** Text that cannot be read stays as it is, and the chart goes back to what it was. */
function showPainted(answer) {
  strokes = [];
  if (answer.text === undefined) chart.show(cells);
  else text.value = answer.text;
  commit(form);
}

function outdateChart() {
  rangeLine.outdate();
}

function forgetAnswers(game) {
  gameShown = game.name;
  cells = games[game.name].chart.map((hand) => ({ hand, part: 0 }));
  form.classList.toggle("with-chart", cells.length > 0);
  fill(byId("range-size"));
  showReadings(form);
  chart.show(cells);
  clearParts();
}

function clearParts() {
  for (const { line, show } of parts) {
    line.outdate(false);
    show({});
  }
}

function showRange(range, question) {
  const answers = [range];
  showMistakes(form, range);
  showReadings(form, range.readings);
  if (!range.size) return outdateChart();
  cells = range.cells ?? [];
  chart.show(cells);
  hits.markChosen();
  byId("range-size").textContent = range.size;
  if (text.value !== `${slider.value}%`) slider.value = Math.floor(100 * range.part);
  byId("to-table").hidden = !range.combos;
  if (!range.combos) return clearParts();
  for (const { line, key, show, needsChart } of parts) {
    const showPart = (answer) => {
      answers.push(answer);
      showMistakes(form, ...answers);
      if (answer[key]) show(answer);
      else line.outdate();
    };
    if (needsChart && !range.cells) line.outdate(false);
    else line.ask(question, showPart);
  }
}

/** The table has the same fields for the game, the board and the dead cards. */
function linkToTable() {
  const spot = new URLSearchParams(addressOf(form).split("?")[1]);
  for (const name of ["range", "against", "hit"]) spot.delete(name);
  spot.set("cards0", text.value);
  spot.set("cards1", form.elements.against.value);
  byId("to-table").href = `#table?${spot}`;
}

function showShare({ equity }) {
  fill(byId("overall"), equity && drawShare(equity, 0));
}
