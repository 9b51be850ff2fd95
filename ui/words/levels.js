/** The chapters and their levels. */

import { common, presses } from "./common.js";

/** @param {number} number */
const play = (number) => `Play level ${number}`;

export const levelWords = {
  /** @type {(stars: number, most: number) => string} */
  summary: (stars, most) => `${stars} of ${most} stars`,
  about: "Three stars at par, two within a few presses of it, and one for clearing.",
  play,
  /** @type {(name: Rust.LevelName) => string} where the chapter is not in sight */
  playAnywhere: ({ chapter, number }) =>
    chapter ? `Play ${common.chapters[chapter]} ${number}` : play(number),
  classic: "The classic rules",
  others: "Other rules",

  /** @type {Record<Rust.Chapter, string>} */
  ideas: {
    "three-by-three": "Learn the three shapes that a press can make: a corner, an edge and a plus.",
    "four-by-four": "Shapes begin to overlap, and where two meet they cancel.",
    "five-by-five": "The classic board, with a par of 6 to 8.",
    "long-chases": "With a par of 9 to 11, it pays to plan the chase before you press.",
    summit: "A par of 12 to 15. No board of this size needs more.",
    "wrap-round": "The board has no edges: a press at one side reaches the other.",
    holes: "Tiles are missing, so a press beside a hole flips fewer.",
    hexagons: "A press flips its hexagon and the six that touch it.",
    pictures: "Start in the dark, and light exactly the picture.",
    switches: "The lights cannot be pressed. Each switch flips its own set of them.",
    "three-states": "A press adds 1, and after 2 comes 0. Some tiles need pressing twice.",
    knights: "A press flips its tile and those a knight’s move away: two along and one aside.",
    "lit-only": "Only a lit tile can be pressed, so the order matters.",
    cube: "Six faces, and a press reaches round their edges.",
  },

  /** @param {Rust.LevelView} level */
  name({ name: { number }, par, open, stars, presses: made }) {
    if (!open) return `Level ${number}, locked`;
    const best = made === null ? "not cleared" : `${common.stars(stars)}, best ${presses(made)}`;
    return `Level ${number}, par ${par}, ${best}`;
  },
};
