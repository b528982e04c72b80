// A whole exercise: the reading, the working and the answer of each part.

import { drawBlock } from "./blocks.js";
import { copyAndPrint } from "./copying.js";
import { button, byId, element, fill, reveal } from "./dom.js";
import { textField, write } from "./fields.js";
import { Line } from "./server.js";

const EXAMPLES = {
  "two draws":
    "Two cards are drawn without replacement. Find the probability that\n(a) both are kings,\n(b) at least one is a heart.",
  "with replacement":
    "Two cards are drawn with replacement. What is the probability that the first is a king and the second is a heart?",
  "a poker hand": "How many five-card hands contain exactly two aces?",
  bridge:
    "A deck is dealt to four players, 13 cards each. What is the probability that each player has one ace?",
  "a bet":
    "One card is drawn. You win $5 if it is a face card. Otherwise you lose $2. Find the expected gain.",
};

const form = byId("counting");
const solution = byId("solution");
const line = new Line("solve", solution, byId("marked"));
let solved; // the text that the solution is for
let isFollowing = false; // whether the solution is to be brought into sight when it comes

const attributes = { rows: 4, placeholder: "Paste it whole, with its parts, as the book has it" };
fill(byId("exercise-field"), textField(form, "exercise", "Exercise", attributes, "textarea"));
fill(
  byId("exercises"),
  Object.entries(EXAMPLES).map(([name, exercise]) =>
    button("example", { onclick: () => write(form, { exercise }) }, name),
  ),
);
solution.after(copyAndPrint(solution));

export function open(isLink) {
  isFollowing = isLink;
}

export function stop() {
  line.stop();
  solved = undefined;
}

/** `onAnswer` shows the mistakes, which it shares with the rest of the form. */
export function refresh(onAnswer) {
  const exercise = form.elements.exercise.value;
  if (exercise === solved && line.isCurrent) return;
  function show(answer) {
    solved = exercise;
    fill(byId("marked"), answer.marked.map(drawPiece));
    fill(solution, answer.answers.map(drawAnswer));
    if (isFollowing && solution.getBoundingClientRect().top > 0.8 * innerHeight) reveal(solution);
    isFollowing = false;
    onAnswer(answer);
  }
  if (exercise.trim()) return line.ask({ exercise }, show);
  line.outdate(false);
  isFollowing = false;
  show({ marked: [], answers: [] });
}

const drawPiece = ([text, isUnread]) => (isUnread ? element("mark", {}, text) : text);

function drawAnswer({ part, reading, blocks, gap }) {
  if (gap) return element("p.gap", {}, gap);
  const title = part ? `Part (${part}), read as` : "Read as";
  return element(
    "article.stack",
    {},
    element("h3", {}, element("span.note", {}, `${title}: `), reading),
    blocks.map(drawBlock),
  );
}
