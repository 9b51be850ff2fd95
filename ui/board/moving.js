/** Where a key or a typed place leads on a board. */

import { placeOf } from "./reading.js";

/** @typedef {import("./reading.js").Lights} Lights */
/** @typedef {"up" | "down" | "left" | "right"} Edge */

/** @type {Record<string, Edge>} */
export const MOVE_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "left",
  End: "right",
};

/**
 * The cell that one of `MOVE_KEYS` leads to, which at an edge is the same one.
 *
 * @param {Lights} lights
 * @param {number} cell
 * @param {string} key
 * @param {boolean} withControl
 */
export function cellAfterKey(lights, cell, key, withControl) {
  const { rows, columns } = lights;
  const { row, column } = placeOf(lights, cell);
  switch (key) {
    case "ArrowUp":
      return row > 0 ? cell - columns : cell;
    case "ArrowDown":
      return row < rows - 1 ? cell + columns : cell;
    case "ArrowLeft":
      return column > 0 ? cell - 1 : cell;
    case "ArrowRight":
      return column < columns - 1 ? cell + 1 : cell;
    case "Home":
      return withControl ? 0 : row * columns;
    default:
      return (withControl ? rows : row + 1) * columns - 1;
  }
}

/**
 * The nearest lit cell after or before `from` in reading order, going round at the ends.
 *
 * @param {Lights} lights
 * @param {number} from
 * @param {1 | -1} step
 */
export function nearestLit({ cells }, from, step) {
  const order = cells.map((_, index) => (from + (index + 1) * step + cells.length) % cells.length);
  return order.find((cell) => cells[cell]);
}

/**
 * Reads "2 3", "2,3", "r2c3", "row 2 column 3" or "23".
 *
 * @param {string} text
 */
export function parsePlace(text) {
  const typed = text.normalize("NFKC").trim();
  const [, row, column] =
    typed.match(/^(?:r|row)?\s*(\d+)(?:[\s,;.:x×/-]+|[\s,]*(?:c|col|column)\s*)(\d+)\.?$/i) ??
    typed.match(/^(\d)(\d)$/) ??
    [];
  return row ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined;
}
