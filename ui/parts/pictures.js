/** Small pictures for teaching: one row of lights, and a set of presses. */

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
