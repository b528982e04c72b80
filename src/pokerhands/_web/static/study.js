// Where the equity comes from: after each next card, by each range's hands, and by share of the pot.

import { laidOut, nameOf, shortNameOf } from "./cards.js";
import { bar, button, element, fill, fillGrid, percent, withArrowKeys } from "./dom.js";
import { write } from "./fields.js";
import { heatCell } from "./heat.js";
import { Line } from "./server.js";

export class Study {
  #form;
  #place;
  #title = element("h3");
  #grid = withArrowKeys(
    element("div.chart.next-cards", { role: "group", "aria-label": "Next card" }),
  );
  #next = element("div.stack", {}, this.#title, this.#grid);
  #groups = element("div.stack");
  #note = element("p.note");

  constructor(form, path) {
    this.#form = form;
    this.#place = form.querySelector(".study");
    const heading = element("h2", { tabindex: -1 }, "Where the equity comes from");
    fill(this.#place, heading, this.#next, this.#groups, this.#note);
    this.line = new Line(path, this.#place);
  }

  ask(question) {
    this.line.ask(question, (answer) => this.show(answer));
  }

  show({ next, groups = [], note = "" }) {
    const hadFocus = this.#next.contains(document.activeElement);
    this.#place.hidden = !note;
    this.#next.hidden = !next;
    if (next) this.#showNext(next);
    else if (hadFocus) this.#place.firstChild.focus({ preventScroll: true });
    fill(
      this.#groups,
      groups.map((group) => this.#drawGroup(group)),
    );
    const mayNarrow = groups.some(({ rows }) => rows[0].fields);
    const hints = [
      next && "Choose a card to deal it.",
      mayNarrow && "Chances allow for the others' cards. Choose a hand to keep only that.",
    ];
    this.#note.textContent = [note, ...hints].filter(Boolean).join(" ");
  }

  /** An old answer must not write over what has been typed since. */
  #write(fields) {
    if (this.line.isCurrent) write(this.#form, fields);
  }

  #showNext({ title, shares, deck, fields }) {
    const { columns, cards } = laidOut([...new Set(deck)]);
    const draw = (card) => {
      const name = nameOf(card);
      if (!(card in shares)) return button("cell", { "aria-label": `${name}: cannot come` });
      const board = () => `${this.#form.elements.board.value.trim()} ${card}`;
      return heatCell(shortNameOf(card), shares[card], {
        "data-next": card,
        "aria-label": `${name}: ${percent(shares[card], 1)}`,
        title: percent(shares[card]),
        onclick: () => this.#write({ ...fields, board: board() }),
      });
    };
    this.#title.textContent = `${title}, in percent`;
    fillGrid(this.#grid, columns, cards.map(draw));
  }

  #drawGroup({ title, column, rows }) {
    const longest = Math.max(...rows.map(({ chance }) => chance));
    const drawRow = ({ label, chance, share, fields }) => {
      const figures = (column ? [chance, share] : [chance]).map((part) =>
        element("b", {}, percent(part, 1)),
      );
      const cells = [element("span", {}, label), bar(chance / longest), figures];
      if (!fields) return element("div.hit", {}, cells);
      const onclick = () => this.#write(fields);
      return button("hit", { "data-key": `${title}: ${label}`, onclick }, cells);
    };
    const columns = ["Chance", column]
      .filter(Boolean)
      .map((words) => element("span.note", {}, words));
    const header = element("div.hit.header", {}, element("h3", {}, title), columns);
    return element("div", { role: "group", "aria-label": title }, header, rows.map(drawRow));
  }
}
