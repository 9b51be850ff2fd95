/** Small pictures: one row of lights, a set of presses, and a board as an emblem. */

import { boardPicture } from "../board/lamps.js";

/** @type {(rows: number, columns: number, lit: number[]) => import("../board/reading.js").Lights} */
const lightsAt = (rows, columns, lit) => ({
  rows,
  columns,
  states: 2,
  cells: Array.from({ length: rows * columns }, (_, cell) => Number(lit.includes(cell))),
});

/** @type {(side: number, columns: number[]) => HTMLElement} */
export const rowPicture = (side, columns) => boardPicture(lightsAt(1, side, columns));

/** @type {(side: number, cells: number[]) => HTMLElement} a set of presses, too small for rings */
export function pressesPicture(side, cells) {
  const picture = boardPicture(lightsAt(side, side, cells));
  picture.classList.add("of-presses");
  return picture;
}

/** @param {string} text rows of digits, as in "010/111/010" */
export function emblem(text) {
  const rows = text.split("/");
  const cells = [...rows.join("")].map(Number);
  return boardPicture({ rows: rows.length, columns: rows[0].length, states: 2, cells });
}
