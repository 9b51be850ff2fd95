/** A puzzle's rules, and why some cannot be used. */

import { count } from "./common.js";

/** @typedef {Pick<Rust.BoardView, "rows" | "columns" | "states" | "press">} Pressing */

/** @type {(pattern: Rust.Pattern, board: Pressing) => string} the other tiles that a press reaches */
function others(pattern, { rows, columns }) {
  if (pattern === "plus" && rows === 1) return "the tiles on each side";
  if (pattern === "plus" && columns === 1) return "the tiles above and below";
  return {
    plus: "the tiles above, below and beside",
    diagonal: "the tiles at its corners",
    knight: "the tiles a knight’s move away",
    square: "the eight tiles around",
    lines: "the rest of its row and column",
  }[pattern];
}

/** @type {(verb: string, board: Pressing) => string} */
function reach(verb, board) {
  const { press } = board;
  if (press.type === "merlin") {
    return `A corner ${verb} its block of four, an edge its side, and the centre a plus.`;
  }
  if (press.type === "links") {
    return `Each press ${verb} its own set of tiles, which “Read the neighbours” names.`;
  }
  const around = others(press.pattern, board);
  const wraps = press.wrap && press.pattern !== "lines" ? ", wrapping round the edges" : "";
  return press.includeSelf
    ? `A press ${verb} its tile and ${around}${wraps}.`
    : `A press ${verb} ${around}${wraps}, but not its own tile.`;
}

export const ruleWords = {
  /** @param {Pick<Rust.BoardView, "goal" | "states">} board */
  goal({ goal, states }) {
    if (goal === "off") return states > 2 ? "Bring every tile to 0." : "Turn every light off.";
    if (goal === "on") {
      return states > 2 ? `Bring every tile to ${states - 1}.` : "Turn every light on.";
    }
    return goal === "same" ? "Make every tile the same." : "Match the goal picture.";
  },
  /** @param {Pressing} board */
  press: (board) =>
    board.states > 2
      ? `${reach("adds 1 to", board)} After ${board.states - 1} comes 0.`
      : reach("flips", board),
  goalPicture: "Goal",

  /** @param {Rust.RowsError} error */
  rowsError(error) {
    switch (error.code) {
      case "row-count":
        return `It has ${count(error.found, "row")}, but the board has ${error.expected}.`;
      case "row-length":
        return `Row ${error.row} has ${count(error.found, "cell")}, but should have ${error.expected}.`;
      case "bad-state":
        return `Row ${error.row}, column ${error.column} holds “${error.found}”, but the states are 0 to ${error.highest}.`;
      case "state-in-hole":
        return `Row ${error.row}, column ${error.column} is a hole, but holds “${error.found}”.`;
    }
  },

  /**
   * @param {Rust.RulesError} error
   * @returns {string}
   */
  rulesError(error) {
    switch (error.code) {
      case "no-cells":
        return "A board needs at least one tile that is not a hole.";
      case "too-large":
        return `A board of ${error.rows} by ${error.columns} is too large: the limit is ${count(error.limit, "cell")}.`;
      case "bad-states":
        return `Tiles can have 2 to 6 states, not ${error.states}.`;
      case "hole-outside":
        return `Cell ${error.cell} is marked as a hole, but the cells are 1 to ${error.cells}.`;
      case "link-outside":
        return `The links name cell ${error.cell}, but the cells are 1 to ${error.cells}.`;
      case "link-at-hole":
        return `The links name cell ${error.cell}, which is a hole.`;
      case "bad-goal":
        return `The goal does not fit the board. ${ruleWords.rowsError(error.cause)}`;
    }
  },

  /** @param {Rust.Unplayable} error */
  unplayable(error) {
    switch (error.code) {
      case "too-large":
        return `Boards in the app go up to ${error.limit} by ${error.limit}.`;
      case "unsolvable":
        return "No presses can clear that board.";
      case "already-cleared":
        return "That board is at its goal already, so there is nothing to play.";
    }
  },
};
