// Keeps the address and the views in step.

import { forgetUnwritten, writeAddress } from "./address.js";
import * as counting from "./counting.js";
import * as draw from "./draw.js";
import { addressOf } from "./fields.js";
import { notify } from "./notices.js";
import * as ranges from "./ranges.js";
import * as table from "./table.js";
import "./taps.js";

const PAUSE = 1500; // milliseconds

const views = new Map([table, ranges, counting, draw].map((view) => [view.form.id, view]));
const tabs = new Map([...document.querySelectorAll("nav a")].map((a) => [a.hash.slice(1), a]));
let current;
let burst; // typing on in one field, with no pause, is a single step for Back

function openAddress() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)/);
  // A tab, Back and Reload come to a page that has been seen, and so must not scroll.
  const isLink = !history.state && location.hash !== tabs.get(name)?.hash;
  forgetUnwritten();
  current?.stop();
  current = views.get(name) ?? table;
  burst = undefined;
  for (const [id, view] of views) {
    view.form.hidden = view !== current;
    tabs.get(id).ariaCurrent = view === current ? "page" : null;
  }
  notify("");
  current.open(new URLSearchParams(query), isLink);
  current.refresh();
  tabs.get(current.form.id).hash = addressOf(current.form);
}

/** Returns whether the address changed. */
function record(isNewStep) {
  const address = addressOf(current.form);
  tabs.get(current.form.id).hash = address;
  return writeAddress(address, isNewStep);
}

function refresh() {
  notify("");
  current.refresh();
}

addEventListener("popstate", openAddress);
addEventListener("submit", (event) => event.preventDefault());
addEventListener("retry", refresh);
addEventListener("change", () => {
  burst = undefined;
});
addEventListener("input", ({ target, inputType, timeStamp }) => {
  const isTyping =
    ["text", "textarea", "range"].includes(target.type) && inputType !== "insertFromPaste";
  const goesOn = isTyping && burst?.target === target && timeStamp - burst.timeStamp < PAUSE;
  refresh();
  const hasStep = record(!goesOn) || goesOn;
  burst = isTyping && hasStep ? { target, timeStamp } : undefined;
});
openAddress();
