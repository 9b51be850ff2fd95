/** Real tables, whose first cell in each row is its header. */

import { el, unseen } from "../app/dom.js";
import { clock, duration } from "../words/common.js";

/** @typedef {import("../app/dom.js").Child} Child */

/**
 * @typedef {object} TableOptions
 * @property {string} caption
 * @property {boolean} [showCaption]
 * @property {string[]} columns
 * @property {Child[][]} rows
 */

/** @param {TableOptions} options */
export function table({ caption, showCaption = false, columns, rows }) {
  /** @param {Child[]} cells */
  const row = ([first, ...rest]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row", "data-column": columns[0] }, first),
      ...rest.map((cell, index) => el("td", { "data-column": columns[index + 1] }, cell)),
    );
  return el(
    "table",
    { class: columns.length > 2 ? "stacks" : null },
    el("caption", { class: showCaption ? null : "unseen" }, caption),
    el("thead", {}, el("tr", {}, ...columns.map((name) => el("th", { scope: "col" }, name)))),
    el("tbody", {}, ...rows.map(row)),
  );
}

/** @param {number} ms shown as a clock and spoken as a length of time */
export const timeTaken = (ms) =>
  el("span", {}, el("span", { "aria-hidden": true }, clock(ms)), unseen(duration(ms)));
