/** A mode's records: the summary, the chart and the history. */

import { button, el } from "../../app/dom.js";
import { lineChart } from "../../parts/chart.js";
import { disclosure } from "../../parts/disclosure.js";
import { icon } from "../../parts/icons.js";
import { startPlaying } from "../../parts/playing.js";
import { table, timeTaken } from "../../parts/table.js";
import { moment, number } from "../../words/common.js";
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
    isScored(view) && item(words.best, best === null ? words.noneYet : `${best}`),
    isScored(view) &&
      item(words.fastest, fastestAtPar ? timeTaken(fastestAtPar.ms) : words.noneYet),
    item(words.rounds, number(view.rounds)),
    item(words.atPar, words.share(view.atPar, view.boards)),
  );
}

/** @param {Rust.ScoresView} view the daily boards and twists, once any has been cleared */
export function daysTable({ dailies, twists }) {
  /** @type {(name: string, tally: Rust.Tally) => string[]} */
  const row = (name, { cleared, stars }) => [name, number(cleared), number(stars)];
  const rows = [row(words.days.boards, dailies), row(words.days.twists, twists)];
  return dailies.cleared + twists.cleared > 0 && table({ ...words.days, showCaption: true, rows });
}

/** @param {Rust.ScoresView} view */
export function trend(view) {
  const points = view.chart;
  if (points.length === 0) return [];
  const scored = isScored(view);
  const title = words.chart(scored);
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
    endLabels: [words.round(first.first), points.length > 1 ? words.round(last.last) : ""],
  });
  const isAveraged = first.first < first.last;
  const data = table({
    caption: title,
    columns: words.chartColumns(scored, isAveraged),
    rows: points.map((point) => [words.run(point), moment(point.finished), words.value(point)]),
  });
  const key =
    points.some(({ assisted }) => assisted) &&
    el("p", { class: "chart-key small muted" }, words.chartKey);
  const note = isAveraged && el("p", { class: "small muted" }, words.meanNote);
  return [el("h2", {}, title), chart, key, note, disclosure(words.chartTable, data).element];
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
        "aria-label": words.playAgainName(round.number, index + 1),
        title: words.playAgain,
      }),
    ),
  );

/**
 * @param {App} app
 * @param {Rust.ScoresView} view
 */
export const historyTable = (app, view) =>
  table({
    caption: words.historyCaption,
    columns: words.historyColumns(isScored(view)),
    rows: view.history.map((round) => [
      moment(round.finished),
      el(
        "span",
        {},
        el("b", {}, `${round.score ?? resultWords.againstPar(round.boards[0])}`),
        round.assisted && el("span", { class: "small muted" }, ` ${words.assisted}`),
      ),
      el("div", {}, ...boardLines(app, round)),
    ]),
  });
