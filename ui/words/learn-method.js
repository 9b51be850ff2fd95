/** The steps of the lessons that teach a way to clear every board. */

import { clauses, columns, numerals, sentences } from "./common.js";
import { t } from "./messages.js";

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
  t("steps.allAnswers", {
    count: firstRows.length,
    answers: clauses(...firstRows.map((row) => numerals(row))),
  });

const sumWords = () => ({
  ring: t("steps.marks.pressed"),
  afterChase: t("steps.wrongSum"),
});

/** @satisfies {Partial<Record<Rust.StepId, Wording>>} */
export const methodSteps = {
  inside: () => ({
    task: t("steps.inside.task"),
    learnt: t("steps.inside.learnt"),
  }),
  edge: () => ({
    task: t("steps.edge.task"),
    learnt: t("steps.edge.learnt"),
  }),
  corner: () => ({
    task: t("steps.corner.task"),
    learnt: t("steps.corner.learnt"),
  }),
  shapes: ({ par }) => ({
    task: t("steps.shapes.task", { count: par ?? 0 }),
    tip: t("steps.shapes.tip"),
    byEar: t("steps.shapes.byEar"),
    learnt: t("steps.shapes.learnt"),
  }),
  overlap: () => ({
    task: t("steps.overlap.task"),
    tip: t("steps.overlap.tip"),
    learnt: t("steps.overlap.learnt"),
  }),

  twice: () => ({
    task: t("steps.twice.task"),
    ring: t("steps.marks.pressed"),
    afterPress: t("steps.twice.afterPress"),
    learnt: t("steps.twice.learnt"),
  }),
  "in-order": () => ({
    task: t("steps.in-order.task"),
    learnt: t("steps.in-order.learnt"),
  }),
  "other-order": () => ({
    task: t("steps.other-order.task"),
    learnt: t("steps.other-order.learnt"),
  }),
  set: ({ givenTrail, par }) => ({
    task: t("steps.set.task", { tiles: numerals(givenTrail) }),
    tip: t("steps.set.tip"),
    ring: t("steps.marks.pressed"),
    learnt: t("steps.set.learnt", { count: givenTrail.length, par: par ?? 0 }),
  }),

  below: ({ litAtStart, board }) => ({
    task: t("steps.below.task"),
    learnt: t("steps.below.learnt", { before: litAtStart, after: board.remaining }),
  }),
  "whole-chase": ({ presses: made, par }) => ({
    task: t("steps.whole-chase.task"),
    tip: t("steps.whole-chase.tip"),
    learnt: t("steps.whole-chase.learnt"),
    more: t("steps.whole-chase.more", { count: made, par: par ?? 0 }),
  }),
  leftovers: () => ({
    task: t("steps.leftovers.task"),
    learnt: t("steps.leftovers.learnt"),
  }),
  "another-first-row": () => ({
    task: t("steps.another-first-row.task"),
    afterChase: t("steps.another-first-row.afterChase"),
    learnt: t("steps.another-first-row.learnt"),
  }),

  "one-left": () => ({
    task: t("steps.one-left.task"),
    leads: true,
    learnt: t("steps.one-left.learnt"),
  }),
  "two-left": () => ({
    task: t("steps.two-left.task"),
    tip: t("steps.two-left.tip"),
    afterChase: t("steps.smallRule"),
    learnt: t("steps.two-left.learnt"),
  }),
  "warm-up": ({ presses: made, par }) => ({
    task: t("steps.warm-up.task"),
    afterChase: t("steps.smallRule"),
    learnt: t("steps.warm-up.learnt"),
    more:
      made > (par ?? 0)
        ? t("steps.warm-up.more", { count: made, par: par ?? 0 })
        : t("steps.warm-up.atPar"),
  }),

  signature: ({ lastRow }) => ({
    task: t("steps.signature.task"),
    ring: t("steps.marks.pressed"),
    unwanted: t("steps.signature.unwanted"),
    learnt: t("steps.signature.learnt", { columns: columns(lastRow) }),
    more: t("steps.signature.more"),
  }),
  signatures: () => ({
    task: t("steps.signatures.task"),
    tip: t("steps.signatures.tip"),
    byEar: t("steps.signatures.byEar"),
    ring: t("steps.marks.pressed"),
    afterChase: t("steps.signatures.afterChase"),
    learnt: t("steps.signatures.learnt"),
  }),
  "first-sum": (_, { table, side }) => ({
    ...sumWords(),
    task: t("steps.first-sum.task"),
    tip: t("steps.first-sum.tip"),
    learnt: sentences(allAnswers(table[side]), t("steps.first-sum.learnt")),
  }),
  "second-sum": (_, { table, side }) => ({
    ...sumWords(),
    task: t("steps.second-sum.task", { columns: columns(table[side + 1].lastRow) }),
    tip: t("steps.second-sum.tip"),
    learnt: t("steps.second-sum.learnt", { lines: table.length }),
    more: allAnswers(table[side + 1]),
  }),
  "use-table": () => ({
    task: t("steps.use-table.task"),
    afterChase: t("steps.use-table.afterChase"),
    learnt: t("steps.use-table.learnt"),
    more: t("steps.use-table.more"),
  }),
};
