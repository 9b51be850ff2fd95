/** The form that chooses rules, and the Free play screen round it. */

import { capitalised, count, sentences } from "./common.js";
import { ruleWords } from "./rules.js";

/** @type {Record<Rust.Misfit, string>} */
const MISFITS = {
  "links-dropped": "The links were made for another size, so they are dropped.",
  "links-wrong": "The links do not fit this board. You will be asked to correct them.",
  "switches-dropped": "The switches were made for another size, so they are dropped.",
  "switches-wrong": "The switches do not fit this board. You will be asked to correct them.",
  "holes-dropped": "Holes that are not part of this board are dropped.",
  "goal-dropped": "The goal picture is dropped.",
  "goal-resized": "The goal picture is cut down or filled out to the new size.",
};

/** @param {Rust.BoardView} board the corners of a cube's net are no holes to a player */
export const holesOf = ({ cells, layout }) =>
  cells.filter((state, at) => state === null && (layout.shape !== "cube" || layout.faces[at]))
    .length;

/** @param {Rust.BoardView} board */
export const sizeOf = ({ rows, columns, layout }) =>
  layout.shape === "cube" ? `six faces of ${rows / 3} by ${rows / 3}` : `${rows} by ${columns}`;

export const formWords = {
  presetsLabel: "Well-known rules",
  /** @type {Record<Rust.NamedRules, string>} */
  presets: {
    classic: "Classic",
    mini: "Mini",
    "6x6": "6×6",
    knight: "Knight",
    merlin: "Merlin",
    "three-states": "Three states",
    "ring-of-eight": "Ring of eight",
    "four-dials": "Four dials",
    hexagons: "Hexagons",
    cube: "Cube",
    "line-switches": "Row and column switches",
    "lit-only": "Lit only",
    alternating: "Alternating",
  },
  /** @param {Rust.BoardView} board */
  size(board) {
    const [{ states, layout }, holes] = [board, holesOf(board)];
    return [
      capitalised(sizeOf(board)),
      ...(states > 2 ? [`${states} states`] : []),
      ...(holes > 0 ? [count(holes, "hole")] : []),
      ...(layout.switches.length > 0 ? [count(layout.switches.length, "switch", "switches")] : []),
    ].join(", ");
  },
  /** @param {Rust.BoardView} board */
  rule: (board) => sentences(ruleWords.goal(board), ruleWords.press(board)),
  /** @param {Rust.Misfit[]} misfits */
  misfits: (misfits) => sentences(...misfits.map((misfit) => MISFITS[misfit])),

  more: "Size and pattern",
  rows: "Rows",
  columns: "Columns",
  side: "Tiles along an edge",
  states: "States",
  pattern: "Pattern",
  /** @type {Record<Rust.Pattern | "line-switches" | "links" | "switches", string>} */
  patterns: {
    plus: "Plus",
    diagonal: "Diagonal",
    knight: "Knight",
    square: "Square",
    lines: "Lines",
    hex: "Hexagons",
    cube: "Cube",
    "line-switches": "Row and column switches",
    links: "Links",
    switches: "Switches",
  },
  allow: "Allowed presses",
  /** @type {Record<Rust.Allow, string>} */
  allows: { any: "Any tile", lit: "Lit tiles only", alternating: "Lit and dark by turns" },
  wrap: "Wrap round the edges",
  includeSelf: "A press changes its own tile",
  goal: "Goal",
  /** @type {(states: number) => Record<Rust.GoalKind, string>} */
  goals: (states) => ({
    off: states > 2 ? "All at 0" : "All off",
    on: states > 2 ? `All at ${states - 1}` : "All on",
    same: "All the same",
    picture: "A picture",
  }),
  /** @param {string} rows */
  goalPicture: (rows) => `Goal picture. ${rows}`,
  example: "One press",
  pictureHelp: "Tap the picture in at the next step, under Goal.",
  ownInSolver: "Links and switches of your own are made in the Solver, which can send them here.",
  wanted: {
    links: "Make the links below to say what each press changes.",
    switches: "Make the switches below to say what each one changes.",
  },
  tapIn: "Tap them in",
  toFreePlay: "Use in Free play",
  /** @type {Record<"links" | "switches", (places: number) => string>} */
  typingHelp: {
    links: (places) =>
      `Cells count from 1 to ${places} in reading order. Write a line for each cell that can be pressed: “2: 1, 2, 3” says that pressing cell 2 changes cells 1, 2 and 3.`,
    switches: (places) =>
      `Cells count from 1 to ${places} in reading order. Write a line for each switch: “1, 3” says that it changes cells 1 and 3.`,
  },
  stepHelp: "“3*2” adds 2 to cell 3.",
  /** @type {Record<"links" | "switches", (cells: number, places: number) => string>} */
  fit: {
    links: (cells, places) =>
      `The links stop at cell ${cells}, but the board has ${count(places, "place")}.`,
    switches: (cells, places) =>
      `The switches stop at cell ${cells}, but the board has ${count(places, "place")}.`,
  },
  /** @param {Rust.RepeatedLink} link */
  repeated: ({ from, isButton, cell }) =>
    isButton
      ? `Switch ${from} names cell ${cell} again, but it counts only once.`
      : `The link of cell ${from} names cell ${cell} again, but it counts only once.`,
  /** @param {Rust.BoardSize} size */
  makeSize: ({ rows, columns }) => `Make it ${rows} by ${columns}`,

  /** @param {Rust.LinksError} error */
  linksError(error) {
    switch (error.code) {
      case "no-links":
        return "There are no links yet. Tap some in, type them, or choose another pattern.";
      case "bad-link":
        return `The link “${error.entry}” needs one colon, between a cell and the cells that it changes.`;
      case "bad-cell":
        return `In the link “${error.entry}”, “${error.found}” is not the number of a cell.`;
      case "repeated-cell":
        return `Cell ${error.cell} has two lists of links. Join them into one.`;
      case "bad-step":
        return `In “${error.entry}”, “${error.found}” is not a step. Write a cell, a star and a number from 1 to 5, as in 2*2.`;
      case "no-buttons":
        return "There are no switches yet. Tap some in, type them, or choose another pattern.";
      case "bad-button":
        return `Switch ${error.button} has “${error.found}”, which is not the number of a cell.`;
      case "too-many-buttons":
        return "That is far more switches than the app has room for.";
    }
  },

  /**
   * @param {Rust.RulesFault} fault
   * @returns {string}
   */
  fault(fault) {
    switch (fault.code) {
      case "too-large":
        return `That board is ${fault.rows} by ${fault.columns}, but boards in the app go up to ${fault.limit} by ${fault.limit}. The command line, lights-out-cli, solves larger ones.`;
      case "too-long":
        return `That text is longer than the limit of ${count(fault.limit, "byte")}.`;
      case "too-many-switches":
        return `The app has room for ${count(fault.limit, "switch", "switches")}. The command line, lights-out-cli, takes more.`;
      case "rules":
        return ruleWords.rulesError(fault.error);
      case "links":
        return formWords.linksError(fault.error);
    }
  },
  /**
   * @param {Rust.RulesFault} fault
   * @returns {string}
   */
  unchanged: (fault) => sentences(formWords.fault(fault), "Nothing was changed."),
};

export const freePlayWords = {
  start: "Start from",
  /** @type {(goal: Rust.Goal) => Record<Rust.Start, string>} */
  starts: (goal) => ({
    random: "Random",
    "all-lit": goal === "on" ? "All dark" : "All lit",
    sandbox: "Sandbox",
  }),
  /** @type {(board: Rust.BoardView) => Record<Rust.Start, string>} */
  about: ({ allow }) => ({
    random: "A board that can always be cleared.",
    "all-lit": "The same board every time. Under some rules it cannot be cleared.",
    sandbox:
      allow === "any"
        ? "A dark board to try presses on. It never ends."
        : "A lit board to try presses on. It never ends.",
  }),
  play: "Play",
};
