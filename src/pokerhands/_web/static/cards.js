// Drawing cards. A suit always has its symbol, and its colour only helps.

import { element } from "./dom.js";

const SUITS = { s: ["♠", "spades"], h: ["♥", "hearts"], d: ["♦", "diamonds"], c: ["♣", "clubs"] };
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const NOT_EMOJI = "\ufe0e";

const JOKER = "joker";
const suits = Object.keys(SUITS);

export const nameOf = (card) =>
  card === JOKER ? card : `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]][1]}`;

/** A deck as it is laid out: a row for each suit, from the ace down, and then any jokers. */
export function laidOut(deck) {
  const rows = suits.map((suit) => deck.filter((card) => card[1] === suit).reverse());
  return { columns: rows[0].length, cards: [...rows.flat(), ...deck.filter((c) => c === JOKER)] };
}

export const withJokers = (deck, jokers = 0) => [...deck, ...Array(jokers).fill(JOKER)];

export const shortNameOf = (card) =>
  card === JOKER ? "Jk" : card[0] + SUITS[card[1]][0] + NOT_EMOJI;

/** A card as a picture or, given a listener, as a button. */
export function drawCard(card, attributes = {}) {
  const [rank, symbol] = card === JOKER ? ["Jk", "★"] : [card[0], SUITS[card[1]][0]];
  const [tag, role] = attributes.onclick
    ? ["button", { type: "button" }]
    : ["span", { role: "img" }];
  return element(
    `${tag}.card.${card === JOKER ? JOKER : SUITS[card[1]][1]}`,
    {
      ...role,
      "data-card": card,
      "data-text": `${card} `,
      "aria-label": nameOf(card),
      ...attributes,
    },
    element("b", {}, rank === "T" ? "10" : rank),
    element("i", {}, symbol + NOT_EMOJI),
  );
}

export const drawCards = (cards) =>
  element(
    "span.cards",
    {},
    cards.map((card) => drawCard(card)),
  );
