// Building elements. Text only ever becomes text nodes, so nothing typed or linked can be markup.

export const byId = (id) => document.getElementById(id);

/** `element("p.note", {title}, ...children)`. An attribute may be a listener or a CSS variable. */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

/** If a button with a `data-key` has the focus, the new one with that key gets it. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  if (key) {
    const buttons = [...node.querySelectorAll("[data-key]")];
    (buttons.find((each) => each.dataset.key === key) ?? buttons[0])?.focus({
      preventScroll: true,
    });
  }
  return node;
}

export const button = (classes, attributes, ...children) =>
  element(`button.${classes}`, { type: "button", ...attributes }, ...children);

export const panel = (title, ...children) =>
  element("section.panel.stack", { "aria-label": title }, element("h2", {}, title), children);

export const sentence = (text) => element("p", {}, text);

export function isInSight(node) {
  const { top, bottom } = node.getBoundingClientRect();
  const { offsetTop, height } = visualViewport; // which a phone's keyboard shortens
  return bottom > offsetTop && top < offsetTop + height;
}

/** Makes a change that may move the page, and follows the keyboard's place if it was in sight. */
export function keepingFocusInSight(change) {
  const focused = document.querySelector(":focus-visible");
  const wasInSight = focused && isInSight(focused);
  change();
  if (wasInSight && focused === document.activeElement)
    focused.scrollIntoView({ block: "nearest" });
}

/** Brings the start of something into the upper half of the screen. */
export function reveal(node) {
  const { top } = node.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) node.scrollIntoView();
}

/** Focuses a control, and scrolls no more than it takes to see it. */
export function focusInSight(node) {
  node?.focus({ preventScroll: true });
  node?.scrollIntoView({ block: "nearest" });
}

export const percent = (part, digits = 2) => `${(100 * part).toFixed(digits)}%`;

export const bar = (part) => element("span.bar", { "--part": part, "aria-hidden": true });

export function table(header, rows) {
  const row = (cells, tag) =>
    element(
      "tr",
      {},
      cells.map((cell) => element(tag, {}, cell)),
    );
  const body = element(
    "tbody",
    {},
    rows.map((cells) => row(cells, "td")),
  );
  return element("table", {}, element("thead", {}, row(header, "th")), body);
}

/** Makes a grid of buttons one stop for the tab key, with the arrow keys moving inside it. */
export function withArrowKeys(grid) {
  grid.addEventListener("keydown", (event) => {
    const width = Number(grid.style.getPropertyValue("--columns"));
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    grid.children[[...grid.children].indexOf(event.target) + step]?.focus();
  });
  grid.addEventListener("focusin", (event) => {
    for (const cell of grid.children) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  return grid;
}

/** As `fill`, but a button that stays is changed where it stands, or a press on it would be lost. */
export function refill(parent, buttons) {
  const focused = [...parent.children].indexOf(document.activeElement);
  buttons.forEach((fresh, at) => {
    const old = parent.children[at];
    if (!old) parent.append(fresh);
    else if (old.textContent === fresh.textContent) copy(fresh, old);
    else old.replaceWith(fresh);
  });
  while (parent.children.length > buttons.length) parent.lastChild.remove();
  if (focused >= 0) (parent.children[focused] ?? parent.lastChild)?.focus({ preventScroll: true });
}

function copy(from, to) {
  for (const name of new Set([...from.getAttributeNames(), ...to.getAttributeNames()])) {
    if (name === "style")
      to.style.cssText = from.style.cssText; // the policy forbids the attribute
    else if (from.hasAttribute(name)) to.setAttribute(name, from.getAttribute(name));
    else to.removeAttribute(name);
  }
  for (const listener of ["onclick", "onfocus", "onpointermove"]) to[listener] = from[listener];
}

/** Refills a grid, and keeps the keyboard's position in it. */
export function fillGrid(grid, columns, cells) {
  const stop = [...grid.children].findIndex((cell) => cell.tabIndex === 0);
  const kept = stop in cells ? stop : 0;
  for (const [at, cell] of cells.entries()) cell.tabIndex = at === kept ? 0 : -1;
  grid.style.setProperty("--columns", columns);
  refill(grid, cells);
}
