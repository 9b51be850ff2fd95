/** Home. */

import { common, presses, sentences } from "./common.js";
import { dailyWords } from "./daily.js";
import { playWords } from "./play.js";

const UNDER_WAY = "Under way";

export const homeWords = {
  gist: "Home.",
  continue: "Continue",
  /** @param {Rust.OpenRoundView} round */
  round({ kind, level, board, boardNumber, boardCount, presses: made }) {
    const name = playWords.kind({ kind, level });
    const where = boardCount > 1 ? `${name}, board ${boardNumber} of ${boardCount}.` : `${name}.`;
    // On one line, the board's number would run into the count of presses.
    return `${where}\n${sentences(made > 0 && `${presses(made)} so far.`, !board && "Paused.")}`.trim();
  },

  /** @param {Rust.ModeView} mode */
  mode({ recipe: { side }, best, underWay }) {
    if (underWay) return UNDER_WAY;
    return best === null ? `${side} by ${side}` : `Best ${best}`;
  },

  /** @param {Rust.Day} day */
  today: ({ twist }) => (twist ? dailyWords.twist : dailyWords.board),
  /** @type {(day: Rust.Day, streak: number) => string} */
  todayDetail(day, streak) {
    const name = day.twist ? dailyWords.rule(day) : dailyWords.today(day.date);
    const state = day.result ? dailyWords.outcome(day) : name;
    return streak > 0 ? `${state}\n${dailyWords.streak(streak)}` : state;
  },
  otherDays: "Other days",

  /** @param {Rust.LevelName | null} next */
  level: (next) => (next === null ? common.screens.levels : playWords.level(next)),
  /** @param {number | null} next */
  levelDetail: (next) => (next === null ? "Every level is cleared" : "Your next level"),
  allLevels: "All levels",

  /** @param {Rust.ModeView} mode */
  freePlay: ({ underWay }) => (underWay ? UNDER_WAY : "Any size, any rules"),
  rules: "Rules",
};
