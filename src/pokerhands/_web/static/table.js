// The table: players, a board and dead cards.

import { withJokers } from "./cards.js";
import { button, byId, element, fill, focusInSight, sentence } from "./dom.js";
import {
  commit,
  load,
  rangeField,
  showMistakes,
  showReadings,
  textField,
  valuesOf,
} from "./fields.js";
import { gamePicker } from "./game.js";
import {
  drawBestHands,
  drawOutcome,
  drawOuts,
  drawPayout,
  drawShare,
  methodOf,
} from "./outcome.js";
import { Picker } from "./picker.js";
import { games, Line, mostPlayers } from "./server.js";
import { Study } from "./study.js";

const SEAT_FIELDS = ["name", "cards", "bet", "fold"];

export const form = byId("table");
const seats = form.querySelector(".seats");
const gameChoice = gamePicker(form, "holdem");
const picker = new Picker(form, keepRanges);
const tableLine = new Line("table", byId("outcome"), seats);
const equityLine = new Line("equity", seats, byId("price"));
const outsLine = new Line("outs", byId("outs"));
const study = new Study(form, "study");
let answer = {};
let gameShown;
let cardsStudied;

const slots = (field) => element("div.slots", { "data-for": field });
const field = (name, seat) => form.elements[`${name}${seat}`];
const isFolded = (seat) => form.elements.bets.checked && field("fold", seat).checked;
const eachSeat = (make) => Array.from(seats.children, (_, seat) => make(seat));

form.elements.players.dataset.default = 2;
fill(
  form.querySelector(".felt"),
  element("div.board", {}, slots("board"), textField(form, "board", "Board")),
  element("div.dead", {}, slots("dead"), textField(form, "dead", "Dead cards")),
);
fill(
  byId("chip"),
  textField(form, "chip", "Smallest chip", { placeholder: 1, inputmode: "decimal" }),
);
fill(
  form.querySelector("#call .fields"),
  textField(form, "pot", "Pot, with the bet", { inputmode: "decimal" }),
  textField(form, "call", "To call", { inputmode: "decimal" }),
);
byId("add-player").addEventListener("click", (event) => {
  setSeats(seats.children.length + 1);
  commit(form);
  picker.aimAt(`cards${seats.children.length - 1}`);
  if (!event.detail) focusInSight(seats.lastChild.querySelector(".slot")); // a tap must not scroll
});
form.elements.game.addEventListener("input", ({ target }) => {
  form.elements.board.disabled = !games[target.value].board;
});

/** A range's condition is about the board as it is, and not as the next card makes it. */
function keepRanges(pile) {
  if (pile !== "board" || !tableLine.isCurrent) return;
  for (const [name, text] of Object.entries(answer.lasting ?? {})) form.elements[name].value = text;
}

function drawSeat(seat) {
  const player = `player ${seat + 1}`;
  const named = (label) => ({ "aria-label": `${label} of ${player}` });
  const fold = element("input", { type: "checkbox", name: `fold${seat}`, ...named("Fold") });
  return element(
    "li.panel.seat",
    {},
    slots(`cards${seat}`),
    element(
      "div.fields",
      {},
      textField(form, `name${seat}`, "Name", { placeholder: player, ...named("Name") }),
      rangeField(form, `cards${seat}`, "Cards or range", {
        placeholder: "random",
        ...named("Cards or range"),
      }),
    ),
    button(
      "remove",
      { "aria-label": `Remove ${player}`, onclick: (event) => removeSeat(seat, event) },
      "×",
    ),
    element(
      "div.row.betting",
      {},
      textField(form, `bet${seat}`, "Put in", {
        inputmode: "decimal",
        ...named("Put in"),
      }),
      element("label.check", {}, fold, "Folded"),
    ),
    element("div.result"),
  );
}

function setSeats(count) {
  while (seats.children.length > count) seats.lastChild.remove();
  while (seats.children.length < count) seats.append(drawSeat(seats.children.length));
  form.elements.players.value = count;
  byId("add-player").disabled = count === mostPlayers;
  for (const remove of seats.querySelectorAll(".remove")) remove.disabled = count === 1;
}

function removeSeat(removed, { detail: isPointer }) {
  const count = seats.children.length - 1;
  for (let seat = removed; seat < count; seat++) {
    for (const name of SEAT_FIELDS) {
      const { value, checked } = field(name, seat + 1);
      Object.assign(field(name, seat), { value, checked });
    }
  }
  setSeats(count);
  forgetAnswers();
  commit(form);
  if (!isPointer) focusInSight(field("name", Math.min(removed, count - 1)));
}

export function open(query) {
  const count = Math.floor(query.get("players")) || 2;
  setSeats(Math.min(Math.max(count, 1), mostPlayers));
  load(form, query);
  form.elements.players.value = seats.children.length;
  gameChoice.reveal();
  forgetAnswers();
}

function forgetAnswers() {
  picker.forget();
  clearResults();
}

function clearResults() {
  answer = {};
  picker.playing = {};
  showMistakes(form);
  showReadings(form);
  showResults([]);
  fill(byId("outcome"));
  clearChances();
}

function clearChances() {
  for (const id of ["price", "outs"]) fill(byId(id));
  study.show({});
  cardsStudied = undefined;
}

export function stop() {
  for (const line of [tableLine, equityLine, outsLine, study.line]) line.stop();
  cardsStudied = undefined;
}

export function refresh() {
  const game = gameChoice.read();
  if (gameShown !== JSON.stringify(game)) clearResults();
  gameShown = JSON.stringify(game);
  const betting = form.elements.bets.checked;
  form.classList.toggle("with-bets", betting);
  form.elements.pot.disabled = form.elements.call.disabled = betting;
  layPiles(game);
  const players = eachSeat((seat) => ({
    name: field("name", seat).value,
    cards: field("cards", seat).value,
    bet: betting ? field("bet", seat).value : "",
    folded: isFolded(seat),
  }));
  const { edited } = picker;
  const spot = { game, players, ...valuesOf(form, "board", "dead") };
  const question = { ...spot, edited, ...valuesOf(form, "chip", "pot", "call") };
  // Names, cards and folds decide the outs and the study, and money does not.
  const cards = JSON.stringify(spot, (key, value) => (key === "bet" ? undefined : value));
  const isStudied = cards === cardsStudied && outsLine.isCurrent && study.line.isCurrent;
  cardsStudied = cards;
  if (!isStudied) for (const line of [outsLine, study.line]) line.outdate();
  equityLine.stop();
  tableLine.ask(question, (table) => {
    showTable(table);
    layPiles(game);
    if (!table.open) return clearChances();
    equityLine.ask(question, (chances) => {
      showChances(chances);
      if (!chances.equity) return clearChances();
      if (isStudied) return;
      outsLine.ask(question, ({ outs }) => fill(byId("outs"), outs && drawOuts(outs)));
      study.ask(question);
    });
  });
}

function layPiles(game) {
  const { held, board, most, deck } = games[game.name];
  const count = (field) => picker.cards[field]?.length ?? 0;
  const mostHeld = Math.max(...eachSeat((seat) => count(`cards${seat}`)));
  const piles = eachSeat((seat) => ({
    field: `cards${seat}`,
    label: field("name", seat).value.trim() || `player ${seat + 1}`,
    size: Math.min(held, most - Math.min(board, count("board"))),
    most: held,
    folded: isFolded(seat),
  }));
  const size = Math.min(board, most - Math.min(held, mostHeld));
  piles.push({ field: "board", label: "the board", size, most: board });
  piles.push({ field: "dead", label: "the dead cards" });
  // A link may give a board to a game with none. It stays in sight until it is cleared.
  const inUse = valuesOf(form, "board").board || form.elements.board === document.activeElement;
  form.querySelector(".board").hidden = !board && !inUse;
  picker.lay(withJokers(deck, game.jokers), piles);
}

function showTable(table) {
  showMistakes(form, table);
  showReadings(form, table.readings);
  picker.cards = table.cards;
  if (table.names) form.classList.toggle("is-open", table.open);
  picker.playing = table.showdown ? cardsThatPlay(table) : {};
  fill(byId("outcome"), drawOutcome(table));
  // While chances are on their way, the last ones stay, dimmed, so that nothing jumps.
  if (!table.open || !answer.open) {
    showResults(table.showdown ? table.live : [], (at) => drawBestHands(table, at));
  }
  answer = table;
}

function showChances(chances) {
  const { equity, seats = [], live, bets, drawNote, price = [] } = chances;
  fill(byId("price"), price.map(sentence));
  showMistakes(form, answer, chances);
  const draw = (at) => [
    live.includes(seats[at]) && drawShare(equity, at),
    bets && drawPayout(equity, bets, at),
  ];
  showResults(seats, draw, equity && `${drawNote} ${methodOf(equity)}`.trim());
}

/** `draw` takes a player's index among those `shown`. */
function showResults(shown, draw, method = "") {
  byId("method").textContent = method;
  seats.querySelectorAll(".result").forEach((result, seat) => {
    fill(result, shown.includes(seat) && draw(shown.indexOf(seat)));
  });
}

/** Each player's best cards, and on the board those of the winners. */
function cardsThatPlay({ showdown: { hands, winners, low_winners }, live }) {
  const held = hands.map((hand, at) => [`cards${live[at]}`, [hand.cards, hand.low?.cards].flat()]);
  const best = [...winners.map((at) => hands[at]), ...low_winners.map((at) => hands[at].low)];
  return { ...Object.fromEntries(held), board: best.flatMap((hand) => hand.cards) };
}
