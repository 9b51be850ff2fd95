/** Which square part of a picture is on show. Lengths are shares of the picture's side. */

/** @typedef {{ left: number, top: number, span: number }} View */

/** Zooming in stops when this many cells are left along a side. */
const FEWEST_CELLS = 8;

/** @type {View} */
export const WHOLE = { left: 0, top: 0, span: 1 };

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number} size */
export const leastSpan = (size) => Math.min(FEWEST_CELLS / size, 1);

/** @type {(view: View, across: number, down: number) => View} by shares of what is on show */
export const panned = ({ left, top, span }, across, down) => ({
  left: clamp(left + across * span, 0, 1 - span),
  top: clamp(top + down * span, 0, 1 - span),
  span,
});

/**
 * @param {View} view
 * @param {number} size the picture's side in cells
 * @param {number} factor
 * @param {number[]} [point] stays where it is, across and down what is on show
 */
export function zoomed({ left, top, span: before }, size, factor, [x, y] = [0.5, 0.5]) {
  const wanted = before / factor;
  const span = wanted > 0.999 ? 1 : Math.max(wanted, leastSpan(size));
  return panned({ left: left + x * (before - span), top: top + y * (before - span), span }, 0, 0);
}

/**
 * The first and last of the rows or columns on show, counted from 0.
 *
 * @type {(start: number, span: number, size: number) => number[]}
 */
export const cellsOnShow = (start, span, size) => [
  Math.floor(start * size + 1e-6),
  Math.ceil((start + span) * size - 1e-6) - 1,
];
