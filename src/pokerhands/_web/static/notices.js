// Messages that float at the foot of the screen.

import { button, byId, element, fill, isInSight } from "./dom.js";

export function notify(message, mayRetry = false) {
  const onclick = () => dispatchEvent(new Event("retry"));
  fill(byId("notice"), message, mayRetry && button("retry", { onclick }, "Try again"));
}

/** While every mistake is off the screen, the first is repeated, with a way to it. */
export function pointToMistake() {
  const mistakes = [...document.querySelectorAll("form:not([hidden]) .mistake:not(:empty)")];
  const first = mistakes.some(isInSight) ? undefined : mistakes[0];
  const place = byId("elsewhere");
  if ((place.firstChild?.textContent ?? "") === (first?.textContent ?? "")) return;
  const onclick = () => first.scrollIntoView({ block: "center" });
  fill(place, first && [element("span", {}, first.textContent), button("", { onclick }, "Show")]);
}

addEventListener("scroll", pointToMistake, { passive: true });
visualViewport.addEventListener("resize", pointToMistake);
