/** The chart of how much of each board is pressed, with its figures as a table. */

import { el, setChildren } from "../../app/dom.js";
import { lineChart } from "../../parts/chart.js";
import { disclosure } from "../../parts/disclosure.js";
import { table } from "../../parts/table.js";
import { percent } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { shareWords as words } from "../../words/patterns.js";

/** @typedef {import("../../app/app.js").App} App */

/** The sizes in each row of the table. */
const BAND = 20;

/** @type {(shares: number[]) => import("../../words/patterns.js").Band[]} */
function bandsOf(shares) {
  return Array.from({ length: Math.ceil(shares.length / BAND) }, (_, index) => {
    const band = shares.slice(index * BAND, (index + 1) * BAND);
    return {
      first: index * BAND + 1,
      last: index * BAND + band.length,
      least: Math.min(...band),
      mean: band.reduce((a, b) => a + b) / band.length,
      most: Math.max(...band),
    };
  });
}

/** @param {App} app */
export function createShares(app) {
  /** @type {number[]} from size 1 */
  let shares = [];
  let size = 0;
  let isAsking = false;
  const chart = el("div");
  const data = el("div");
  const details = disclosure(t("scores.chartTable"), data).element;

  function draw() {
    const bands = bandsOf(shares);
    const made = lineChart({
      label: words.summary(bands[0], bands[bands.length - 1]),
      values: shares,
      range: [0, 1],
      rangeLabels: [0, 0.5, 1].map(percent),
      endLabels: [t("shares.end", { size: 1 }), t("shares.end", { size: shares.length })],
      highlight: size <= shares.length ? size - 1 : undefined,
    });
    setChildren(chart, made);
  }

  async function load() {
    isAsking = true;
    try {
      shares = await app.door.invoke("pattern_shares");
    } finally {
      isAsking = false;
    }
    const rows = bandsOf(shares).map(words.row);
    data.append(
      table({
        caption: t("shares.title"),
        columns: [
          t("shares.columns.sizes"),
          t("shares.columns.least"),
          t("shares.columns.mean"),
          t("shares.columns.most"),
        ],
        rows,
      }),
    );
    draw();
  }

  const why = el("p", { class: "small muted" }, t("shares.why"));
  return {
    element: el("div", { class: "stack" }, el("h2", {}, t("shares.title")), chart, why, details),
    /** @param {number} shown the size to pick out. The first picture comes before the chart. */
    show(shown) {
      size = shown;
      if (shares.length > 0) draw();
      else if (!isAsking) load();
    },
  };
}
