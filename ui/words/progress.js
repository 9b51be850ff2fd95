/** Levels. */

import { common, presses } from "./common.js";

export const levelWords = {
  /** @type {(stars: number, most: number) => string} */
  summary: (stars, most) => `${stars} of ${most} stars`,
  about: "Three stars at par, two within a few presses of it, and one for clearing.",
  /** @param {number} number */
  play: (number) => `Play level ${number}`,
  /** @param {number} side */
  group: (side) => `${side} by ${side}`,
  /** @param {Rust.LevelView} level */
  name({ number, par, open, stars, presses: made }) {
    if (!open) return `Level ${number}, locked`;
    const best = made === null ? "not cleared" : `${common.stars(stars)}, best ${presses(made)}`;
    return `Level ${number}, par ${par}, ${best}`;
  },
};
