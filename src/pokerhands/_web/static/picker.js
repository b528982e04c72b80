// Picking cards by hand: the deck, and the slots that its cards go into.

import { drawCard, laidOut, nameOf } from "./cards.js";
import { button, fillGrid, focusInSight, refill, withArrowKeys } from "./dom.js";
import { commit } from "./fields.js";

export class Picker {
  #form;
  #beforePick;
  #deck;
  #cardsInDeck = [];
  #piles = [];
  #target;
  #cards = {};
  #unread = new Set(); // the fields whose text is newer than their cards
  /** After a showdown, the cards of each field that play. The others are dimmed. */
  playing = {};

  /** `beforePick` gets the field that a card of the deck is about to go into. */
  constructor(form, beforePick) {
    this.#form = form;
    this.#beforePick = beforePick;
    this.#deck = withArrowKeys(form.querySelector(".deck"));
    // Not on focus: the way to the deck by Tab leads through the other fields.
    for (const type of ["click", "input"]) {
      form.addEventListener(type, ({ target }) => {
        if (type === "input") this.#unread.add(target.name);
        if (this.#piles.some((pile) => pile.field === target.name)) this.aimAt(target.name);
      });
    }
  }

  /** The cards in each field, as the server last read them. A range has none. */
  get cards() {
    return this.#cards;
  }

  set cards(read) {
    this.#cards = read;
    this.#unread.clear();
  }

  /** The field that was last chosen or changed. */
  get edited() {
    return this.#target ?? "";
  }

  /** A pile has a `field`, a `label`, and a `size` unless it takes any number of cards. Cards
   * past its `most` are wrong in themselves. One that is `folded` gets cards only when it is chosen. */
  lay(deck, piles) {
    for (const { field } of piles) {
      if (!this.#form.elements[field].value) this.cards[field] = [];
    }
    this.#cardsInDeck = deck;
    this.#piles = piles;
    this.draw();
  }

  forget() {
    this.cards = {};
    this.playing = {};
    this.#target = undefined;
  }

  draw() {
    const target = this.#targetPile();
    this.#deck.previousElementSibling.textContent = target
      ? `Pick for ${target.label}`
      : "The deck";
    this.#deck.parentNode.classList.toggle("wanted", Boolean(target));
    for (const pile of this.#piles) this.#drawSlots(pile, pile === target);
    this.#drawDeck();
  }

  /** The pile last chosen if it has room, or else the next that has. */
  #targetPile() {
    const chosen = this.#piles.findIndex((pile) => pile.field === this.#target);
    const hasRoom = ({ field, size, folded }) =>
      field === this.#target
        ? this.cards[field]?.length < (size ?? Infinity)
        : !folded && this.cards[field]?.length < size;
    return [...this.#piles.slice(Math.max(chosen, 0)), ...this.#piles].find(hasRoom);
  }

  aimAt(field) {
    this.#target = field;
    this.draw();
  }

  #drawSlots({ field, label, size, most = size }, isTarget) {
    const cards = this.cards[field] ?? [];
    const slots = this.#form.querySelector(`.slots[data-for="${field}"]`);
    const filled = cards.map((card, at) =>
      drawCard(card, {
        "data-plays": this.playing[field]?.includes(card),
        "data-fits": this.#cardsInDeck.includes(card) && !(at >= most),
        "aria-label": `Remove the ${nameOf(card)} from ${label}`,
        onclick: () => this.#unread.has(field) || this.#write(field, cards.toSpliced(at, 1)),
      }),
    );
    const empty = Array.from({ length: size === undefined ? 1 : size - cards.length }, (_, at) =>
      button(`slot.${isTarget && !at ? "next" : ""}`, {
        "aria-label": `Pick a card for ${label}`,
        tabindex: at ? -1 : 0,
        disabled: this.cards[field] ? undefined : true,
        onclick: () => {
          this.aimAt(field);
          focusInSight(this.#deck.querySelector('[tabindex="0"]'));
        },
      }),
    );
    refill(slots, [...filled, ...empty]);
  }

  #drawDeck() {
    const used = Object.values(this.cards).flat();
    const { columns, cards } = laidOut(this.#cardsInDeck);
    const cells = cards.map((card) => {
      const inUse = used.includes(card);
      if (inUse) used.splice(used.indexOf(card), 1);
      return drawCard(card, { "aria-disabled": inUse, onclick: () => inUse || this.#pick(card) });
    });
    fillGrid(this.#deck, columns, cells);
  }

  #pick(card) {
    const field = this.#targetPile()?.field;
    if (!field) return;
    this.#beforePick?.(field);
    // The text may be newer than the cards read from it, so it is added to and not rewritten.
    const text = `${this.#form.elements[field].value} ${card}`.trim();
    this.#write(field, [...this.cards[field], card], text);
  }

  #write(field, cards, text = cards.join(" ")) {
    this.#form.elements[field].value = text;
    this.cards[field] = cards;
    this.#target = field;
    commit(this.#form);
  }
}
