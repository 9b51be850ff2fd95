/** Learn: the list of lessons, and what every lesson says. Numbers arrive counted from 0. */

import { capitalised, count, list, presses, sentences } from "./common.js";
import { playWords } from "./play.js";

/** @param {number[]} indices "1, 2 and 5" */
export const numerals = (indices) => list(indices.map((at) => `${at + 1}`));

/** @type {(noun: string, indices: number[]) => string} "columns 1 and 5" */
export const numbered = (noun, indices) =>
  `${noun}${indices.length === 1 ? "" : "s"} ${numerals(indices)}`;

/** @param {number[]} indices */
export const columns = (indices) => numbered("column", indices);

/** @param {number} value */
export const parity = (value) => (value % 2 === 0 ? "even" : "odd");

/** @param {number} index */
export const unknown = (index) => `x${index + 1}`;

/** @param {string} text kept on one line */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** @param {Rust.Equation} equation */
export const equation = ({ unknowns, value }) =>
  unbroken(`${unknowns.map(unknown).join(" + ")} = ${value}`);

/** @param {number[]} lights how many the first two quiet patterns cover */
export const coverage = ([first, second]) =>
  `Pattern 1 covers ${count(first, "light")}, ${parity(first)}; pattern 2 covers ${second}, ${parity(second)}.`;

/** In the order of their numbers, which is not that of the course. */
const LESSONS = [
  { title: "What a press does", about: "Three shapes, and how to spot them" },
  { title: "Twice is nothing", about: "Why order never matters" },
  { title: "Chase the lights", about: "Put out a board row by row" },
  { title: "The last row", about: "Build the table that finishes the job" },
  { title: "Quiet patterns", about: "Four solutions, and the shortest of them" },
  { title: "Impossible boards", about: "Tell them by counting" },
  { title: "The algebra", about: "Why all of this works" },
  { title: "Reach par", about: "Plan in pencil, and earn three stars" },
  { title: "Three by three", about: "One rule for every Warm-up" },
];

const PLAN_FIRST = "Turn Plan on first, so that a tile is marked and not pressed.";

export const learnWords = {
  intro:
    "No more guessing. Learn to clear every board, then to do it at par, and last of all why it works.",
  /** @type {(finished: number, all: number) => string} */
  summary: (finished, all) => `${finished} of ${all} lessons finished`,
  /** @param {Rust.LessonView} lesson */
  begin: ({ place, passed }) => (passed > 0 ? `Continue lesson ${place}` : `Start lesson ${place}`),
  /** @param {number} number counted from 1 */
  title: (number) => LESSONS[number - 1].title,
  /** @param {Rust.LessonView} lesson */
  detail({ number, steps, passed }) {
    const progress =
      passed > 0 ? `${passed} of ${steps} steps done.` : `${unbroken(count(steps, "step"))}.`;
    return sentences(`${LESSONS[number - 1].about}.`, passed === steps ? "Finished." : progress);
  },

  /** @param {Rust.LessonView} lesson */
  lesson: ({ number, place }) => `Lesson ${place}, ${LESSONS[number - 1].title}.`,
  /** @type {(number: number, steps: number) => string} */
  step: (number, steps) => `Step ${number} of ${steps}.`,
  stepDone: "Done.",
  lessonDone: "Lesson finished!",
  next: "Next",
  nextLesson: "Next lesson",
  finish: "Finish",
  chase: "Chase",
  eliminate: "Eliminate",
  answers: "Answers",
  answersFollow: "The answers come after the board.",
  statusReadsFigure: "Status, Alt+S, repeats the task and reads the figure that goes with it.",
  /** @type {(choice: Rust.Choice, index: number) => string} */
  choice: (choice, index) =>
    Array.isArray(choice) ? `Solution ${index + 1}` : capitalised(`${choice}`),
  /** @param {number} cell */
  tile: (cell) => `tile ${cell + 1}`,
  /** @type {(index: number, content: Rust.Equation) => string} */
  equation: (index, content) => `equation ${index + 1}: ${equation(content)}`,
  equations: "The equations",
  /** @param {number} index */
  pattern: (index) => `Pattern ${index + 1}`,
  patterns: "The quiet patterns",

  table: "The chase table",
  tableKey: "Last row, and what to press",
  /** @param {Rust.TableLine} line */
  tableLine: ({ lastRow, firstRows }) =>
    `Last row ${numerals(lastRow)}: press ${numerals(firstRows[0])}.`,

  reset: "The board is back at its start.",
  hinted: "Press the marked tile.",
  hintedMark: "Choose this tile next.",
  /** @type {(made: number, par: number) => string} */
  overPar: (made, par) => `That took ${presses(made)}, and par is ${par}. It is back in pencil.`,
  /** @type {Record<Rust.LessonRefusal, string>} */
  refusals: {
    "step-is-done": "This step is done. Go on, or choose Reset to do it again.",
    "step-not-done": "Finish this step first.",
    "first-step": "This is the first step.",
    "last-step": "This is the last step.",
    "answer-instead": "This step is a question. Choose an answer: a wrong one is explained.",
    "nothing-to-chase": "There is nothing to chase. Press a tile in row 1 first.",
    "nothing-to-reset": "No press has changed this board, so there is nothing to reset.",
    "nothing-planned": playWords.refusal({ code: "nothing-planned" }),
    "plan-first": PLAN_FIRST,
    "plan-unfinished": "This plan would leave lights on. Keep it in pencil for now.",
    "try-quiet-patterns": "Open Quiet patterns, and choose the one with the fewest presses.",
    "play-the-plan": "No plan is shorter. Choose Play plan.",
    "no-hints": "This board is all yours. The earlier steps have hints, if you want another look.",
    "not-here": "That is not part of this step.",
  },
  /** @param {number} flipped */
  wrongShape(flipped) {
    const where = { 3: "in a corner", 4: "on an edge", 5: "inside the board" }[flipped];
    return `That tile is ${where}, so it flips ${flipped}. Try another.`;
  },
  strayed: "That press does not help. Press it again to take it back.",
  /** @param {number} left */
  left: (left) => `${left} more to go.`,
  /** @param {string} place */
  nextRing: (place) => `Next: ${place}.`,
  /** @type {(row: number, lights: number[]) => string} */
  chasing: (row, lights) => `Row ${row + 1} is lit in ${columns(lights)}.`,
  /** @param {number} made */
  chased: (made) => `Chased in ${presses(made)}.`,
  wrongCure: "Row 1 was not right.",
  /** @param {number[]} lights */
  lastRow: (lights) =>
    lights.length > 0 ? `The last row is lit in ${columns(lights)}.` : "The board is dark.",
  /** @type {(column: number, lights: number[]) => string} */
  signature: (column, lights) => `The signature of column ${column + 1} is ${numerals(lights)}.`,
  /** @type {(pressed: number[], sum: number[]) => string} */
  sum(pressed, sum) {
    if (pressed.length === 0) return "Nothing is pressed in row 1 now.";
    const verb = pressed.length === 1 ? "gives" : "give";
    return `${capitalised(numbered("signature", pressed))} ${verb} ${sum.length > 0 ? columns(sum) : "nothing"}.`;
  },
  /** @type {Record<Rust.SumVerdict, string>} */
  verdicts: {
    differs: "No match yet.",
    matches: "That is it. Now chase.",
    known: "That is the pattern you know. Find another.",
  },
  /** @type {(pivot: number, other: number) => string} */
  swapped: (pivot, other) => `Swapped equations ${numerals([pivot, other])}.`,
  /** @type {(pivot: number, to: number[]) => string} */
  added: (pivot, to) => `Added equation ${pivot + 1} to ${numerals(to)}.`,
  /** @type {(index: number, content: Rust.Equation) => string} */
  now: (index, content) => `Now equation ${index + 1}: ${equation(content)}.`,
  /** @type {(need: Rust.Need, equations: Rust.Equations) => string} */
  need(need, equations) {
    const [name, pivot] = [unknown(need.unknown), need.unknown + 1];
    if (need.type === "add") {
      return `To cancel ${name}, add equation ${pivot}, ${equation(equations[need.unknown])}, to ${numerals(need.to)}.`;
    }
    const others = list(
      need.with.map((at) => `${at + 1}`),
      "disjunction",
    );
    return `Equation ${pivot} has no ${name}: swap it with ${others}.`;
  },
  /** @type {(why: Rust.Miss, inPencil: boolean) => string} */
  miss(why, inPencil) {
    switch (why.code) {
      case "unwanted":
        return "Not that one: press a tile with a ring.";
      case "repeated":
        return "You have done that one already.";
      case "same-start":
        return "You began there last time. Start with another ring.";
      case "cancelled":
        return why.times > 0
          ? `That tile was pressed ${why.times} times, so its presses cancel.`
          : "That tile is not in the list.";
      case "on-the-light":
        return inPencil ? "Mark below a light, never on it." : "Press below a light, never on it.";
      case "no-light-above":
        return "There is no light above that tile.";
      case "too-soon":
        return "Finish the higher row first.";
      case "first-row-first":
        return inPencil
          ? "There is nothing to chase. Mark a tile in row 1."
          : "There is nothing to chase. Press a tile in row 1.";
      case "plan-is-off":
        return PLAN_FIRST;
      case "still-impossible":
        return `Not that one. With it changed: ${coverage(why.covered)}`;
      case "is-pivot":
        return "Press the other equation.";
      case "earlier-pivot":
        return "That equation is keeping an earlier unknown.";
      case "lacks-unknown":
        return `That equation has no ${unknown(why.unknown)}.`;
    }
  },
};
