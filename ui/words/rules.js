/** A puzzle's rules, and why some cannot be used. */

import { count, sentences } from "./common.js";

/** @typedef {Pick<Rust.BoardView, "rows" | "columns" | "states" | "press"> & Partial<Rust.BoardView>} Pressing */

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
    hex: "the hexagons that touch it",
    cube: "the four tiles beside it, even round an edge",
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
  if (press.type === "buttons") return `Each switch ${verb} the lights that it shows.`;
  if (press.type === "lines") return `Each switch ${verb} its whole row or column.`;
  const around = others(press.pattern, board);
  const round = board.rows === 1 ? ", wrapping round the ring" : ", wrapping round the edges";
  const wraps = press.wrap && press.pattern !== "lines" ? round : "";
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
    sentences(
      reach(
        board.states === 2 ? "flips" : board.weights ? "adds 1 or more to" : "adds 1 to",
        board,
      ),
      board.states > 2 && `After ${board.states - 1} comes 0.`,
      board.allow === "lit" && "Only a lit tile can be pressed.",
      board.allow === "alternating" && "Press a lit tile, then a dark one, and so on.",
    ),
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
      case "odd-hex-wrap":
        return `Hexagons can wrap only with an even number of rows, not ${error.rows}.`;
      case "not-a-net":
        return `A board of ${error.rows} by ${error.columns} cannot fold into a cube, as one of 9 by 12 does.`;
      case "button-count":
        return `There can be 1 to ${error.limit} switches, not ${error.buttons}.`;
      case "button-outside":
        return `Switch ${error.button} names cell ${error.cell}, but the cells are 1 to ${error.cells}.`;
      case "button-at-hole":
        return `Switch ${error.button} names cell ${error.cell}, which is a hole.`;
      case "bad-step":
        return `Cell ${error.cell} cannot advance by ${error.by}: with ${error.states} states, a step is at least 1 and at most ${error.states - 1}.`;
      case "two-steps":
        return `One press advances cell ${error.cell} by two different steps. Name it once.`;
      case "order-with-buttons":
        return "Switches are neither lit nor dark, so with switches every press must be allowed.";
      case "order-with-states":
        return `Presses can be limited to lit or dark tiles only with 2 states, not ${error.states}.`;
      case "too-large-for-order":
        return `Where the order of presses matters, the limit is ${count(error.limit, "tile")}. This board has ${error.cells}.`;
      case "bad-goal":
        return `The goal does not fit the board. ${ruleWords.rowsError(error.cause)}`;
    }
  },

  /** @param {Rust.Unplayable} error */
  unplayable(error) {
    switch (error.code) {
      case "too-large":
        return `Boards in the app go up to ${error.limit} by ${error.limit}.`;
      case "too-many-switches":
        return `Boards in the app have up to ${error.limit} switches.`;
      case "unsolvable":
        return "That board cannot be cleared under these rules.";
      case "undecided":
        return "No allowed order was found that clears that board, though there may be one.";
      case "no-last-press":
        return "No allowed press can end at that goal. Choose another goal, or allow any tile.";
      case "already-cleared":
        return "That board is at its goal already, so there is nothing to play.";
    }
  },
};
