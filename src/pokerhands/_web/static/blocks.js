// A report of the library's: headings, sentences, numbered steps and tables.

import { element, table } from "./dom.js";
import { breakable, typeset } from "./typeset.js";

export function drawBlock({ heading, line, steps, header, rows }) {
  if (heading) return element("h3", {}, heading);
  if (line)
    return element(
      "p",
      {},
      line.map((part) => (part.math ? typeset(part.math) : breakable(part))),
    );
  if (rows) return table(header, rows);
  const step = ([label, math]) =>
    element("li", {}, element("span", {}, `${label} `), typeset(math));
  return element("ol.steps", {}, steps.map(step));
}
