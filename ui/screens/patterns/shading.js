/**
 * Turns cells into pixels. A pixel's shade is the exact share of its area that is pressed, since
 * a web view's own scaling skips cells and invents patterns that are not there.
 */

/** From this many pixels a cell, each pixel shows one cell, and edges are sharp. */
const SHARP_FROM = 3;

/** @param {number} word */
function bitCount(word) {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * @typedef {Pick<import("./frames.js").Frame, "size" | "presses" | "cells">} Picture
 * @typedef {import("./view.js").View} View
 */

/** @type {(picture: Picture, row: number) => Uint32Array} */
function rowOf({ size, cells }, row) {
  const words = cells.length / size;
  return cells.subarray(row * words, (row + 1) * words);
}

/** @type {(picture: Picture, view: View, side: number, shades: Uint8ClampedArray) => void} */
function enlarge(picture, { left, top, span }, side, shades) {
  /** @type {(start: number, pixel: number) => number} */
  const cellAt = (start, pixel) =>
    Math.floor((start + ((pixel + 0.5) / side) * span) * picture.size);
  const columns = Int32Array.from({ length: side }, (_, x) => cellAt(left, x));
  for (let y = 0; y < side; y++) {
    if (y > 0 && cellAt(top, y) === cellAt(top, y - 1)) {
      shades.copyWithin(y * side, (y - 1) * side, y * side);
      continue;
    }
    const row = rowOf(picture, cellAt(top, y));
    for (let x = 0; x < side; x++) {
      shades[y * side + x] = 255 * ((row[columns[x] >> 5] >>> columns[x]) & 1);
    }
  }
}

/**
 * Writes how much of a row is pressed between each edge and the next.
 *
 * @type {(row: Uint32Array, edges: Float64Array, amounts: Float32Array) => void}
 */
function measure(row, edges, amounts) {
  let word = edges[0] >> 5;
  let inEarlierWords = 0;
  let before = 0;
  for (let x = 0; x < edges.length; x++) {
    const cell = edges[x] | 0;
    while (word < cell >> 5) inEarlierWords += bitCount(row[word++]);
    const part = ((row[word] >>> cell) & 1) * (edges[x] - cell);
    const upToEdge = inEarlierWords + bitCount(row[word] & ~(-1 << cell)) + part;
    if (x > 0) amounts[x - 1] = upToEdge - before;
    before = upToEdge;
  }
}

/** @type {(picture: Picture, view: View, side: number, shades: Uint8ClampedArray) => void} */
function average(picture, { left, top, span }, side, shades) {
  const { size, presses } = picture;
  const step = (span * size) / side;
  /** @type {(start: number, pixel: number) => number} */
  const edgeAt = (start, pixel) => Math.min(start * size + pixel * step, size - 1e-6);
  const edges = Float64Array.from({ length: side + 1 }, (_, x) => edgeAt(left, x));
  // An average of many cells strays from the whole board's by about 1 / step, so it is stretched
  // back. Otherwise a large board would be one flat colour.
  const contrast = Math.max(1, 0.6 * step);
  const gain = (255 * contrast) / step ** 2;
  const base = (255 * (1 - contrast) * presses) / size ** 2;
  const amounts = new Float32Array(side);
  const totals = new Float32Array(side);
  let measured = -1;
  for (let y = 0; y < side; y++) {
    const [from, to] = [edgeAt(top, y), edgeAt(top, y + 1)];
    totals.fill(0);
    for (let row = Math.floor(from); row < to; row++) {
      if (row !== measured) measure(rowOf(picture, row), edges, amounts);
      measured = row;
      const height = Math.min(row + 1, to) - Math.max(row, from);
      for (let x = 0; x < side; x++) totals[x] += height * amounts[x];
    }
    for (let x = 0; x < side; x++) shades[y * side + x] = base + gain * totals[x];
  }
}

/**
 * A square of pixels in rows, each from 0 for no press to 255 for a press.
 *
 * @type {(picture: Picture, view: View, side: number) => Uint8ClampedArray}
 */
export function shadesOf(picture, view, side) {
  const shades = new Uint8ClampedArray(side * side);
  const isSharp = side >= SHARP_FROM * view.span * picture.size;
  (isSharp ? enlarge : average)(picture, view, side, shades);
  return shades;
}
