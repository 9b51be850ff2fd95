/** Drawing lamps and their marks, and their animations. */

import { el, setAttributes } from "../app/dom.js";
import { placeOf } from "./reading.js";

/** @typedef {import("./reading.js").Lights} Lights */
/** @typedef {import("./reading.js").Marks} Marks */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const lamp = () => el("span", { class: "lamp" });

/**
 * @param {Element} tile holds one `lamp()`
 * @param {Lights} lights
 * @param {Marks[]} marks
 * @param {number} cell
 */
export function drawTile(tile, lights, marks, cell) {
  const state = lights.cells[cell];
  const here = marks.filter(({ counts }) => counts[cell] > 0);
  // There is room for one number, and a plan's comes before that of any other marks.
  const planned = here.filter(({ style }) => style === "plan");
  const times = Math.max(
    0,
    ...(planned.length > 0 ? planned : here).map(({ counts }) => counts[cell]),
  );
  // Where a tile can need several presses, a single one has its number too.
  const isCounted = times > 1 || (lights.states > 2 && here.some(({ exact }) => exact));
  setAttributes(tile, {
    "data-state": state === null ? "hole" : state ? "lit" : "dark",
    "data-marks": here.map(({ style }) => style).join(" ") || null,
    "data-times": isCounted ? times : null,
  });
  const digit = lights.states > 2 ? state : null;
  if (tile.firstElementChild) setAttributes(tile.firstElementChild, { "data-digit": digit });
}

/**
 * @param {HTMLElement} element
 * @param {Pick<Lights, "rows" | "columns">} size
 */
export function setGridSize(element, { rows, columns }) {
  element.style.setProperty("--rows", `${rows}`);
  element.style.setProperty("--columns", `${columns}`);
}

/**
 * A small picture of a board, which cannot be pressed.
 *
 * @param {Lights} lights
 * @param {{ marks?: Marks[], label?: string }} [options] without a label, it is only decoration
 */
export function boardPicture(lights, { marks = [], label } = {}) {
  const cells = lights.cells.map((_, cell) => {
    const tile = el("span", { class: "cell" }, lamp());
    drawTile(tile, lights, marks, cell);
    return tile;
  });
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  const picture = el("span", { class: "board-picture", ...role }, ...cells);
  setGridSize(picture, lights);
  return picture;
}

/**
 * @param {Element} tile
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function animate(tile, frames, timing) {
  if (!reducedMotion.matches) tile.firstElementChild?.animate(frames, timing);
}

/** @param {Element} tile */
export function animatePress(tile) {
  animate(tile, [{ scale: 0.86 }, { scale: 1 }], { duration: 110, easing: "ease-out" });
}

/**
 * One ripple from the last press. At par the lamps also turn over and glow, once each.
 *
 * @param {Element[]} tiles
 * @param {Lights} lights
 * @param {number} from
 * @param {boolean} atPar
 */
export function animateClear(tiles, lights, from, atPar) {
  const origin = placeOf(lights, from);
  const peak = atPar
    ? { scale: 0.62, rotate: "45deg", backgroundColor: "var(--lamp)" }
    : { scale: 0.78 };
  const frames = [{ ...peak, offset: 0.45 }, { rotate: atPar ? "90deg" : "0deg" }];
  const span = Math.max(lights.rows, lights.columns);
  for (const [cell, tile] of tiles.entries()) {
    const { row, column } = placeOf(lights, cell);
    const delay = 120 + (360 * Math.hypot(row - origin.row, column - origin.column)) / span;
    animate(tile, frames, { delay, duration: atPar ? 640 : 380, easing: "ease-in-out" });
  }
}
