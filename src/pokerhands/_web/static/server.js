// Questions to the server, which knows all the poker.

import { keepingFocusInSight } from "./dom.js";
import { notify } from "./notices.js";

export const { games, presets, players: mostPlayers } = await (await fetch("page/games")).json();

/** One line of questions. Each stops the one before, so a late answer never replaces a newer. */
export class Line {
  #path;
  #outputs;
  #latest;

  /** The `outputs` are marked busy until the answer comes. */
  constructor(path, ...outputs) {
    this.#path = `page/${path}`;
    this.#outputs = outputs;
  }

  stop() {
    this.#latest?.abort();
    for (const output of this.#outputs) output.removeAttribute("aria-busy");
  }

  /** What is shown no longer answers the form. It stays, dimmed. */
  outdate(isStale = true) {
    this.stop();
    for (const output of this.#outputs) output.classList.toggle("stale", isStale);
  }

  /** Whether what is shown answers the form as it now is. */
  get isCurrent() {
    return !this.#outputs.some((output) => output.matches(".stale, [aria-busy]"));
  }

  /** `show` gets the answer. If there is none, `fail` is called. */
  async ask(question, show, fail = () => {}) {
    this.stop();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    for (const output of this.#outputs) output.setAttribute("aria-busy", true);
    let answer;
    try {
      const headers = { "Content-Type": "application/json" };
      const body = JSON.stringify(question);
      answer = await (await fetch(this.#path, { method: "POST", headers, body, signal })).json();
    } catch {
      answer = { error: "The server does not answer. Is pokerhands serve still running?" };
    }
    if (signal.aborted) return;
    this.outdate(Boolean(answer.error));
    if (!answer.error) return keepingFocusInSight(() => show(answer));
    notify(answer.error, true);
    fail();
  }
}
