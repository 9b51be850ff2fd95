/** Tiles, and boards read aloud. Rows and columns arrive counted from 0. */

import { capitalised, count, list } from "./common.js";

/** @typedef {{ row: number, column: number }} Place */

/** @param {number[]} indices */
const numbers = (indices) => indices.map((index) => index + 1).join(", ");

/** In words, so that a count is never heard as part of a column's number. */
const TIMES = ["never", "once", "twice", "three times", "four times", "five times"];

/** @type {Record<Rust.Face, string>} */
const FACES = {
  top: "top",
  left: "left",
  front: "front",
  right: "right",
  back: "back",
  bottom: "bottom",
};

export const boardWords = {
  role: "board",
  /** What a tile is called where only switches can be pressed. */
  lightRole: "light",
  /** @type {(rows: number, columns: number) => string} */
  size: (rows, columns) => `${rows} by ${columns}`,
  /** @type {(rows: number, columns: number) => string} */
  hexSize: (rows, columns) => `${rows} by ${columns} hexagons`,
  /** @param {number} length */
  ringSize: (length) => `Ring of ${length}`,
  /** @param {number} side */
  cubeSize: (side) => `Cube, ${side} by ${side} on each face`,
  faces: FACES,
  /** @param {Rust.Face} face */
  face: (face) => `${capitalised(FACES[face])} face`,
  /** @type {(face: Rust.Face, place: Place) => string} */
  facePlace: (face, { row, column }) => `${FACES[face]} face, row ${row + 1}, column ${column + 1}`,
  /** @param {number} index */
  ringPlace: (index) => `tile ${index + 1}`,
  /** @param {Rust.SwitchName} name */
  switch: ({ type, number }) =>
    ({
      row: `row ${number + 1} switch`,
      column: `column ${number + 1} switch`,
      button: `switch ${number + 1}`,
    })[type],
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
  mark: (word, times) => (times > 1 ? `${word} ${TIMES[times] ?? `${times} times`}` : word),
  /** @type {(word: string, steps: number[]) => string} */
  markSteps: (word, steps) =>
    `${word} as ${steps.length > 1 ? "steps" : "step"} ${list(steps.map((step) => `${step + 1}`))}`,
  /** @param {string} word */
  inOrder: (word) => `${word} in order`,
  locked: "locked",
  wanted: { lit: "Next, a lit tile.", dark: "Next, a dark tile." },
  chosen: "chosen",
  /** @param {number} by */
  reached: (by) => (by > 1 ? `reached by ${by}` : "reached"),
  /** @type {(place: string, by: number) => string} */
  weighted: (place, by) => (by > 1 ? `${place} by ${by}` : place),
  /** @type {(places: string, by: number, states: number) => string} one thing that a press does */
  effect: (places, by, states) => (states > 2 ? `adds ${by} to ${places}` : `flips ${places}`),
  /** @param {string[]} effects */
  effects: (effects) => effects.join(", and ") || "changes nothing",
  /** @type {(name: string, effects: string) => string} */
  reachOf: (name, effects) => `${capitalised(name)} ${effects}.`,
  /** @param {number[]} indices of places on a board of one row */
  columns: (indices) => `${indices.length > 1 ? "columns" : "column"} ${numbers(indices)}`,
  /** @type {(place: string, switches: string[]) => string} */
  changedBy: (place, switches) =>
    `${capitalised(place)} is changed by ${switches.length > 0 ? list(switches) : "no switch"}.`,
  marks: {
    hint: "hint",
    clue: "clue",
    press: "press",
    coach: "press next",
    next: "next",
    plan: "marked",
  },
  selected: "Selected. Tap again to confirm.",
  edges: { up: "Top edge.", down: "Bottom edge.", left: "Left edge.", right: "Right edge." },
  /** @type {Record<string, string>} by the way down and the way across */
  directions: {
    "-1,0": "above",
    "1,0": "below",
    "0,-1": "left",
    "0,1": "right",
    "-1,-1": "above left",
    "-1,1": "above right",
    "1,-1": "below left",
    "1,1": "below right",
  },
  turnCube: "Turn the cube",
  /** By how many quarter turns clockwise a face has come to lie. */
  spins: ["", "Row 1 is on the right.", "Row 1 is at the bottom.", "Row 1 is on the left."],

  /** @param {Pick<Rust.BoardView, "goal" | "remaining">} board */
  remaining: ({ goal, remaining }) => `${remaining} ${goal === "off" ? "lit" : "to go"}.`,

  /** @param {number} index */
  row: (index) => `Row ${index + 1}`,
  /** @param {number} index */
  column: (index) => `Column ${index + 1}`,
  /** @type {(face: Rust.Face, index: number) => string} */
  faceRow: (face, index) => `${capitalised(FACES[face])} face, row ${index + 1}`,
  /** @type {(face: Rust.Face, index: number) => string} */
  faceColumn: (face, index) => `${capitalised(FACES[face])} face, column ${index + 1}`,
  /** @param {number} index */
  shortRow: (index) => `r${index + 1}`,
  /** @param {number} index */
  shortColumn: (index) => `c${index + 1}`,
  ring: "Ring",
  switches: { row: "Row switches", column: "Column switches", button: "Switches" },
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
  /** @param {number} by */
  step: (by) => `advances by ${by}`,
  /** @param {number} by */
  ownStep: (by) => `The tile itself advances by ${by}.`,
  /** @type {(heading: string, content: string) => string} one of several lines in a sentence */
  inLine: (heading, content) => `${heading.toLowerCase()}: ${content}`,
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
  goToFace: "Type a face, a row and a column, such as top 2 3.",
  /** @param {number} length */
  goToRing: (length) => `Type a tile’s number, from 1 to ${length}.`,
  goToButton: "Type a row and a column, such as 2 3, or a switch, such as s1.",
  goToLine: "Type a row and a column, such as 2 3, or a switch, such as r2 or c3.",
  noSuchSwitch: "This board has no such switch.",
  /** @param {number} side */
  goToOffFace: (side) => `Each face has ${count(side, "row")} and ${count(side, "column")}.`,
  /** @type {(rows: number, columns: number) => string} */
  goToOutside: (rows, columns) =>
    `This board has ${count(rows, "row")} and ${count(columns, "column")}.`,
  over: "This board is over.",
  noneLit: "No tile is lit.",
  nothingToRepeat: "Nothing has been said yet.",
};
