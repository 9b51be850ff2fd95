/** A mode's records: the summary, the chart and the history. */

import { button, el } from "../../app/dom.js";
import { lineChart } from "../../parts/chart.js";
import { disclosure } from "../../parts/disclosure.js";
import { icon } from "../../parts/icons.js";
import { startPlaying } from "../../parts/playing.js";
import { table, timeTaken } from "../../parts/table.js";
import { moment, percent } from "../../words/common.js";
import { number, t } from "../../words/messages.js";
import { resultWords } from "../../words/play.js";
import { scoreWords as words } from "../../words/scores.js";

/** @typedef {import("../../app/app.js").App} App */

/** @param {Rust.ScoresView} view */
const isScored = ({ mode }) => mode !== "free-play";

/** @param {Rust.ScoresView} view */
export function summary(view) {
  /** @type {(label: string, value: Node | string) => HTMLElement} */
  const item = (label, value) =>
    el("div", { class: "card" }, el("dt", {}, label), el("dd", {}, value));
  const { best, fastestAtPar } = view;
  return el(
    "dl",
    { class: "summary" },
    isScored(view) && item(t("scores.best"), best === null ? t("scores.noneYet") : `${best}`),
    isScored(view) &&
      item(t("scores.fastest"), fastestAtPar ? timeTaken(fastestAtPar.ms) : t("scores.noneYet")),
    item(t("scores.rounds"), number(view.rounds)),
    item(t("scores.atPar"), percent(Math.round((100 * view.atPar) / view.boards) / 100)),
  );
}

/** @param {Rust.ScoresView} view the daily boards and twists, once any has been cleared */
export function daysTable({ dailies, twists }) {
  /** @type {(name: string, tally: Rust.Tally) => string[]} */
  const row = (name, { cleared, stars }) => [name, number(cleared), number(stars)];
  const rows = [
    row(t("calendar.series.boards"), dailies),
    row(t("calendar.series.twists"), twists),
  ];
  const caption = t("scores.days.caption");
  const columns = [t("scores.days.kind"), t("scores.days.cleared"), t("scores.days.stars")];
  return (
    dailies.cleared + twists.cleared > 0 && table({ caption, columns, showCaption: true, rows })
  );
}

/** @param {Rust.ScoresView} view */
export function trend(view) {
  const points = view.chart;
  if (points.length === 0) return [];
  const scored = isScored(view);
  const title = scored ? t("scores.scoreChart") : t("scores.pressesChart");
  const [first, last] = [points[0], points[points.length - 1]];
  const values = points.map(({ value }) => value);
  const low = scored ? Math.min(50, Math.floor(Math.min(...values) / 50) * 50) : 0;
  const high = scored ? 100 : Math.max(2, Math.ceil(Math.max(...values)));
  const chart = lineChart({
    label: words.chartSummary(title, points),
    values,
    apart: points.map(({ assisted }) => assisted),
    range: [low, high],
    rangeLabels: [number(low), number(high)],
    endLabels: [
      t("scores.round", { round: first.first }),
      points.length > 1 ? t("scores.round", { round: last.last }) : "",
    ],
  });
  const isAveraged = first.first < first.last;
  const data = table({
    caption: title,
    columns: words.chartColumns(scored, isAveraged),
    rows: points.map((point) => [words.run(point), moment(point.finished), words.value(point)]),
  });
  const key =
    points.some(({ assisted }) => assisted) &&
    el("p", { class: "chart-key small muted" }, t("scores.chartKey"));
  const note = isAveraged && el("p", { class: "small muted" }, t("scores.meanNote"));
  return [el("h2", {}, title), chart, key, note, disclosure(t("scores.chartTable"), data).element];
}

/**
 * @param {App} app
 * @param {Rust.HistoryRow} round
 */
const boardLines = (app, round) =>
  round.boards.map((board, index) =>
    el(
      "div",
      { class: "past-board" },
      el("span", {}, words.board(board)),
      button(icon("play"), () => startPlaying(app, { type: "practise", lights: board.lights }), {
        class: "quiet",
        "aria-label": t("scores.playAgainName", { round: round.number, board: index + 1 }),
        title: t("scores.playAgain"),
      }),
    ),
  );

/**
 * @param {App} app
 * @param {Rust.ScoresView} view
 */
export const historyTable = (app, view) =>
  table({
    caption: t("scores.historyCaption"),
    columns: words.historyColumns(isScored(view)),
    rows: view.history.map((round) => [
      moment(round.finished),
      el(
        "span",
        {},
        el("b", {}, `${round.score ?? resultWords.againstPar(round.boards[0])}`),
        round.assisted && el("span", { class: "small muted" }, ` ${t("result.assisted")}`),
      ),
      el("div", {}, ...boardLines(app, round)),
    ]),
  });
