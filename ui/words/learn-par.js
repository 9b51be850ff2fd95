/** The steps of the lesson that ends at par. */

import { presses } from "./common.js";

/** @satisfies {Partial<Record<Rust.StepId, import("./learn-method.js").Wording>>} */
export const parSteps = {
  "pencil-chase": () => ({
    task: "Every press counts, but marks are free. Turn Plan on, and chase in pencil: mark below each light, row by row.",
    byEar: "Alt+I turns Plan on.",
    learnt:
      "A whole chase, and not one press spent. The striped lights are a preview of what your marks would leave.",
  }),
  "pencil-table": () => ({
    task: "Find the last row in the table, mark its column in row 1, and chase again. A tile that is marked twice loses its mark.",
    afterChase: "Look that up, and mark in row 1.",
    learnt:
      "The repeats cancelled by themselves, so two chases have become one short plan. Can it be shorter still?",
  }),
  "pencil-quiet": ({ par }) => ({
    task: "A quiet pattern changes the marks, but not what they do. Open Quiet patterns, choose the shortest, and play the plan.",
    byEar: "Alt+Q opens the quiet patterns, and Alt+Y plays the plan.",
    unwanted: "The plan clears the board already. Try Quiet patterns.",
    afterChase: "Look that up, and mark in row 1.",
    learnt: `Cleared in ${presses(par ?? 0)}, which is par. There are no other solutions to try, so the shortest is always par.`,
  }),
  "at-par": ({ par }) => ({
    task: `Your turn: a fresh board of par ${par}, and no hints. Chase in pencil, use the table, chase again, and try the quiet patterns.`,
    byEar: "Plan is on. Alt+R reads a row.",
    learnt:
      "Par, all by yourself! This works on every classic 5 by 5 board, earns three stars, and never counts as help.",
    more: "In play, Quiet patterns is in Menu. Scored rounds have Plan, but no preview.",
  }),
};
