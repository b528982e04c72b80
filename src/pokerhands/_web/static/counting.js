// An exercise, the frequency chart, and the working for one event.

import { drawBlock } from "./blocks.js";
import { copyAndPrint } from "./copying.js";
import { bar, button, byId, element, fill, reveal, table } from "./dom.js";
import * as exercise from "./exercise.js";
import { check, load, showMistakes, textField, valuesOf, write } from "./fields.js";
import { gamePicker } from "./game.js";
import { games, Line } from "./server.js";

const DEAL = ["cards", "given", "board", "dead", "players", "by"];
// None needs a field, or it would leave that set for the next question.
const EXAMPLES = [
  "jacks or better",
  "2 or 3 hearts",
  "two aces given an ace",
  "a king then a heart",
];
const SORTINGS = [
  "category",
  "aces",
  "hearts",
  "face cards",
  "red cards",
  "suits",
  "ranks",
  "shape",
];

export const form = byId("counting");
const gameChoice = gamePicker(form, "high");
const chartLine = new Line("count", byId("frequencies"));
const eventLine = new Line("count", byId("working"));
const answers = {};
let charted; // the question that the chart answers, so that a new event leaves it be
let isFollowing = false; // whether the working is to be brought into sight as the answers come

fill(
  byId("deal-fields"),
  textField(form, "cards", "Hand size", { inputmode: "numeric" }),
  textField(form, "players", "Players", { inputmode: "numeric", placeholder: 1 }),
  textField(form, "by", "Sort by", { placeholder: "category", list: "sortings" }),
  textField(form, "given", "Given cards"),
  textField(form, "board", "Board"),
  textField(form, "dead", "Dead cards"),
  check("replace", "Put each card back"),
  element(
    "datalist",
    { id: "sortings" },
    SORTINGS.map((value) => element("option", { value })),
  ),
);
fill(
  byId("event-field"),
  textField(form, "event", "Event", { placeholder: "Type one, or pick a row or an example" }),
);
fill(
  byId("examples"),
  EXAMPLES.map((event) => button("example", { onclick: () => ask(event) }, event)),
);
byId("working").after(copyAndPrint(byId("working")));

export function open(query, isLink) {
  load(form, query);
  gameChoice.reveal();
  isFollowing = isLink && query.has("event") && !query.has("exercise");
  exercise.open(isLink);
}

export function stop() {
  chartLine.stop();
  eventLine.stop();
  exercise.stop();
  charted = undefined;
}

export function refresh() {
  exercise.refresh((answer) => {
    answers.exercise = answer;
    showMistakes(form, answers.exercise, answers.event, answers.chart);
  });
  const question = {
    game: gameChoice.read(),
    replace: form.elements.replace.checked,
    ...valuesOf(form, ...DEAL),
  };
  form.elements.cards.placeholder = games[question.game.name].size;
  if (charted !== JSON.stringify(question)) {
    charted = undefined;
    chartLine.ask(question, (answer) => {
      charted = JSON.stringify(question);
      show("chart", chartLine, byId("frequencies"), answer);
    });
  } else {
    chartLine.stop();
  }
  const event = form.elements.event.value;
  if (event.trim()) {
    eventLine.ask({ ...question, event }, (answer) =>
      show("event", eventLine, byId("working"), answer),
    );
  } else {
    eventLine.outdate(false);
    show("event", eventLine, byId("working"), { blocks: [] });
  }
}

/** After a mistake, the last answer stays, dimmed. */
function show(part, line, place, answer) {
  answers[part] = answer;
  showMistakes(form, answers.exercise, answers.event, answers.chart);
  const draw = (block) =>
    block.rows && part === "chart" ? drawChart(block, answer.events) : drawBlock(block);
  if (answer.blocks) fill(place, answer.blocks.map(draw));
  else line.outdate();
  for (const choice of byId("frequencies").querySelectorAll("button")) {
    choice.setAttribute("aria-pressed", choice.value === form.elements.event.value);
  }
  if (isFollowing) reveal(byId("event-field"));
  isFollowing &&= Boolean(form.querySelector("[aria-busy]"));
}

function ask(event) {
  write(form, { event });
  isFollowing = true;
  reveal(byId("event-field"));
}

function drawChart({ header: [subject], rows }, events) {
  const values = rows
    .slice(0, -1)
    .map(([value, ways, probability, odds, length], at) => [
      [button("event", { value: events[at], onclick: () => ask(events[at]) }, value), bar(length)],
      ways,
      [probability, element("small", {}, odds)],
    ]);
  return table([subject, "ways", "probability"], [...values, rows.at(-1).slice(0, 3)]);
}
