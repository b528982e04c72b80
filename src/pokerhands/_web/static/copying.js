// Copying and printing. Formulas, cards and tables are copied as the text that they stand for.

import { button, element } from "./dom.js";

const LINES = "p, li, h2, h3, tr, label, .hit";
const CELLS = "td, th, .hit > *, .result > *, .cell, .cell > *";

function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches?.("[hidden], .bar, .tools")) return "";
  const text = node.dataset?.text ?? [...node.childNodes].map(textOf).join("");
  if (node.matches?.(LINES)) return `${text.replace(/\t+$/, "")}\n`;
  if (node.matches?.(CELLS)) return `${text}\t`;
  return node.matches?.("small") ? `\t${text}` : text;
}

addEventListener("copy", (event) => {
  const selection = getSelection();
  const chosen = selection.rangeCount && selection.getRangeAt(0).cloneContents();
  if (!chosen || !chosen.querySelector(`[data-text], small, ${CELLS}`)) return;
  event.clipboardData.setData("text/plain", textOf(chosen).trim());
  event.preventDefault();
});

export function copyAndPrint(place) {
  // The newer way to copy needs https, which a server on a classroom's network lacks.
  function copy() {
    getSelection().selectAllChildren(place);
    document.execCommand("copy");
  }
  function printAlone() {
    place.classList.add("printing");
    addEventListener("afterprint", () => place.classList.remove("printing"), { once: true });
    print();
  }
  const buttons = [
    button("", { onclick: copy }, "Copy"),
    button("", { onclick: printAlone }, "Print"),
  ];
  return element("div.row.tools", {}, buttons);
}
