// How a range hits the board. A chosen bar marks its combos on the chart, and can narrow the range.

import { bar, button, byId, element, fill, percent } from "./dom.js";
import { write } from "./fields.js";
import { Line } from "./server.js";

export class Hits {
  #form;
  #chart;
  #rows = [];
  line = new Line("hits", byId("hits"));

  constructor(form, chart) {
    this.#form = form;
    this.#chart = chart;
  }

  show({ note, groups = [] }) {
    this.#rows = groups.flat();
    const longest = Math.max(...this.#rows.map(({ part }) => part));
    const drawRow = ({ label, part, count }) => {
      const cells = [
        element("span", {}, label),
        bar(part / longest),
        element("b", {}, percent(part, 1)),
      ];
      if (!count) return element("div.hit", {}, cells);
      return button("hit", { "data-key": label, onclick: () => this.#choose(label) }, cells);
    };
    fill(
      byId("hits"),
      note && element("p.note", {}, note),
      groups.map((rows) => element("div", {}, rows.map(drawRow))),
    );
    this.markChosen();
  }

  markChosen() {
    const chosen = this.#rows.find(
      ({ label, count }) => count && label === this.#form.elements.hit.value,
    );
    this.#chart.mark(chosen?.hands);
    const narrow = () => {
      if (!this.line.isCurrent) return; // or it would write over what has been typed since
      byId("hits").querySelector("[aria-pressed=true]").focus({ preventScroll: true });
      write(this.#form, { ...chosen.fields, hit: "" });
    };
    const keep = button("", { "data-key": "keep", onclick: narrow }, "Keep only these");
    fill(byId("chosen"), chosen && [keep, ` ${chosen.label}, ${chosen.count}`]);
    for (const choice of byId("hits").querySelectorAll("button")) {
      choice.setAttribute("aria-pressed", choice.dataset.key === chosen?.label);
    }
  }

  #choose(label) {
    write(this.#form, { hit: this.#form.elements.hit.value === label ? "" : label });
  }
}
