/** The form that chooses rules, and the Free play screen round it. */

import { count, sentences } from "./common.js";
import { ruleWords } from "./rules.js";

/** @type {Record<Rust.Misfit, string>} */
const MISFITS = {
  "links-dropped": "The links were made for another size, so they are dropped.",
  "links-wrong": "The links do not fit this board. You will be asked to correct them.",
  "holes-dropped": "Holes that are not part of this board are dropped.",
  "goal-dropped": "The goal picture is dropped.",
  "goal-resized": "The goal picture is cut down or filled out to the new size.",
};

export const formWords = {
  presetsLabel: "Well-known rules",
  /** @type {Record<Rust.Preset, string>} */
  presets: {
    classic: "Classic",
    mini: "Mini",
    "three-states": "Three states",
    "6x6": "6×6",
    knight: "Knight",
    merlin: "Merlin",
    "ring-of-eight": "Ring of eight",
    "four-dials": "Four dials",
  },
  /** @param {Rust.Setup} setup */
  size: ({ rows, columns, states, holes }) =>
    [
      `${rows} by ${columns}`,
      ...(states > 2 ? [`${states} states`] : []),
      ...(holes.length > 0 ? [count(holes.length, "hole")] : []),
    ].join(", "),
  /** @param {Rust.RulesView} rules */
  rule: ({ setup, press }) =>
    sentences(ruleWords.goal(setup), ruleWords.press({ ...setup, press })),
  /** @param {Rust.Misfit[]} misfits */
  misfits: (misfits) => sentences(...misfits.map((misfit) => MISFITS[misfit])),

  more: "Size and pattern",
  rows: "Rows",
  columns: "Columns",
  states: "States",
  pattern: "Pattern",
  /** @type {Record<Rust.Pattern | "links", string>} */
  patterns: {
    plus: "Plus",
    diagonal: "Diagonal",
    knight: "Knight",
    square: "Square",
    lines: "Lines",
    links: "Links",
  },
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
  links: "Links",
  linksWanted: "Type the links below to say what each press changes.",
  /** @param {Rust.Setup} setup */
  linksHelp: ({ rows, columns }) =>
    `Cells count from 1 to ${rows * columns} in reading order. Write a line for each cell that can be pressed: “2: 1, 2, 3” says that pressing cell 2 changes cells 1, 2 and 3.`,

  /** @type {(cells: number, setup: Rust.Setup) => string} */
  linksFit: (cells, { rows, columns }) =>
    `The links stop at cell ${cells}, but the board has ${count(rows * columns, "place")}.`,
  /** @param {Rust.RepeatedLink} link */
  repeated: ({ from, cell }) =>
    `The link of cell ${from} names cell ${cell} again, but it counts only once.`,
  /** @param {Rust.BoardSize} size */
  makeSize: ({ rows, columns }) => `Make it ${rows} by ${columns}`,

  /** @param {Rust.LinksError} error */
  linksError(error) {
    switch (error.code) {
      case "no-links":
        return "There are no links yet. Type some, or choose another pattern.";
      case "bad-link":
        return `The link “${error.entry}” needs one colon, between a cell and the cells that it changes.`;
      case "bad-cell":
        return `In the link “${error.entry}”, “${error.found}” is not the number of a cell.`;
      case "repeated-cell":
        return `Cell ${error.cell} has two lists of links. Join them into one.`;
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
      case "rules":
        return ruleWords.rulesError(fault.error);
      case "links":
        return formWords.linksError(fault.error);
    }
  },
};

export const freePlayWords = {
  start: "Start from",
  /** @type {(goal: Rust.Goal) => Record<Rust.Start, string>} */
  starts: (goal) => ({
    random: "Random",
    "all-lit": goal === "on" ? "All dark" : "All lit",
    sandbox: "Sandbox",
  }),
  /** @type {Record<Rust.Start, string>} */
  about: {
    random: "A board that can always be cleared.",
    "all-lit": "The same board every time. Under some rules it cannot be cleared.",
    sandbox: "A dark board to try presses on. It never ends.",
  },
  play: "Play",
};
