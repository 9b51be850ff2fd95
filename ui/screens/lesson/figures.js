/** What some steps show with their board: the chase table, the quiet patterns or the equations. */

import { el, unseen } from "../../app/dom.js";
import { marksOn, readMarks } from "../../board/reading.js";
import { pressesPicture, rowPicture } from "../../parts/pictures.js";
import { sentence, sentences } from "../../words/common.js";
import { learnWords as words } from "../../words/learn.js";
import { t } from "../../words/messages.js";

/**
 * @typedef {object} Figure
 * @property {HTMLElement} element
 * @property {string} spoken the whole of it, for those who cannot glance at it
 */

/**
 * A list that is drawn one way and read another.
 *
 * @param {string} name its class
 * @param {string} label
 * @param {{ drawn: (Node | string)[], text?: string, state?: string }[]} items
 * @returns {Figure}
 */
function figure(name, label, items) {
  const entries = items.map(({ drawn, text, state }) =>
    el(
      "li",
      { "aria-hidden": text ? null : true, "data-state": state },
      el("span", { class: "drawn", "aria-hidden": true }, ...drawn),
      text && unseen(text),
    ),
  );
  const texts = items.flatMap(({ text }) => text ?? []);
  return {
    element: el("ul", { class: `lesson-figure ${name}`, "aria-label": label }, ...entries),
    spoken: texts.length > 0 ? sentences(sentence(label), ...texts) : "",
  };
}

/** @type {(table: Rust.TableLine[], side: number, known?: number[]) => Figure} */
function tableOf(table, side, known) {
  const lines = table.map((line, at) => {
    if (known && !known.includes(at)) return { drawn: [], state: "blank" };
    const cure = line.firstRows[0].map((column) => column + 1).join(",");
    return { drawn: [rowPicture(side, line.lastRow), cure], text: words.tableLine(line) };
  });
  return figure(side === 3 ? "chase-table of-three" : "chase-table", t("learn.table"), [
    { drawn: [t("learn.tableKey")], state: "key" },
    ...lines,
  ]);
}

/** @type {(step: Rust.StepView, facts: Rust.Facts) => Figure} */
const chaseTable = ({ knownLines }, { table, side }) => tableOf(table, side, knownLines);

/** @type {(step: Rust.StepView, facts: Rust.Facts) => Figure} */
function quietPatterns({ board }, { quietPatterns: patterns, side }) {
  const items = patterns.map((cells, at) => ({
    drawn: [pressesPicture(side, cells), `${at + 1}`],
    text: readMarks(board, marksOn(board, "press", t("learn.pattern", { number: at + 1 }), cells)),
  }));
  return figure("quiet-patterns", t("learn.patterns"), items);
}

/** @type {(equations: Rust.Equations, pivot?: number, column?: number) => Figure} the matrix A, with b beside it */
function matrix(equations, pivot, column) {
  /** @type {(heading: string, entry: (at: number) => string, value: string) => HTMLElement[]} */
  const row = (heading, entry, value) => [
    el("span", {}, heading),
    ...equations.map((_, at) => el("span", { class: at === column ? "pivot" : null }, entry(at))),
    el("span", {}, value),
  ];
  const rows = equations.map((equation, at) => ({
    drawn: row(
      `${at + 1}`,
      (x) => (equation.unknowns.includes(x) ? "1" : "·"),
      `${equation.value}`,
    ),
    text: sentence(words.equation(at, equation)),
    state: at === pivot ? "pivot" : undefined,
  }));
  const key = { drawn: row("x", (at) => `${at + 1}`, "b"), state: "key" };
  return figure("equations", t("learn.equations"), [key, ...rows]);
}

/** @type {(step: Rust.StepView, facts: Rust.Facts) => Figure | undefined} */
export function figureOf(step, facts) {
  switch (step.id) {
    case "signature":
    case "signatures":
    case "first-sum":
    case "second-sum":
    case "use-table":
    case "lone-corner":
    case "look-up":
    case "pencil-table":
    case "at-par":
      return chaseTable(step, facts);
    case "pencil-quiet":
      // Clear plan sends the learner back to the chase.
      return step.plan?.preview?.remaining ? chaseTable(step, facts) : undefined;
    case "one-left":
    case "two-left":
    case "warm-up":
      return tableOf(facts.smallTable, step.board.columns);
    case "another-quiet":
      return (step.done ? quietPatterns : chaseTable)(step, facts);
    case "uncovered":
      return quietPatterns(step, facts);
    case "equation":
      // Until the step is done, it would give the answer away.
      return step.done && step.equations ? matrix(step.equations, step.outlined[0]) : undefined;
    default:
      return step.equations
        ? matrix(step.equations, step.need?.unknown, step.need?.unknown)
        : undefined;
  }
}
