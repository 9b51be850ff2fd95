/** Drawing lamps and their marks, and their animations. */

import { el, setAttributes } from "../app/dom.js";
import { isLocked, stepsAt, switchAt } from "./reading.js";

/** @typedef {import("./reading.js").Lights} Lights */
/** @typedef {import("./reading.js").Marks} Marks */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Up to this many columns, a tile has room for the numbers of two steps. */
const ROOM_FOR_STEPS = 6;

/** @param {Lights} lights whether they need `placing.js`, which a plain grid does without */
export const isShaped = ({ layout }) =>
  !!layout && (layout.shape !== "grid" || layout.switches.length > 0);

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
  const numbered = planned.length > 0 ? planned : here;
  const times = Math.max(0, ...numbered.map(({ counts }) => counts[cell]));
  const steps = stepsAt(numbered.find(({ order }) => order)?.order ?? [], cell)
    .slice(0, lights.columns > ROOM_FOR_STEPS ? 1 : 2)
    .map((step) => step + 1)
    .join(",");
  const isSwitch = !!switchAt(lights, cell);
  // Where a tile can need several presses, a single one has its number too.
  const isCounted = times > 1 || (lights.states > 2 && here.some(({ exact }) => exact));
  setAttributes(tile, {
    "data-state": isSwitch ? "switch" : state === null ? "hole" : state ? "lit" : "dark",
    "data-locked": isLocked(lights, cell),
    "data-marks": here.map(({ style }) => style).join(" ") || null,
    "data-times": steps || (isCounted ? times : null),
    "data-steps": steps !== "",
  });
  const digit = lights.states > 2 ? state : null;
  if (tile.firstElementChild) setAttributes(tile.firstElementChild, { "data-digit": digit });
}

/**
 * Outlines a tile that a press reaches, with its weight if that is more than 1.
 *
 * @param {Element} tile
 * @param {number} by 0 if it is not reached
 */
export function drawReach(tile, by) {
  tile.classList.toggle("reached", by > 0);
  const badge = tile.querySelector(".weight") ?? (by > 1 && el("span", { class: "weight" }));
  if (!badge) return;
  setAttributes(badge, { "data-by": by > 1 ? by : null });
  if (!badge.parentNode) tile.append(badge);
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
  // Switches would crowd out the lights, so they are drawn only to carry marks.
  const hasSwitches = marks.some(({ counts }) => counts.slice(lights.cells.length).some(Boolean));
  const unlocked = { ...lights, wanted: null };
  const cells = ((hasSwitches && lights.layout?.spots) || lights.cells).map((_, cell) => {
    const tile = el("span", { class: "cell" }, lamp());
    drawTile(tile, unlocked, marks, cell);
    return tile;
  });
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  const picture = el("span", { class: "board-picture", ...role }, ...cells);
  setGridSize(picture, lights);
  if (isShaped(lights)) shapePicture(picture, cells, lights);
  return picture;
}

/** @type {typeof import("./placing.js") | undefined} once it has come, so that no picture blinks */
let placing;

/** @type {(picture: HTMLElement, cells: HTMLElement[], lights: Lights) => Promise<void>} */
async function shapePicture(picture, cells, lights) {
  picture.classList.add("unplaced");
  try {
    if (!placing) {
      const module = await import("./placing.js");
      await module.styled;
      placing = module;
    }
    placing.placePicture(picture, cells, lights);
  } finally {
    picture.classList.remove("unplaced");
  }
}

/**
 * @param {Element | null} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(element, frames, timing) {
  if (!reducedMotion.matches) element?.animate(frames, timing);
}

/** @param {Element} tile */
export function animatePress(tile) {
  animate(tile.firstElementChild, [{ scale: 0.86 }, { scale: 1 }], {
    duration: 110,
    easing: "ease-out",
  });
}

/**
 * One ripple from the last press. At par the lamps also turn over and glow, once each.
 *
 * @param {Element[]} tiles
 * @param {Rust.BoardView} board
 * @param {number} from
 * @param {boolean} atPar
 */
export function animateClear(tiles, { rows, columns, layout }, from, atPar) {
  const [fromX, fromY] = layout.spots[from] ?? [0, 0];
  // The turn after which a lamp looks as it did.
  const turn = layout.shape === "hex" ? 60 : 90;
  const peak = atPar
    ? { scale: 0.62, rotate: `${turn / 2}deg`, backgroundColor: "var(--lamp)" }
    : { scale: 0.78 };
  const frames = [{ ...peak, offset: 0.45 }, { rotate: `${atPar ? turn : 0}deg` }];
  const span = Math.max(rows, columns);
  for (const [cell, tile] of tiles.slice(0, rows * columns).entries()) {
    const [x, y] = layout.spots[cell] ?? [0, 0];
    const delay = 120 + (360 * Math.hypot(x - fromX, y - fromY)) / span;
    animate(tile.firstElementChild, frames, {
      delay,
      duration: atPar ? 640 : 380,
      easing: "ease-in-out",
    });
  }
}
