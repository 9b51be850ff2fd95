/** The steps of the lessons that teach a way to clear every board. */

import { list, presses } from "./common.js";
import { columns, numerals } from "./learn.js";

/**
 * The task and what is learnt share a box above the board, and the rest a smaller one below it.
 * On a small phone they hold about 170 and 110 characters.
 *
 * @typedef {object} StepWords
 * @property {string} task
 * @property {string} [tip]
 * @property {string} [byEar] a further tip that is only spoken
 * @property {string} learnt takes the place of the task once it is done
 * @property {string} [more] comes with it
 * @property {string} [ring] what a ring means, if not "press"
 * @property {boolean} [leads] whether each press is followed by where the next ring is
 * @property {string} [outline] what an outline means
 * @property {string} [unwanted] answers a press on the wrong tile
 * @property {string} [afterPress]
 * @property {string} [afterChase] when a chase has not finished the step
 * @property {(choice: Rust.Choice) => string} [wrong] explains a wrong answer
 */

/** @typedef {(step: Rust.StepView, facts: Rust.Facts) => StepWords} Wording */

/** @param {Rust.TableLine} line */
const allAnswers = ({ firstRows }) =>
  `There are ${firstRows.length} right answers: ${firstRows.map(numerals).join("; ")}.`;

const SMALL_RULE = "For each, press the top of its column and the tiles beside that.";

const SUM_WORDS = {
  ring: "pressed",
  afterChase: "So those signatures did not match. Change row 1, or Reset.",
};

/** @satisfies {Partial<Record<Rust.StepId, Wording>>} */
export const methodSteps = {
  inside: () => ({
    task: "A press flips a tile and its neighbours: on turns off, and off turns on. Press any tile away from the edges.",
    learnt:
      "Five lights, in a plus: the tile itself and those above, below, left and right. Never the diagonals.",
  }),
  edge: () => ({
    task: "Now press a tile on an edge, but not in a corner.",
    learnt: "Four lights, in a T. The fifth would be off the board.",
  }),
  corner: () => ({
    task: "And now a corner.",
    learnt: "Three lights, in an L. Every solvable board is made of just these three shapes.",
  }),
  shapes: ({ par }) => ({
    task: `This board is an L, a T and a plus. Find the tile that made each shape, and clear the board in ${presses(par ?? 0)}.`,
    tip: "Look for a lit tile whose neighbours are all lit.",
    byEar: "Alt+L goes to the next lit tile, and Alt+A reads its neighbours.",
    learnt:
      "The press that makes a shape also takes it away. Clearing a board is finding the presses that made it.",
  }),
  overlap: () => ({
    task: "Here two pluses overlap. The tile that they share was flipped twice, so it is dark. Clear the board.",
    tip: "Look for a plus with one arm missing.",
    learnt:
      "Overlaps hide the shapes. With many of them, spotting fails and you need a method. The next lessons build one.",
  }),

  twice: () => ({
    task: "Press any tile, and then press the same tile again.",
    ring: "pressed",
    afterPress: "Press each ringed tile again.",
    learnt:
      "The board is as it was. Two presses of a tile cancel, so a good solution never presses a tile twice.",
  }),
  "in-order": () => ({
    task: "Clear this board by pressing the tile with a ring. The ring then moves on, from top to bottom.",
    learnt: "Cleared. The shapes overlapped on the way, so would another order end differently?",
  }),
  "other-order": () => ({
    task: "The same board and the same tiles. This time start with a different one.",
    learnt:
      "Cleared again. A light only depends on how often it is flipped, so order never matters.",
  }),
  set: ({ givenTrail, par }) => ({
    task: `Someone cleared this board by pressing tiles ${list(givenTrail.map((cell) => `${cell + 1}`))}. Do it with only the presses that count.`,
    tip: "Strike out pairs of the same tile, however far apart they are.",
    ring: "pressed",
    learnt: `${givenTrail.length} presses shrink to ${par}. A solution is just a set of tiles: each is pressed once or not at all, in any order.`,
  }),

  below: ({ litAtStart, board }) => ({
    task: "To put out a light and leave the rest of its row alone, press the tile below it. Put out row 1 that way.",
    learnt: `Row 1 is dark. The board went from ${litAtStart} lights to ${board.remaining}, but looking worse is fine: the chase never disturbs that row.`,
  }),
  "whole-chase": ({ presses: made, par }) => ({
    task: "Put out row 1 by pressing in row 2, then row 2 by pressing in row 3, and so on down. This is the chase.",
    tip: "Press below a light, never on it.",
    learnt:
      "The last row went out by itself. One chase clears any 4 by 4 board that can be cleared.",
    more: `It is seldom the shortest way: you made ${presses(made)}, and par is ${par}.`,
  }),
  leftovers: () => ({
    task: "This size is less kind. Chase the board down to its last row.",
    learnt:
      "Lights are left, with no row below them. The chase forced every press but those in row 1, so row 1 is where to try something else.",
  }),
  "another-first-row": () => ({
    task: "Press a tile in row 1, and chase again. If lights are still left, Reset and try another.",
    afterChase: "Reset, and try another tile in row 1.",
    learnt:
      "Cleared! Some first row works for every solvable board. The next lesson finds it without guessing.",
  }),

  "one-left": () => ({
    task: "A chase has left one light. Go to the top of its column, and press that tile and any beside it. Then chase. The rings show the way.",
    leads: true,
    learnt:
      "That is the whole rule for 3 by 3: for each light that is left, press the top of its column and the tiles beside that.",
  }),
  "two-left": () => ({
    task: "Two lights are left. Use the rule for each of them, and then chase.",
    tip: "A tile that comes up twice can be left alone.",
    afterChase: SMALL_RULE,
    learnt: "Cleared. Columns 1 and 2 both came up twice, so column 3 was all that it needed.",
  }),
  "warm-up": ({ presses: made, par }) => ({
    task: "Now a real Warm-up. Chase it, use the rule for each light that is left, and chase again.",
    afterChase: SMALL_RULE,
    learnt: "Chase, press on top, chase. You can now clear every Warm-up.",
    more:
      made > (par ?? 0)
        ? `You made ${presses(made)}, and par is ${par}. Leave out every pair of the same press, and you have par.`
        : "And that was par.",
  }),

  signature: ({ lastRow }) => ({
    task: "On 5 by 5, what does a press in row 1 do to the last row? Find out: press row 1, column 1, and chase.",
    ring: "pressed",
    unwanted: "Start with row 1, column 1.",
    learnt: `It leaves ${columns(lastRow)} lit: that is column 1’s signature. After any chase, this press and another chase flip just those.`,
    more: "So it also puts them out. That is the first line of your table.",
  }),
  signatures: () => ({
    task: "Find the other signatures. Press another tile in row 1, then choose Chase to have the chasing done for you.",
    tip: "Each new try starts from a dark board.",
    byEar: "Alt+W chases.",
    ring: "pressed",
    afterChase: "Now another tile in row 1.",
    learnt:
      "When a chase leaves one of these signatures, press its column in row 1 and chase again. The board will clear.",
  }),
  "first-sum": (_, { table, side }) => ({
    ...SUM_WORDS,
    task: "This last row is no signature. But signatures add: shared lights cancel. Press two tiles in row 1 whose signatures make it, and chase.",
    tip: "Look for two that differ only in the lit columns.",
    learnt: `${allAnswers(table[side])} Your table keeps a shortest one.`,
  }),
  "second-sum": (_, { table, side }) => ({
    ...SUM_WORDS,
    task: `One line to go: ${columns(table[side + 1].lastRow)}. Press the tiles in row 1 whose signatures add up to that, and chase.`,
    tip: "Press a tile again to take it back.",
    learnt: `Every other sum gives one of these ${table.length} lines, or nothing. So your table is complete.`,
    more: allAnswers(table[side + 1]),
  }),
  "use-table": () => ({
    task: "Now a real board. Chase it, find its last row in your table, press those columns in row 1, and chase again.",
    afterChase: "Look that up, and press in row 1.",
    learnt:
      "Chase, look up, press, chase. You can now clear every 5 by 5 board that can be cleared.",
    more: "How to play keeps the table for you.",
  }),
};
