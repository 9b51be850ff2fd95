/** The How to play page. */

import { common, count, number } from "./common.js";
import { numerals } from "./learn.js";
import { resultWords } from "./play.js";

/** @param {Rust.Recipe} recipe */
const size = ({ side }) => `${side} by ${side}`;

/** @param {Rust.Recipe} recipe */
const pars = ({ pars }) => `${pars.start} to ${pars.end}`;

export const howToPlayWords = {
  rules: "The rules",
  rulesText: [
    "Turn every light off. A press flips a tile and those above, below and beside it: on turns off, and off turns on.",
    "Par is the fewest presses that clear a board. Order never matters, and pressing a tile twice is the same as not pressing it. Undo counts as a press.",
    "Plan is a pencil: mark tiles to think with, and then play them all or rub them out. Marks cost nothing and are not help. Where there is no score, the board also previews what they would do.",
    "Some chapters of levels, the daily twist and Free play change these rules, and then the rule is written under the board. Where only some tiles may be pressed, order does matter.",
  ],

  modes: "Modes",
  modeColumns: ["Mode", "Boards", "Size", "Par"],
  /** @type {(name: string, recipe: Rust.Recipe) => string[]} */
  modeRow: (name, recipe) => [name, `${recipe.boards}`, size(recipe), pars(recipe)],
  /** @param {Rust.HowToPlayView} view */
  modesText: ({ nearPar }) => [
    `Each mode keeps its own round, so you can leave one and come back. ${common.modes["free-play"]} has no score, and lets you change the size and the rules.`,
    `Levels, the daily board and the daily twist earn stars: three at par, two within ${nearPar} presses of it, and one for clearing.`,
  ],

  score: "The score",
  scoreColumns: ["Part", "Points", "Full marks for"],
  /** @param {Rust.HowToPlayView} view */
  scoreRows: ({ weights: [cleared, efficiency, pace], secondsToLook, secondsAPress }) => [
    [resultWords.parts.cleared, `${cleared}`, "Clearing every board"],
    [resultWords.parts.efficiency, `${efficiency}`, "Clearing at par. Twice par earns half"],
    [
      resultWords.parts.pace,
      `${pace}`,
      `Taking at most ${count(secondsToLook, "second")}, plus ${secondsAPress} for each press of par`,
    ],
  ],
  scoreText: [
    "Each board of a round has an equal share, and an unfinished one earns nothing. Hint, Show solution and Coach mark a round as assisted: it earns no personal best and at most one star.",
    common.scoreMeaning,
  ],

  dealing: "How boards are made",
  /** @param {Rust.Facts} facts */
  dealingText: ({ side, boards, solvable, mostNeeded }) => [
    "The game picks a par from the mode’s range, and presses that many different tiles on a dark board. It keeps the board only if its solver proves that there is no shorter way back. So every board can be cleared, and its par is exact.",
    `Random lights would not do: of the ${number(boards)} boards of ${side} by ${side}, only ${number(solvable)} can be cleared. None of those needs more than ${mostNeeded} presses.`,
  ],

  chase: "The chase",
  chaseSteps: [
    "Press below each light in row 1. Do the same for each row in turn, until at most the last row is lit.",
    "If any of it is, find that last row in the table, and press its columns in row 1.",
    "Chase the lights down again, and the board is clear.",
  ],
  /** @param {Rust.Facts} facts */
  tableCaption: ({ side }) => `The chase table for ${side} by ${side}`,
  tableColumns: ["Lit in the last row", "Press in row 1"],
  columns: numerals,
  par: "Reaching par",
  parSteps: [
    "Turn Plan on, and make both chases in pencil. A tile that is marked twice loses its mark. Warm-up, Standard and Hard have no preview, so there you follow the lights in your head.",
    "Open Quiet patterns in Menu, and choose one if it makes the plan shorter. Plan offers them once you finish the lesson Quiet patterns or Reach par.",
    "Play the plan. On the classic 3 by 3, 4 by 4 and 5 by 5 boards it is always par, and none of this counts as help.",
  ],
  chaseText: [
    "Any other last row means that the board is impossible, or was copied wrongly. On 4 by 4, the first chase is enough.",
    "On 3 by 3, chase, then for each light left press the tile in row 1 of its column and those beside that tile, and chase again.",
  ],
};
