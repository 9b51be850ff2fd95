/** Looking back over a board. Steps arrive counted from 0. */

import { numerals, sentences } from "./common.js";
import { number, t } from "./messages.js";
import { measure } from "./play.js";

export const reviewWords = {
  /** @param {Rust.ReviewView} view */
  summary({ cleared, presses: count, par, bestKnown, steps }) {
    const strayed = steps.findIndex((step) => !step.onWay);
    return sentences(
      t(`review.${measure(bestKnown)}.${cleared ? "cleared" : "givenUp"}`, { count, par }),
      strayed >= 0 && t("review.strayed", { step: strayed + 1 }),
      strayed < 0 && count > 0 && t("review.neverStrayed"),
    );
  },
  /** @type {(step: Pick<Rust.ReviewStep, "left" | "deadEnd">, proven: boolean) => string} */
  left({ left, deadEnd }, proven) {
    if (deadEnd) return t("review.isDeadEnd");
    if (left === null) return t("review.noWayKnown");
    if (left === 0) return t("review.cleared");
    return proven
      ? t("review.leftAtBest", { count: left })
      : t("review.leftAsKnown", { count: left });
  },
  /** @param {Rust.ReviewStep} step */
  leftInTable({ left, deadEnd }) {
    if (left !== null) return number(left);
    return deadEnd ? t("review.deadEnd") : t("review.unknown");
  },
  /** @type {(step: number, steps: number) => string} */
  position: (step, steps) =>
    step === 0 ? t("review.start") : t("review.position", { step, steps }),
  /** @param {Rust.ReviewStep} step */
  verdict: ({ onWay, cancels }) =>
    sentences(
      !onWay && t("review.offWay"),
      cancels.length > 0 &&
        t("review.cancels", { steps: numerals(cancels), count: cancels.length }),
    ),
  /** @type {(step: number, steps: number) => string} */
  paused: (step, steps) =>
    step === 0 ? t("review.pausedAtStart") : t("review.paused", { step, steps }),
  /** @type {(first: number, most: number, last: number | null) => string} */
  chartSummary: (first, most, last) =>
    last === null
      ? t("review.lostChartSummary", { first, most })
      : t("review.chartSummary", { first, most, last }),
};
