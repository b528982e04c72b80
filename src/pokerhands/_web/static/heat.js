// A range's equity by starting hand, and by combo for the hand that is pointed at.

import { drawCards } from "./cards.js";
import { button, byId, element, fill, fillGrid, percent, withArrowKeys } from "./dom.js";

export const heat = withArrowKeys(byId("heat"));
const combos = byId("combos");
const close = () => fill(combos);

heat.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && close());
heat.addEventListener("focusout", close);
heat.addEventListener("keydown", (event) => event.key === "Escape" && close());
addEventListener("pointerdown", (event) => heat.contains(event.target) || close()); // Safari focuses no button

/** A button in the colour of its share, with its name and its figure. */
export const heatCell = (name, share, attributes) =>
  button(
    `cell.${share < 0.5 ? "behind" : "ahead"}`,
    { "--heat": Math.abs(2 * share - 1), ...attributes },
    element("span", {}, name),
    element("b", {}, (100 * share).toFixed(0)),
  );

export function showHeat({ cells = [], standardError }) {
  const method = standardError ? `Sampled, each combo to ±${percent(standardError, 1)}.` : "Exact.";
  byId("heat-method").textContent = cells.length ? `${method} Point at a hand for its combos.` : "";
  close();
  fillGrid(heat, Math.sqrt(cells.length), cells.map(drawCell));
}

function drawCell({ hand, share, combos: its }) {
  if (share === null) {
    const closing = { onfocus: close, onpointermove: close, onclick: close };
    return button("cell", { "aria-label": `${hand}: no combo to deal`, ...closing }, hand);
  }
  const show = () => fill(combos, its.map(drawCombo));
  return heatCell(hand, share, {
    "aria-label": `${hand}: ${percent(share, 1)}`,
    onfocus: show,
    onpointermove: show,
    onclick: () => show().scrollIntoView({ block: "nearest" }),
  });
}

const drawCombo = ([combo, share, weight]) =>
  element(
    "span.combo",
    {},
    drawCards(combo.match(/../g)),
    element(
      "span",
      {},
      percent(share, 1),
      weight < 1 && element("small", {}, `× ${+weight.toPrecision(2)}`),
    ),
  );
