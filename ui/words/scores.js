/** The Scores screen, and moving scores between devices. */

import { common, count, list, number, presses, sentences } from "./common.js";
import { playWords, resultWords } from "./play.js";

export const scoreWords = {
  days: {
    caption: "Every day",
    columns: ["Kind", "Cleared", "Stars"],
    boards: "Daily boards",
    twists: "Twists",
  },
  /** @param {Rust.Mode} mode */
  empty: (mode) => `No ${common.modes[mode]} rounds yet. Your first result will appear here.`,
  /** @param {Rust.Mode} mode */
  play: (mode) => `Play ${common.modes[mode]}`,
  /** @param {Rust.ScoresView} view */
  showing: ({ mode, rounds, best }) =>
    `${common.modes[mode]}: ${count(rounds, "round")}${best === null ? "" : `, best score ${best}`}.`,

  best: "Best score",
  fastest: "Fastest at par",
  rounds: "Rounds played",
  atPar: "Boards at par",
  noneYet: "None yet",
  /** @type {(part: number, whole: number) => string} */
  share: (part, whole) => `${Math.round((100 * part) / whole)}%`,

  /** @param {boolean} scored */
  chart: (scored) => (scored ? "Scores over time" : "Presses over par"),
  /** @type {(title: string, points: Rust.ChartPoint[]) => string} */
  chartSummary(title, points) {
    const line = points.filter(({ assisted }) => !assisted).map(({ value }) => number(value));
    const apart = points.length - line.length;
    return sentences(
      line.length > 0 ? `Chart: ${title}, from ${line[0]} to ${line.at(-1)}.` : `Chart: ${title}.`,
      apart === 1 && "1 assisted point is left out of the line.",
      apart > 1 && `${number(apart)} assisted points are left out of the line.`,
      "The table that follows has the same data.",
    );
  },
  chartKey: "Squares are assisted rounds, which the line leaves out.",
  meanNote: "Each dot is the mean of several rounds, leaving out any that were assisted.",
  /** @param {Rust.ChartPoint} point */
  value: ({ value, assisted }) => (assisted ? `${number(value)}, assisted` : number(value)),
  chartTable: "The chart as a table",
  /** @type {(scored: boolean, averaged: boolean) => string[]} */
  chartColumns: (scored, averaged) => [
    averaged ? "Rounds" : "Round",
    "Finished",
    `${scored ? "Score" : "Over par"}${averaged ? ", mean" : ""}`,
  ],
  /** @param {Rust.ChartPoint} point */
  run: ({ first, last }) => (first === last ? number(last) : `${number(first)} to ${number(last)}`),
  /** @param {number} round */
  round: (round) => `Round ${number(round)}`,

  history: "History",
  historyCaption: "Rounds, newest first",
  /** @param {boolean} scored */
  historyColumns: (scored) => ["Finished", scored ? "Score" : "Result", "Boards"],
  assisted: "assisted",
  /** @param {Rust.BoardResult} board */
  board: ({ cleared, presses: made, par, bestKnown }) =>
    `${cleared ? presses(made) : resultWords.unfinished}, ${playWords.parLabel(bestKnown).toLowerCase()}\u00a0${par}`,
  playAgain: "Play again",
  /** @type {(round: number, board: number) => string} */
  playAgainName: (round, board) => `Play again: round ${round}, board ${board}`,
  /** @type {(page: number, pages: number) => string} */
  page: (page, pages) => `Page ${number(page)} of ${number(pages)}`,
};

const UNCHANGED = "Nothing was imported.";

/** @param {Rust.Flaw} flaw */
function flawWords(flaw) {
  switch (flaw.code) {
    case "malformed":
      return flaw.field
        ? `Its ${flaw.field} cannot be read: ${flaw.detail}.`
        : `It cannot be read: ${flaw.detail}.`;
    case "practice":
      return "It is of practice, which is never recorded.";
    case "no-such-level":
      return `There is no level ${flaw.level}.`;
    case "no-such-lesson":
      return `There is no lesson ${flaw.lesson}.`;
    case "wrong-boards":
      return "Its kind of round is not dealt such boards.";
    case "wrong-par":
      return flaw.fewest === null
        ? `It gives a par of ${flaw.par}, which its board cannot have.`
        : `It gives a par of ${flaw.par} for a board whose proven par is ${flaw.fewest}.`;
    case "under-par":
      return `It clears a board of par ${flaw.par} in ${presses(flaw.presses)}.`;
  }
}

/** @param {Rust.ImpossibleRecord} record */
function firstRecord({ list, number, id }) {
  if (list === "lessons") return `The first is entry ${number} of its lessons.`;
  return id
    ? `The first is result ${number}, with the id ${id}.`
    : `The first is result ${number}.`;
}

export const transferWords = {
  heading: "Keep them, move them",
  about:
    "An export holds every result, star, daily board, twist and lesson. Importing one adds to what is here and deletes nothing.",
  export: "Export",
  exportCsv: "Export CSV",
  import: "Import",
  clear: "Clear scores",
  exported: "Exported.",
  nothingToExport: "There is nothing to export yet.",
  nothingToClear: "There are no scores to clear.",
  cleared: "Scores cleared.",
  exportFirst: "Export first",
  /** @param {number} rounds */
  clearQuestion: (rounds) => ({
    title: "Clear all scores?",
    text: `This deletes ${count(rounds, "round")} from all four modes, for good. Levels, daily boards, twists and lessons stay. You can export everything first.`,
    accept: "Clear scores",
  }),

  /** @param {Rust.Added} added */
  imported({ rounds, levels, dailies, twists = 0, lessons, partLessons = 0, replaced = 0 }) {
    /** @type {[number, string][]} */
    const kinds = [
      [rounds, "round"],
      [levels, "level result"],
      [dailies, "daily board"],
      [twists, "twist"],
      [lessons, "lesson"],
      [partLessons, "part-done lesson"],
      [replaced, "better result"],
    ];
    const parts = kinds.filter(([added]) => added > 0).map(([added, noun]) => count(added, noun));
    return parts.length > 0
      ? `Imported ${list(parts)}.`
      : "Nothing new: everything in that file is here already.";
  },

  /** @param {Rust.ImportRefusal} error */
  importError(error) {
    switch (error.code) {
      case "too-large":
        return `That file is over the limit of ${error.mebibytes} MiB. ${UNCHANGED}`;
      case "empty":
        return `That file is empty. ${UNCHANGED}`;
      case "too-deep":
        return `That file is nested too deeply to be an export. ${UNCHANGED}`;
      case "not-ours":
        return `That file is not a Lights Out export. Choose one made with Export. ${UNCHANGED}`;
      case "newer":
        return `That file is from a newer version. Update the app first. ${UNCHANGED}`;
      case "cut-short":
        return `That file is cut short. Export or copy it again. ${UNCHANGED}`;
      case "damaged":
        return `That file is damaged at line ${error.line}, column ${error.column}. ${UNCHANGED}`;
      case "impossible":
        return sentences(
          `That file is damaged: it has ${count(error.count, "impossible record")}.`,
          error.first && firstRecord(error.first),
          error.first && flawWords(error.first.flaw),
          UNCHANGED,
        );
      case "unreadable":
        return `That file could not be read: ${error.detail}. ${UNCHANGED}`;
    }
  },
};
