/** The Review screen: a board that is over, a step at a time. */

import { el, setAttributes, setAvailable, setChildren, setText } from "../app/dom.js";
import { Board } from "../board/board.js";
import { boardPicture } from "../board/lamps.js";
import { marksOn, placeName, pressMarks, readMarks, stepMarks, totalOf } from "../board/reading.js";
import { lineChart } from "../parts/chart.js";
import { disclosure } from "../parts/disclosure.js";
import { boardPage } from "../parts/page.js";
import { createReadAloud } from "../parts/read-aloud.js";
import { table } from "../parts/table.js";
import { common, sentences } from "../words/common.js";
import { reviewWords as words } from "../words/review.js";

export const styles = ["review.css"];

/** @typedef {import("../app/app.js").App} App */
/** @typedef {import("../board/reading.js").Marks} Marks */

/** @type {(view: Rust.ReviewView, step: Rust.ReviewStep) => string} */
const whatHappened = (view, step) =>
  sentences(
    words.move(step.type, "cell" in step ? placeName(view.start, step.cell) : ""),
    words.verdict(step),
  );

/** @type {(view: Rust.ReviewView, which: keyof Rust.Orders) => Marks} */
const marksOf = (view, which) =>
  view.orders ? stepMarks(view.start, view.orders[which]) : pressMarks(view[which]);

/** @type {(view: Rust.ReviewView, marks: Marks, caption: string) => HTMLElement} */
function pressesFigure({ start }, marks, caption) {
  const picture = boardPicture(start, { marks: [marks], label: readMarks(start, marks) });
  return el("figure", {}, picture, el("figcaption", { class: "small" }, caption));
}

/** @type {(view: Rust.ReviewView, position: number) => (HTMLElement | false)[]} */
function leftChart(view, position) {
  const lefts = [view.par, ...view.steps.map((step) => step.left)];
  const known = lefts.filter((left) => left !== null);
  const most = known.reduce((a, b) => Math.max(a, b));
  const chart = lineChart({
    label: words.chartSummary(view.par, most, lefts[lefts.length - 1]),
    values: lefts.map((left) => left ?? most),
    apart: lefts.map((left) => left === null),
    range: [0, most],
    rangeLabels: ["0", `${most}`],
    endLabels: [words.position(0, 0), words.end],
    highlight: position,
  });
  const hasGaps = known.length < lefts.length;
  return [chart, hasGaps && el("p", { class: "small muted" }, words.chartKey)];
}

/** @param {Rust.ReviewView} view */
const stepsTable = (view) =>
  table({
    caption: words.allSteps,
    columns: words.columns,
    rows: view.steps.map((step, at) => [
      `${at + 1}`,
      whatHappened(view, step),
      words.leftInTable(step),
    ]),
  });

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.ReviewView} */
  let view;
  /** How many steps have been made. */
  let position = 0;

  const board = new Board(app, {
    onPress: () => app.announcer.say(words.lookOnly),
    numbered: true,
  });
  const readAloud = createReadAloud(app, board, { status: describePosition });
  const summary = el("p");
  const previous = app.commands.button("previous-step", [words.previous]);
  const next = app.commands.button("next-step", [words.next]);
  const slider = el("input", { type: "range", min: 0, "aria-label": words.slider });
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  const stepper = el("div", { class: "stepper" }, previous, slider, next);
  const comparison = el("div", { class: "comparison" });
  const chart = el("div");
  const steps = el("div");
  const history = el(
    "div",
    { class: "stack" },
    el("h2", {}, words.chart),
    chart,
    disclosure(words.allSteps, steps).element,
  );

  function describePosition() {
    const step = view.steps[position - 1];
    if (!step)
      return sentences(words.start, words.left({ left: view.par, deadEnd: false }, view.proven));
    const place = `${words.position(position, view.steps.length)}.`;
    return sentences(place, whatHappened(view, step), words.left(step, view.proven));
  }

  function draw() {
    const step = view.steps[position - 1];
    const marks = step
      ? marksOn(view.start, "target", words.thisStep, "cell" in step ? [step.cell] : [])
      : marksOf(view, "shortest");
    const { cells, wanted } = step ?? view.start;
    board.show({ ...view.start, cells, wanted }, [marks]);
    slider.valueAsNumber = position;
    setAttributes(slider, { "aria-valuetext": words.position(position, view.steps.length) });
    setAvailable(previous, position > 0);
    setAvailable(next, position < view.steps.length);
    setChildren(chart, ...leftChart(view, position));
  }

  /** @param {number} wanted */
  function moveTo(wanted) {
    if (wanted < 0) return app.announcer.say(words.noEarlier);
    if (wanted > view.steps.length) return app.announcer.say(words.noLater);
    position = wanted;
    draw();
    app.announcer.say(describePosition());
  }

  /** @param {number} number the board's place in the round, counted from 0 */
  async function show(number) {
    const reply = await app.door.act("review", { type: "show", board: number });
    if (!reply.view) throw new Error(words.gone);
    view = reply.view;
    position = 0;
    setText(summary, words.summary(view));
    setAttributes(slider, { max: view.steps.length });
    for (const part of [stepper, history]) part.hidden = view.steps.length === 0;
    const yours = (view.orders ? words.yoursInOrder : words.yours)(totalOf(view.distinct));
    setChildren(
      comparison,
      view.presses > 0 && pressesFigure(view, marksOf(view, "distinct"), yours),
      pressesFigure(
        view,
        marksOf(view, "shortest"),
        words.shortest(totalOf(view.shortest), view.proven),
      ),
    );
    setChildren(steps, stepsTable(view));
    draw();
  }

  function arrive() {
    const lead = `${common.screens.review}. ${words.summary(view)}`;
    if (stepper.hidden) board.focus(describePosition(), { lead });
    else app.focus.moveTo(next, describePosition(), { lead });
  }

  return {
    element: boardPage(app, common.screens.review, {
      before: [summary],
      board: board.element,
      after: [readAloud.element, stepper, comparison, history],
    }),
    show,
    arrive,
    commands: {
      ...readAloud.commands,
      "previous-step": () => moveTo(position - 1),
      "next-step": () => moveTo(position + 1),
    },
  };
}
