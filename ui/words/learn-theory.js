/** The steps of the lessons that show why the method works. */

import { columns, parity, sentences } from "./common.js";
import { coverage, equation, unbroken } from "./learn.js";
import { t } from "./messages.js";

/** @satisfies {Partial<Record<Rust.StepId, import("./learn-method.js").Wording>>} */
export const theorySteps = {
  quiet: (_, { quietPatterns: [pattern] }) => ({
    task: t("steps.quiet.task", { tiles: pattern.length }),
    learnt: t("steps.quiet.learnt", { count: pattern.length }),
  }),
  "another-quiet": (_, { quietPatterns, side }) => ({
    task: t("steps.another-quiet.task", {
      columns: columns(quietPatterns[0].filter((cell) => cell < side)),
    }),
    tip: t("steps.another-quiet.tip"),
    ring: t("steps.marks.pressed"),
    afterChase: t("steps.another-quiet.afterChase"),
    learnt: t("steps.another-quiet.learnt", { patterns: quietPatterns.length }),
  }),
  compare: ({ par }, { solutions }) => ({
    task: t("steps.compare.task", { solutions }),
    tip: t("steps.compare.tip"),
    wrong: (cells) => t("steps.compare.wrong", { count: [cells].flat().length }),
    learnt: t("steps.compare.learnt", { count: par ?? 0 }),
  }),
  shortest: ({ par }) => ({
    task: t("steps.shortest.task"),
    learnt: t("steps.shortest.learnt", { count: par ?? 0 }),
    more: t("steps.shortest.more"),
  }),

  "lone-corner": ({ lastRow }) => ({
    task: t("steps.lone-corner.task"),
    learnt: t("steps.lone-corner.learnt", { columns: columns(lastRow) }),
  }),
  "look-up": ({ lastRow }) => ({
    task: t("steps.look-up.task", { columns: columns(lastRow) }),
    wrong: () => t("steps.look-up.wrong", { columns: columns(lastRow) }),
    learnt: t("steps.look-up.learnt"),
  }),
  "stays-odd": ({ covered: [lights] }) => ({
    task: t("steps.stays-odd.task"),
    tip: t("steps.stays-odd.tip", { count: lights }),
    outline: t("steps.marks.in-the-pattern"),
    afterPress: t("steps.stays-odd.afterPress", { count: lights, parity: parity(lights) }),
    learnt: t("steps.stays-odd.learnt"),
  }),
  "first-count": ({ covered: [lights] }) => ({
    task: t("steps.first-count.task"),
    byEar: t("steps.first-count.byEar"),
    outline: t("steps.marks.in-the-pattern"),
    wrong: () => t("steps.first-count.wrong"),
    learnt: t("steps.first-count.learnt", { lights, parity: parity(lights) }),
  }),
  "second-count": ({ covered }, { boards, solvable }) => ({
    task: t("steps.second-count.task"),
    byEar: t("steps.first-count.byEar"),
    outline: t("steps.marks.in-the-pattern"),
    tip: t("steps.second-count.tip", { lights: covered[0], parity: parity(covered[0]) }),
    wrong: () => sentences(coverage(covered), t("steps.second-count.wrong")),
    learnt: t("steps.second-count.learnt", { share: boards / solvable }),
    more: t("steps.second-count.more", { solvable, boards }),
  }),
  mend: ({ covered }) => ({
    task: t("steps.mend.task"),
    tip: sentences(coverage(covered), t("steps.mend.tip")),
    outline: t("steps.marks.in-pattern-1"),
    ring: t("steps.marks.in-pattern-2"),
    learnt: t("steps.mend.learnt"),
    more: coverage(covered),
  }),

  "one-plus-one": () => ({
    task: t("steps.one-plus-one.task"),
    outline: t("steps.marks.watch"),
    afterPress: t("steps.one-plus-one.afterPress"),
    learnt: t("steps.one-plus-one.learnt"),
  }),
  equation: ({ outlined: [cell], equations }) => ({
    task: t("steps.equation.task", { tile: cell + 1 }),
    ring: t("steps.marks.picked"),
    outline: t("steps.marks.watch"),
    unwanted: t("steps.equation.unwanted", { tile: cell + 1 }),
    learnt: t("steps.equation.learnt", { equation: equations ? equation(equations[cell]) : "" }),
  }),
  "first-unknown": () => ({
    task: t("steps.first-unknown.task"),
    learnt: t("steps.first-unknown.learnt"),
    more: t("steps.first-unknown.more"),
  }),
  eliminate: () => ({
    task: t("steps.eliminate.task"),
    byEar: t("steps.eliminate.byEar"),
    learnt: t("steps.eliminate.learnt"),
  }),
  "read-off": ({ board }) => ({
    task: t("steps.read-off.task"),
    ring: t("steps.marks.pressed"),
    unwanted: t("steps.read-off.unwanted"),
    learnt: t("steps.read-off.learnt", { rank: board.cells.length }),
  }),
  rank: (_, { tiles, rank, nullity, solutions }) => ({
    task: t("steps.rank.task", { tiles }),
    tip: t("steps.rank.tip"),
    outline: t("steps.marks.in-pattern-1"),
    wrong: (choice) => (Number(choice) < rank ? t("steps.rank.tooFew") : t("steps.rank.tooMany")),
    learnt: t("steps.rank.learnt", { rank, nullity, solutions }),
    more: t("steps.rank.more"),
  }),
  uncovered: (_, { uncovered, solutions, tiles }) => ({
    task: t("steps.uncovered.task", { uncovered }),
    tip: t("steps.uncovered.tip"),
    ring: t("steps.marks.picked"),
    unwanted: t("steps.uncovered.unwanted"),
    learnt: t("steps.uncovered.learnt", {
      solutions,
      others: tiles - uncovered,
      half: solutions / 2,
    }),
  }),
  bound: (_, { uncovered, solutions, tiles, mostInAll, mostNeeded, allOnPar }) => ({
    task: t("steps.bound.task", {
      solutions,
      sum: unbroken(
        [
          tiles - uncovered,
          "×",
          solutions / 2,
          "+",
          uncovered,
          "×",
          solutions,
          "=",
          mostInAll,
        ].join(" "),
      ),
    }),
    ring: t("steps.marks.in-no-pattern"),
    wrong: (choice) =>
      Number(choice) > mostNeeded
        ? t("steps.bound.tooMany", { choice: Number(choice), solutions, mostInAll })
        : t("steps.bound.tooFew", { solutions, choice: Number(choice), mostInAll }),
    learnt: t("steps.bound.learnt", { count: mostNeeded, allOnPar }),
  }),
};
