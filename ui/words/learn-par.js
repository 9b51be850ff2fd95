/** The steps of the lesson that ends at par. */

import { t } from "./messages.js";

/** @satisfies {Partial<Record<Rust.StepId, import("./learn-method.js").Wording>>} */
export const parSteps = {
  "pencil-chase": () => ({
    task: t("steps.pencil-chase.task"),
    byEar: t("steps.pencil-chase.byEar"),
    learnt: t("steps.pencil-chase.learnt"),
  }),
  "pencil-table": () => ({
    task: t("steps.pencil-table.task"),
    afterChase: t("steps.pencil-table.afterChase"),
    learnt: t("steps.pencil-table.learnt"),
  }),
  "pencil-quiet": ({ par }) => ({
    task: t("steps.pencil-quiet.task"),
    byEar: t("steps.pencil-quiet.byEar"),
    unwanted: t("steps.pencil-quiet.unwanted"),
    afterChase: t("steps.pencil-table.afterChase"),
    learnt: t("steps.pencil-quiet.learnt", { count: par ?? 0 }),
  }),
  "at-par": ({ par }) => ({
    task: t("steps.at-par.task", { par: par ?? 0 }),
    byEar: t("steps.at-par.byEar"),
    learnt: t("steps.at-par.learnt"),
    more: t("steps.at-par.more"),
  }),
};
