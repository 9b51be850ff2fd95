/** The Patterns screen. Rows and columns arrive counted from 0. */

import { number, presses, sentences } from "./common.js";

/** @typedef {{ rows: number[], columns: number[] }} Place the first and last on show */

/**
 * The sizes from `first` to `last`, and what share of their cells is pressed.
 *
 * @typedef {{ first: number, last: number, least: number, mean: number, most: number }} Band
 */

/** @param {number} nullity whether its number of solutions is short enough to write out */
export const isCountable = (nullity) => nullity <= 24;

/** @param {number} share from 0 to 1 */
const percent = (share) => `${number(100 * share)}%`;

/** @param {number} size */
const square = (size) => `${number(size)} by ${number(size)}`;

/** @type {(ends: number[], joint: string) => string} */
const range = (ends, joint) => ends.map((end) => number(end + 1)).join(joint);

/** @param {number} nullity */
const solutionCount = (nullity) =>
  isCountable(nullity) ? number(2 ** nullity) : `2 to the power ${number(nullity)}`;

export const patternWords = {
  about: "Every light starts on, and the picture shows the presses that turn them all off.",
  size: "Size",
  smaller: "Previous size",
  larger: "Next size",
  suggested: "Sizes to try",
  square,
  smallest: "1 by 1 is the smallest board.",
  /** @param {number} largest */
  largest: (largest) => `${square(largest)} is the largest board here.`,
  /** @type {(size: number | undefined, largest: number, onShow: number) => string} */
  badSize: (size, largest, onShow) =>
    sentences(
      size !== undefined && (size > largest ? "That is too large." : "That is too small."),
      `Type one whole number from 1 to ${number(largest)}.`,
      `The picture is still of ${square(onShow)}.`,
    ),

  figures: ["Presses", "Share of the board", "Solutions", "Shortest"],
  share: percent,
  solutionCount,
  /** @type {Record<Rust.PatternProof, string>} */
  proofs: { proven: "Proven", pending: "Searching…", unproven: "Not proven" },
  /** @param {Rust.PatternFigures} figures */
  summary: ({ size, presses: count, nullity, proof }) =>
    sentences(
      `${square(size)}: ${presses(count)}, ${percent(count / size ** 2)} of the board.`,
      nullity === 0 ? "The only solution," : `One of ${solutionCount(nullity)} solutions,`,
      {
        proven: nullity === 0 ? "so proven shortest." : "proven shortest.",
        pending: "and the search for a shorter one goes on.",
        unproven: "not proven shortest.",
      }[proof],
    ),

  viewer: "Zoom and pan",
  picture: "Picture of the presses",
  legend: "Each filled cell is a press",
  whole: "The whole board is on show.",
  /** @param {Place} place */
  place: ({ rows, columns }) => `Rows ${range(rows, "–")}\nColumns ${range(columns, "–")}`,
  /** @type {(times: number, place: Place) => string} */
  zoomed: (times, { rows, columns }) =>
    `Rows ${range(rows, " to ")}, columns ${range(columns, " to ")}, enlarged ${number(times)} times.`,
  closest: "This is as close as it goes.",
  edge: "Edge.",

  playing: "Playing through the sizes.",
  stopped: "Stopped.",
  /** @param {number} size */
  saved: (size) => `Saved the ${square(size)} picture. White is a press.`,
};

/** @param {Band} band */
const sizes = ({ first, last }) => `${first} to ${last}`;

export const shareWords = {
  title: "The share settles near a half",
  why: "No proof of this is known to us. The usual argument is that the chase mixes the cells so thoroughly that they fall like tossed coins. The deepest dips are sizes with several solutions to choose from.",
  range: [0, 0.5, 1].map(percent),
  /** @param {number} size */
  end: (size) => `Size ${number(size)}`,
  /** @type {(first: Band, last: Band) => string} */
  summary: (first, last) =>
    sentences(
      "Chart of the share of the board that is pressed.",
      ...[first, last].map(
        (band) => `Sizes ${sizes(band)}: from ${percent(band.least)} to ${percent(band.most)}.`,
      ),
    ),
  table: "The chart as a table",
  columns: ["Sizes", "Least", "Mean", "Most"],
  /** @param {Band} band */
  row: (band) => [sizes(band), ...[band.least, band.mean, band.most].map(percent)],
};
