/** The Patterns screen. Rows and columns arrive counted from 0. */

import { percent, sentences } from "./common.js";
import { number, t } from "./messages.js";

/** @typedef {{ rows: number[], columns: number[] }} Place the first and last on show */

/**
 * The sizes from `first` to `last`, and what share of their cells is pressed.
 *
 * @typedef {{ first: number, last: number, least: number, mean: number, most: number }} Band
 */

/** @param {number} nullity whether its number of solutions is short enough to write out */
export const isCountable = (nullity) => nullity <= 24;

/** @param {number} size */
export const square = (size) => t("board.size", { rows: size, columns: size });

/** @param {Place} place */
const edges = ({ rows, columns }) => ({
  top: rows[0] + 1,
  bottom: rows[1] + 1,
  left: columns[0] + 1,
  right: columns[1] + 1,
});

/** @param {number} nullity */
const solutionCount = (nullity) =>
  isCountable(nullity) ? number(2 ** nullity) : t("patterns.powerOfTwo", { power: nullity });

export const patternWords = {
  /** @type {(size: number | undefined, largest: number, onShow: number) => string} */
  badSize: (size, largest, onShow) =>
    sentences(
      size !== undefined && (size > largest ? t("patterns.tooLarge") : t("patterns.tooSmall")),
      t("patterns.typeSize", { largest }),
      t("patterns.stillOf", { size: square(onShow) }),
    ),

  solutionCount,
  /** @param {Rust.PatternFigures} figures */
  summary: ({ size, presses: count, nullity, proof }) =>
    sentences(
      t("patterns.summary", { size: square(size), count, share: percent(count / size ** 2) }),
      nullity === 0
        ? t("patterns.onlySolution")
        : t(`patterns.oneOf.${proof}`, { solutions: solutionCount(nullity) }),
    ),

  /** @param {Place} place */
  place: (place) => t("patterns.place", edges(place)),
  /** @type {(times: number, place: Place) => string} */
  zoomed: (times, place) => t("patterns.zoomed", { ...edges(place), times }),
};

export const shareWords = {
  /** @param {Band[]} bands */
  summary: (...bands) =>
    sentences(
      t("shares.summary"),
      ...bands.map(({ first, last, least, most }) =>
        t("shares.band", { first, last, least: percent(least), most: percent(most) }),
      ),
    ),
  /** @param {Band} band */
  row: (band) => [t("common.range", band), ...[band.least, band.mean, band.most].map(percent)],
};
