/** Tiles, and boards read aloud. Rows and columns arrive counted from 0. */

import { capitalised, count } from "./common.js";

/** @typedef {{ row: number, column: number }} Place */

/** @param {number[]} indices */
const numbers = (indices) => indices.map((index) => index + 1).join(", ");

/** In words, so that a count is never heard as part of a column's number. */
const TIMES = ["never", "once", "twice", "three times", "four times", "five times"];

export const boardWords = {
  role: "board",
  /** @type {(rows: number, columns: number) => string} */
  size: (rows, columns) => `${rows} by ${columns}`,
  /** @param {Place} place */
  place: ({ row, column }) => `row ${row + 1}, column ${column + 1}`,
  /** @type {(state: number | null, states: number) => string} */
  state(state, states) {
    if (state === null) return "hole";
    if (states > 2) return `state ${state}`;
    return state > 0 ? "on" : "off";
  },
  /** @param {string} state */
  goal: (state) => `goal ${state}`,
  /** @type {(word: string, times: number) => string} */
  mark: (word, times) => (times > 1 ? `${word} ${TIMES[times]}` : word),
  marks: { hint: "hint", press: "press", coach: "press next", next: "next", plan: "marked" },
  selected: "Selected. Tap again to confirm.",
  edges: { up: "Top edge.", down: "Bottom edge.", left: "Left edge.", right: "Right edge." },
  /** @type {Record<string, string>} by the step in rows and in columns */
  directions: { "-1,0": "above", "1,0": "below", "0,-1": "left", "0,1": "right" },

  /** @param {Pick<Rust.BoardView, "goal" | "remaining">} board */
  remaining: ({ goal, remaining }) => `${remaining} ${goal === "off" ? "lit" : "to go"}.`,

  /** @param {number} index */
  row: (index) => `Row ${index + 1}`,
  /** @param {number} index */
  column: (index) => `Column ${index + 1}`,
  /**
   * One row or column of a two-state board, in whichever form is shorter.
   *
   * @param {number[]} lit
   * @param {number[]} dark
   */
  lights(lit, dark) {
    if (lit.length === 0) return "dark";
    if (dark.length === 0) return "all";
    return dark.length + 2 < lit.length ? `all but ${numbers(dark)}` : numbers(lit);
  },
  /** @param {number[]} holes */
  holes: (holes) => `${holes.length === 1 ? "hole" : "holes"} at ${numbers(holes)}`,
  /** @param {(number | null)[]} states */
  states: (states) => `states ${states.map((state) => state ?? "hole").join(", ")}`,
  /** @param {number[]} counts how often each place in a line is marked */
  marked: (counts) =>
    counts
      .flatMap((times, at) => (times > 0 ? boardWords.mark(`${at + 1}`, times) : []))
      .join(", "),
  /** @type {(heading: string, content: string) => string} */
  line: (heading, content) => `${capitalised(heading)}: ${content}.`,
  none: "none",
  /** @param {string} place */
  around: (place) => `Around ${place}`,
  noNeighbours: "no neighbours",

  readAloud: "Read aloud",
  /** Each is a word of its command's name, so that voice control finds what is on show. */
  shortNames: {
    "read-board": "Board",
    "read-row": "Row",
    "read-column": "Column",
    "read-neighbours": "Neighbours",
    status: "Status",
    "previous-lit": "Previous",
    "next-lit": "Next",
    repeat: "Repeat",
    "go-to": "Go to",
  },
  goToLabel: "Row and column",
  goToExample: "2 3",
  goToUnclear: "Type a row and a column, such as 2 3.",
  /** @type {(rows: number, columns: number) => string} */
  goToOutside: (rows, columns) =>
    `This board has ${count(rows, "row")} and ${count(columns, "column")}.`,
  over: "This board is over.",
  noneLit: "No tile is lit.",
  nothingToRepeat: "Nothing has been said yet.",
};
