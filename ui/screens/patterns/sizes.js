/** Sizes as people type them. */

import { plainDigits } from "../../words/common.js";

/** Digits, perhaps with a mark between the thousands. */
const WHOLE_NUMBER = /^(\d+|\d{1,3}([,.'’ ]\d{3})+)$/;

/**
 * Reads "4000", "4,000" or "400 × 400". Anything but one whole number, or a square, gives nothing.
 *
 * @param {string} text
 */
export function parseSize(text) {
  const sides = plainDigits(text)
    .split(/[x×*]|by/i)
    .map((side) => side.trim());
  if (sides.length > 2 || !sides.every((side) => WHOLE_NUMBER.test(side))) return undefined;
  const [size, other = size] = sides.map((side) => Number(side.replace(/\D/g, "")));
  return size === other ? size : undefined;
}
