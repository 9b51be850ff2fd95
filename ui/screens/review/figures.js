/** The pictures, the chart and the table under a review's board. */

import { el } from "../../app/dom.js";
import { boardPicture } from "../../board/lamps.js";
import { readMarks, totalOf } from "../../board/reading.js";
import { lineChart } from "../../parts/chart.js";
import { table } from "../../parts/table.js";
import { t } from "../../words/messages.js";
import { measure } from "../../words/play.js";
import { reviewWords as words } from "../../words/review.js";
import { marksOf, whatHappened } from "./ways.js";

/** @type {(view: Rust.ReviewView, marks: import("../../board/reading.js").Marks, caption: string) => HTMLElement} */
function pressesFigure({ start }, marks, caption) {
  const picture = boardPicture(start, { marks: [marks], label: readMarks(start, marks) });
  return el("figure", {}, picture, el("figcaption", { class: "small" }, caption));
}

/** @type {(view: Rust.ReviewView, position: number) => (HTMLElement | false)[]} */
export function leftChart(view, position) {
  const lefts = [view.par, ...view.steps.map((step) => step.left)];
  const known = lefts.filter((left) => left !== null);
  const most = known.reduce((a, b) => Math.max(a, b));
  const chart = lineChart({
    label: words.chartSummary(view.par, most, lefts[lefts.length - 1]),
    values: lefts.map((left) => left ?? most),
    apart: lefts.map((left) => left === null),
    range: [0, most],
    rangeLabels: ["0", `${most}`],
    endLabels: [words.position(0, 0), t("review.end")],
    highlight: position,
  });
  const hasGaps = known.length < lefts.length;
  return [chart, hasGaps && el("p", { class: "small muted" }, t("review.chartKey"))];
}

/** @param {Rust.ReviewView} view */
export const stepsTable = (view) =>
  table({
    caption: t("review.allSteps"),
    columns: [t("review.columns.step"), t("review.columns.move"), t("review.columns.left")],
    rows: view.steps.map((step, at) => [
      `${at + 1}`,
      whatHappened(view, step),
      words.leftInTable(step),
    ]),
  });

/** @param {Rust.ReviewView} view the player's presses beside a shortest solution */
export function comparedPresses(view) {
  const yours = t(view.orders ? "review.yoursInOrder" : "review.yours", {
    count: totalOf(view.distinct),
  });
  const shortest = t(`review.${measure(view.bestKnown)}.solution`, {
    count: totalOf(view.shortest),
  });
  return [
    view.presses > 0 && pressesFigure(view, marksOf(view, "distinct"), yours),
    pressesFigure(view, marksOf(view, "shortest"), shortest),
  ];
}
