/** A small line chart. It is a picture with a summary, so its data belongs in text nearby too. */

import { el, svg } from "../app/dom.js";

/**
 * @typedef {object} ChartOptions
 * @property {string} label what it shows, for those who cannot see it
 * @property {number[]} values evenly spaced from left to right
 * @property {[low: number, high: number]} range
 * @property {string[]} rangeLabels evenly spaced from low to high
 * @property {[first: string, last: string]} endLabels
 * @property {boolean[]} [apart] the values that are drawn as open squares, off the line
 * @property {number} [highlight] the index of a value to pick out
 */

/** Beyond this many values, dots would run together. */
const MOST_DOTS = 60;

/** @param {ChartOptions} options */
export function lineChart({ label, values, range, rangeLabels, endLabels, apart = [], highlight }) {
  const [low, high] = range;
  const points = values.map((value, index) => {
    const x = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
    return `${x.toFixed(2)} ${(100 - (100 * (value - low)) / (high - low || 1)).toFixed(2)}`;
  });
  const joined = points.filter((_, index) => !apart[index]);
  const lone = points.filter((_, index) => apart[index]);
  // A very short line with round ends is a dot that stays round however the chart is stretched.
  // WebKit does stretch one of no length.
  /** @type {(name: string, some: string[]) => SVGElement} */
  const dots = (name, some) =>
    svg("path", { class: name, d: some.map((p) => `M${p}h.01`).join("") });
  /** @type {(name: string, labels: string[]) => HTMLElement} */
  const axis = (name, labels) =>
    el("div", { class: name }, ...labels.map((text) => el("span", {}, text)));
  return el(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    axis("range", rangeLabels),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "rules", d: "M0 0H100M0 50H100M0 100H100" }),
      svg("polyline", { class: "line", points: joined.join(" ") }),
      values.length <= MOST_DOTS && dots("dots", joined),
      ...(lone.length > 0 ? [dots("squares", lone), dots("squares inside", lone)] : []),
      highlight !== undefined && dots("highlight", [points[highlight]]),
    ),
    axis("ends", endLabels),
  );
}
