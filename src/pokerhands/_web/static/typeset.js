// Formulas, set as a textbook would: C(n,k) as a binomial, powers raised and fractions stacked.

import { element } from "./dom.js";

const TOKEN = /C\((\w+),(\w+)\)|([\d,]+)\/([\d,]+)|\^(\d+)|[\d,]+| [*+=-] |./g;
const SIGNS = { " * ": " × ", " - ": " − " };

const stacked = (kind, ...lines) =>
  element(`span.${kind}`, {}, lines.map((line) => element("span", {}, line)));

export function typeset(formula) {
  const parts = [...formula.matchAll(TOKEN)].map(([token, n, k, above, below, power]) => {
    if (n) return stacked("binomial", n, k);
    if (above) return stacked("fraction", above, below);
    return power ? element("sup", {}, power) : (SIGNS[token] ?? token);
  });
  const spoken = formula.replace(/C\((\w+),(\w+)\)/g, "$1 choose $2").replaceAll("*", "×");
  return element("span.math", { role: "math", "aria-label": spoken }, parts);
}
