// Formulas, set as a textbook would: C(n,k) as a binomial, powers raised and fractions stacked.

import { element } from "./dom.js";

const SIGNS = { " * ": " × ", " - ": " − " };

/** A long number may go on to the next line after a comma. */
export const breakable = (text) =>
  text.split(/(?<=\d,)(?=\d{3})/).flatMap((part, at) => (at ? [element("wbr"), part] : part));

const stacked = (kind, text, ...lines) =>
  element(
    `span.${kind}`,
    { "data-text": text },
    lines.map((line) => element("span", {}, breakable(`${line}`))),
  );

/** How a symbol is shown, and how it is spoken. Its `data-text` is how it is copied. */
function formsOf(symbol) {
  if (typeof symbol === "string") {
    const text = SIGNS[symbol] ?? symbol;
    return [breakable(text), text];
  }
  const { n, k, above, below, power } = symbol;
  if ("n" in symbol) return [stacked("binomial", `C(${n},${k})`, n, k), `${n} choose ${k}`];
  const ratio = `${above}/${below}`;
  if ("above" in symbol) return [stacked("fraction", ratio, above, below), ratio];
  return [element("sup", { "data-text": `^${power}` }, `${power}`), `^${power}`];
}

export function typeset(symbols) {
  const forms = symbols.map(formsOf);
  const spoken = forms.map(([, words]) => words).join("");
  return element(
    "span.math",
    { role: "math", "aria-label": spoken },
    forms.flatMap(([shown]) => shown),
  );
}
