/** The Scores screen, and moving scores between devices. */

import { list, sentences, series } from "./common.js";
import { explain, number, t } from "./messages.js";
import { measure } from "./play.js";

export const scoreWords = {
  /** @param {Rust.ScoresView} view */
  showing({ mode: id, rounds: count, best }) {
    const mode = t(`common.modes.${id}`);
    return best === null
      ? t("scores.showing", { mode, count })
      : t("scores.showingBest", { mode, count, best });
  },
  /** @type {(title: string, points: Rust.ChartPoint[]) => string} */
  chartSummary(title, points) {
    const line = points.filter(({ assisted }) => !assisted).map(({ value }) => value);
    const count = points.length - line.length;
    return sentences(
      line.length > 0
        ? t("scores.chartSummary", { title, first: line[0], last: line[line.length - 1] })
        : t("scores.emptyChart", { title }),
      count > 0 && t("scores.leftOut", { count }),
      t("scores.tableFollows"),
    );
  },
  /** @param {Rust.ChartPoint} point */
  value: ({ value, assisted }) => series(number(value), assisted && t("result.assisted")),
  /** @type {(scored: boolean, averaged: boolean) => string[]} */
  chartColumns: (scored, averaged) =>
    averaged
      ? [
          t("scores.columns.rounds"),
          t("scores.columns.finished"),
          scored ? t("scores.columns.meanScore") : t("scores.columns.meanOverPar"),
        ]
      : [
          t("scores.columns.round"),
          t("scores.columns.finished"),
          scored ? t("result.score") : t("scores.columns.overPar"),
        ],
  /** @param {Rust.ChartPoint} point */
  run: (point) => (point.first === point.last ? number(point.last) : t("common.range", point)),
  /** @param {boolean} scored */
  historyColumns: (scored) => [
    t("scores.columns.finished"),
    scored ? t("result.score") : t("scores.columns.result"),
    t("scores.columns.boards"),
  ],
  /** @param {Rust.BoardResult} board */
  board: ({ cleared, presses: count, par, bestKnown }) =>
    t(`scores.${measure(bestKnown)}.${cleared ? "cleared" : "unfinished"}`, { count, par }),
};

/** @param {Rust.Flaw} flaw */
function flawText(flaw) {
  switch (flaw.code) {
    case "malformed":
      return flaw.field
        ? t("transfer.flaws.bad-field", { field: flaw.field, detail: flaw.detail })
        : t("transfer.flaws.malformed", { detail: flaw.detail });
    case "wrong-par":
      return flaw.fewest === null
        ? t("transfer.flaws.impossible-par", { par: flaw.par })
        : t("transfer.flaws.wrong-par", { par: flaw.par, fewest: flaw.fewest });
    case "under-par":
      return explain("transfer.flaws", { ...flaw, count: flaw.presses });
    default:
      return explain("transfer.flaws", flaw);
  }
}

/** @param {Rust.ImpossibleRecord} record */
function firstRecord({ list, number, id }) {
  if (list === "lessons") return t("transfer.firstLesson", { number });
  return id ? t("transfer.firstWithId", { number, id }) : t("transfer.firstResult", { number });
}

const ADDED = /** @type {const} */ ([
  "rounds",
  "levels",
  "dailies",
  "twists",
  "lessons",
  "partLessons",
  "replaced",
]);

export const transferWords = {
  /** @param {number} count of rounds */
  clearQuestion: (count) => ({
    title: t("transfer.clearTitle"),
    text: t("transfer.clearText", { count }),
    accept: t("transfer.clear"),
  }),

  /** @param {Rust.Added} added */
  imported(added) {
    const kinds = ADDED.filter((kind) => added[kind]);
    const parts = kinds.map((kind) => t(`transfer.added.${kind}`, { count: added[kind] ?? 0 }));
    return parts.length > 0
      ? t("transfer.imported", { things: list(parts) })
      : t("transfer.nothingNew");
  },

  /** @param {Rust.ImportRefusal} error */
  importError: ({ first, ...error }) =>
    sentences(
      explain("transfer.errors", error),
      first && firstRecord(first),
      first && flawText(first.flaw),
      t("transfer.unchanged"),
    ),
};
