/** What is seen of a cube from one side. It rolls as a real one does, so a face may lie any way up. */

import { faceCells, placeOnFace, sideOf } from "./reading.js";

/**
 * @typedef {object} Facing
 * @property {Rust.Face} face the one in view
 * @property {number} spin by how many quarter turns clockwise it lies, against the net
 */

/**
 * A tile in view, placed from the middle of the face.
 *
 * @typedef {object} Seen
 * @property {number} x
 * @property {number} y
 * @property {number} spin that of its own face
 * @property {number} [edge] for a tile of another face, the heading in which that face lies
 */

/** Up, right, down and left: a heading is an index into these. */
export const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @type {(cube: Rust.BoardView, spin: number, cell: number, heading: number) => number} */
export const stepOnScreen = ({ layout }, spin, cell, heading) =>
  layout.arrows[cell][(heading - spin + 4) % 4] ?? cell;

/**
 * A face, and the nearest row of each of its four neighbours.
 *
 * @param {Rust.BoardView} cube
 * @param {Facing} facing
 */
export function tilesInView(cube, { face, spin }) {
  const { arrows, faces } = cube.layout;
  const middle = (sideOf(cube) - 1) / 2;
  /** @type {Map<number, Seen>} */
  const seen = new Map();
  for (const cell of faceCells(cube, face)) {
    const { row, column } = placeOnFace(cube, cell);
    let [x, y] = [column - middle, row - middle];
    for (let turn = 0; turn < spin; turn++) [x, y] = [-y, x];
    seen.set(cell, { x, y, spin });
    for (const [edge, [across, down]] of WAYS.entries()) {
      const next = stepOnScreen(cube, spin, cell, edge);
      if (faces[next] === face) continue;
      // On screen, the way back must be the opposite of the way there.
      const back = arrows[next].indexOf(cell);
      seen.set(next, { x: x + across, y: y + down, spin: (edge + 6 - back) % 4, edge });
    }
  }
  return seen;
}
