// Questions to the server, which knows all the poker.

import { byId } from "./dom.js";

export const { games, players: mostPlayers } = await (await fetch("page/games")).json();

/** One line of questions. Each stops the one before, so a late answer never replaces a newer. */
export class Line {
  #path;
  #output;
  #latest;

  /** `output` is marked busy until the answer comes. */
  constructor(path, output) {
    this.#path = `page/${path}`;
    this.#output = output;
  }

  stop() {
    this.#latest?.abort();
    this.#output.removeAttribute("aria-busy");
  }

  /** `show` gets the answer, or an empty one if there is none. */
  async ask(question, show) {
    this.stop();
    const { signal } = (this.#latest = new AbortController());
    this.#output.setAttribute("aria-busy", true);
    let answer;
    try {
      const headers = { "Content-Type": "application/json" };
      const body = JSON.stringify(question);
      answer = await (await fetch(this.#path, { method: "POST", headers, body, signal })).json();
    } catch {
      answer = { error: "The server does not answer. Is pokerhands serve still running?" };
    }
    if (signal.aborted) return;
    this.#output.removeAttribute("aria-busy");
    if (answer.error) byId("notice").textContent = answer.error;
    show({ mistakes: {}, ...answer });
  }
}
