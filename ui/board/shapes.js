/** Gives a board's tiles their shape: hexagons, a ring, lights with switches, or a cube. */

import { createCube } from "./cube.js";
import { placeTiles, setNumbers, styled } from "./placing.js";
import { createSwitches } from "./switches.js";

/**
 * What a board lends to its shape.
 *
 * @typedef {object} Parts
 * @property {HTMLElement} room
 * @property {HTMLElement} casing
 * @property {HTMLElement} grid
 * @property {HTMLElement[]} tiles
 * @property {HTMLElement[]} numbers what holds those of the rows, and those of the columns
 */

/**
 * What a board that is no plain grid adds to its tiles.
 *
 * @typedef {object} Shape
 * @property {(view: Rust.BoardView, marks: import("./reading.js").Marks[], chosen: number) => void} draw
 * @property {(cell: number) => string} [turnTo] brings a tile into view, and says how it now lies
 * @property {import("./moving.js").Step} [step]
 * @property {() => void} [remove]
 */

/** @typedef {typeof createShape} CreateShape */

/** A board wider or taller than this many tiles cannot have them at 44 px on the narrowest phone. */
const ROOMY_EXTENT = 6.15;

/** How far inside a ring its numbers stand, in tiles. */
const RING_INSET = 0.68;

/**
 * @param {Rust.BoardView} view
 * @param {Parts} parts
 */
function createFlat(view, { room, casing, tiles, numbers }) {
  const { width, height, spots } = placeTiles(casing, tiles, view);
  room.classList.toggle("dense", Math.max(width, height) > ROOMY_EXTENT);
  const [rows, columns] = numbers.map((box) => [...box.querySelectorAll("span")]);
  for (const [row, number] of rows.entries()) setNumbers(number, spots[row * view.columns] ?? {});
  for (const [column, number] of columns.entries()) {
    const { x = 0, y = 0 } = spots[column] ?? {};
    if (view.layout.shape === "ring") {
      const angle = (2 * Math.PI * column) / view.columns;
      setNumbers(number, {
        x: x - RING_INSET * Math.sin(angle),
        y: y + RING_INSET * Math.cos(angle),
      });
    } else {
      setNumbers(number, { x });
    }
  }
  return { draw: createSwitches(tiles) };
}

/**
 * @param {import("./cube.js").Services} app
 * @param {Rust.BoardView} view
 * @param {Parts & import("./cube.js").Cursor} parts
 * @returns {Shape}
 */
const createShape = (app, view, parts) =>
  view.layout.shape === "cube" ? createCube(app, view, parts) : createFlat(view, parts);

export const loadShapes = () => styled.then(() => createShape);
