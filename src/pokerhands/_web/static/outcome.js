// What the table's answers look like.

import { drawCards } from "./cards.js";
import { bar, element, panel, percent, sentence, table } from "./dom.js";

export function drawShare(equity, at) {
  const details = [`wins ${percent(equity.wins[at])}`, `ties ${percent(equity.ties[at])}`];
  if (equity.low_shares.some(Boolean)) {
    details.push(
      `high ${percent(equity.high_shares[at])}`,
      `low ${percent(equity.low_shares[at])}`,
    );
  }
  const error = equity.exact ? "exact" : `±${percent(equity.errors[at], 3)}`;
  return [
    element("strong.share", {}, percent(equity.shares[at])),
    element("span.tag", {}, error),
    element("span.note", {}, details.join(" · ")),
    bar(equity.shares[at]),
  ];
}

export function drawPayout({ payouts }, bets, at) {
  const money = (amount, signDisplay) =>
    amount.toLocaleString("en", {
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
      signDisplay,
    });
  const net = money(payouts[at] - bets[at], "exceptZero");
  return element(
    "span.payout",
    {},
    "Expects to take ",
    element("b", {}, money(payouts[at])),
    `, net ${net}`,
  );
}

export function methodOf({ exact, samples, payouts }) {
  const pot = payouts ? " Equity is in the main pot." : "";
  if (exact) return `Exact: every deal is counted.${pot}`;
  return `Sampled: ${samples.toLocaleString("en")} deals. ± is one standard error.${pot}`;
}

export function drawBestHands({ showdown, potsWon, allMayWin = true }, at) {
  const { hands, winners, low_winners } = showdown;
  const line = (hand, seats, half) =>
    element(
      "div.best",
      {},
      drawCards(hand.cards),
      element("span", {}, hand.description),
      allMayWin &&
        seats.includes(at) &&
        element("span.tag.won", {}, `${seats[1] ? "splits" : "wins"} ${half}`),
    );
  const { low } = hands[at];
  return [
    line(hands[at], winners, low_winners.length ? "the high" : ""),
    low && line(low, low_winners, "the low"),
    potsWon?.[at].map((words) => element("span.tag.won", {}, words)),
  ];
}

export function drawOutcome({ hint, verdicts, accounts, amounts, names }) {
  return [
    hint && element("p.note", {}, hint),
    verdicts &&
      panel(
        "Showdown",
        verdicts.map((line) => element("p.verdict", {}, line)),
      ),
    accounts && drawPots(accounts, amounts, names),
  ];
}

function drawPots(accounts, amounts, names) {
  const rows = names.map((name, seat) => [name, ...amounts[seat]]);
  const paragraphs = accounts.map((text) => {
    const [title, ...lines] = text.split("\n");
    return element("div", {}, lines.length ? element("b", {}, title) : title, lines.map(sentence));
  });
  return panel("Pots", paragraphs, table(["Player", "Put in", "Takes", "Net"], rows));
}

export const drawOuts = (parts) =>
  panel(
    "Outs",
    parts.map(([words, cards]) => [sentence(words), cards.length && drawCards(cards)]),
  );
