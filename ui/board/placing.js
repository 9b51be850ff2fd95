/** Puts tiles where Rust says that they lie. Only a board that is no plain grid loads this. */

import { el, setAttributes, svg } from "../app/dom.js";
import { attach } from "../app/loader.js";

/** @typedef {import("./reading.js").Lights} Lights */

export const styled = Promise.all(
  ["styles/board-shapes.css", "styles/board-cube.css"].map((href) =>
    attach(el("link", { rel: "stylesheet", href })),
  ),
);

/** A hexagon's height, as a share of its width. */
const HEX_HEIGHT = 2 / Math.sqrt(3);

/** A hexagon of width 100 about the origin, and one with rounded corners. */
const HEXAGON = "M0-57.7 50-28.9V28.9L0 57.7-50 28.9V-28.9Z";
const ROUNDED =
  "M-8-53.1Q0-57.7 8-53.1L42-33.5Q50-28.9 50-19.6V19.6Q50 28.9 42 33.5L8 53.1Q0 57.7-8 53.1" +
  "L-42 33.5Q-50 28.9-50 19.6V-19.6Q-50-28.9-42-33.5Z";

/** What CSS cannot give a hexagon: an area to tap, a border and an outline. */
const hexEdges = () =>
  svg(
    "svg",
    { class: "hex-edges", viewBox: "-50 -50 100 100", "aria-hidden": true },
    svg("path", { class: "area", d: HEXAGON }),
    svg("path", { class: "border", d: ROUNDED, transform: "scale(0.89)" }),
    svg("path", { class: "outline", d: ROUNDED, transform: "scale(0.96)" }),
  );

/** @type {(element: HTMLElement, numbers: Record<string, number>) => void} for the style sheet */
export function setNumbers(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

/**
 * The least box round some tiles, and where each one's centre lies in it.
 *
 * @param {Lights} lights
 * @param {number} count how many of its tiles, the cells first
 */
export function frameOf({ layout }, count) {
  const spots = layout?.spots.slice(0, count) ?? [];
  const [across, down] = [0, 1].map((axis) => spots.flatMap((spot) => spot?.[axis] ?? []));
  const tall = layout?.shape === "hex" ? HEX_HEIGHT : 1;
  const [left, top] = [Math.min(...across) - 0.5, Math.min(...down) - tall / 2];
  return {
    width: Math.max(...across) + 0.5 - left,
    height: Math.max(...down) + tall / 2 - top,
    spots: spots.map((spot) => spot && { x: spot[0] - left, y: spot[1] - top }),
  };
}

/**
 * @param {HTMLElement} box sized to hold them
 * @param {HTMLElement[]} tiles
 * @param {Lights} lights
 */
export function placeTiles(box, tiles, lights) {
  const frame = frameOf(lights, tiles.length);
  setNumbers(box, { columns: frame.width, rows: frame.height });
  for (const [cell, tile] of tiles.entries()) {
    const spot = frame.spots[cell];
    if (spot) setNumbers(tile, spot);
    else tile.remove();
    if (lights.layout?.shape === "hex" && cell < lights.cells.length) {
      tile.classList.add("hexagon");
      tile.append(hexEdges());
    }
  }
  return frame;
}

/** @type {(picture: HTMLElement, cells: HTMLElement[], lights: Lights) => void} */
export function placePicture(picture, cells, lights) {
  setAttributes(picture, { "data-shape": lights.layout?.shape });
  placeTiles(picture, cells, lights);
}
