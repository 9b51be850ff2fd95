/**
 * A way through every lesson, step by step. A pair is a tile's row and column, counted from 1, and
 * a string is a button's name. Where the board is dealt, a function of it gives the moves.
 */

import { shortestSolution } from "./tiles.js";

/** @param {string} text "11 25" for row 1, column 1 and then row 2, column 5 */
const tiles = (text) => text.split(" ").map((place) => [...place].map(Number));

/** @param {number} column */
const tryColumn = (column) => [[1, column], "Chase"];

export const LESSONS = [
  {
    title: "What a press does",
    steps: [tiles("33"), tiles("13"), tiles("55"), tiles("11 25 43"), tiles("32 34")],
  },
  {
    title: "Twice is nothing",
    steps: [tiles("22 22"), tiles("12 23 32"), tiles("32 12 23"), tiles("11 13 33")],
  },
  {
    title: "Chase the lights",
    steps: [tiles("22 23"), tiles("22 31 32 33 43 44"), tiles("22 32 33"), tiles("12 21 22 23")],
  },
  {
    title: "Three by three",
    steps: [tiles("11 12 23 31 33"), tiles("13 22 23 31 33"), tiles("21 23 32 11 13 21 23")],
  },
  {
    title: "The last row",
    steps: [
      tiles("11 21 22 31 33 42 43 44 55"),
      [2, 3, 4, 5].flatMap(tryColumn),
      [...tiles("14 15"), "Chase"],
      [...tiles("11 14"), "Chase"],
      ["Chase", ...tryColumn(4)],
    ],
  },
  {
    title: "Quiet patterns",
    steps: [
      tiles("11 13 15 21 23 25 41 43 45 51 53 55"),
      [...tiles("12 13 14"), "Chase"],
      ["Solution 1", "Solution 2"],
      tiles("13 15 22 31 44 51 53"),
    ],
  },
  {
    title: "Reach par",
    steps: [
      ["Plan", ...tiles("21 23 24 33 35 41 53")],
      tiles("15 24 25 33 35 42 43 44 51"),
      ["Quiet patterns", "6 presses", "Play plan"],
      (board) => [...shortestSolution(board), "Play plan"],
    ],
  },
  {
    title: "Impossible boards",
    steps: [["Chase"], ["Yes", "No"], tiles("11 22 33"), ["Even"], ["Yes"], tiles("11 23")],
  },
  {
    title: "The algebra",
    steps: [
      tiles("21 23"),
      tiles("11 12 13 22"),
      tiles("12 21"),
      Array(11).fill("Eliminate"),
      tiles("11 23 32"),
      ["22", "23"],
      tiles("22 24 33 42 44"),
      ["20", "15"],
    ],
  },
];

/** The moves of a step, given its board as `boardOf` reads it. */
export const movesOf = (step, board) => (typeof step === "function" ? step(board) : step);

/** The name of the button that leads on from a step. Both are counted from 0. */
export function wayOn(lesson, step) {
  if (step + 1 < LESSONS[lesson].steps.length) return "Next";
  return lesson + 1 < LESSONS.length ? "Next lesson" : "Finish";
}
