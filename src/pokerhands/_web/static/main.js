// Keeps the address and the views in step.

import * as counting from "./counting.js";
import { byId } from "./dom.js";
import { addressOf } from "./fields.js";
import * as ranges from "./ranges.js";
import * as table from "./table.js";

const views = new Map([table, ranges, counting].map((view) => [view.form.id, view]));
const tabs = new Map([...document.querySelectorAll("nav a")].map((a) => [a.hash.slice(1), a]));
let current;
let lastEdited; // typing on in one field is a single step for Back

function openAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)/);
  current?.stop();
  current = views.get(name) ?? table;
  lastEdited = undefined;
  for (const [id, view] of views) {
    view.form.hidden = view !== current;
    tabs.get(id).ariaCurrent = view === current ? "page" : null;
  }
  byId("notice").textContent = "";
  current.open(new URLSearchParams(query));
  current.refresh();
  tabs.get(current.form.id).hash = addressOf(current.form);
}

function record(isNewStep) {
  const address = addressOf(current.form);
  tabs.get(current.form.id).hash = address;
  if (address !== location.hash) history[isNewStep ? "pushState" : "replaceState"](null, "", address);
}

addEventListener("popstate", openAddress);
addEventListener("submit", (event) => event.preventDefault());
addEventListener("tidied", () => record(false));
addEventListener("input", ({ target }) => {
  const isNewStep = target !== lastEdited;
  lastEdited = ["text", "range"].includes(target.type) ? target : undefined;
  byId("notice").textContent = "";
  current.refresh();
  record(isNewStep);
});
openAddress();
