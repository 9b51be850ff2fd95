/** Home. */

import { sentence, sentences } from "./common.js";
import { dailyWords } from "./daily.js";
import { t } from "./messages.js";
import { playWords } from "./play.js";

export const homeWords = {
  /** @param {Rust.OpenRoundView} round */
  round(round) {
    const { board, presses: made } = round;
    const state = sentences(
      made > 0 && t("home.soFar", { count: made }),
      !board && sentence(t("play.pausedTitle")),
    );
    // On one line, the board's number would run into the count of presses.
    return `${playWords.where(round)}\n${state}`.trim();
  },

  /** @param {Rust.ModeView} mode */
  mode({ recipe: { side }, best, underWay }) {
    if (underWay) return t("home.underWay");
    return best === null
      ? t("board.size", { rows: side, columns: side })
      : t("home.best", { score: best });
  },

  /** @param {Rust.Day} day */
  today: ({ twist }) => (twist ? t("daily.twist") : t("daily.board")),
  /** @type {(day: Rust.Day, streak: number) => string} */
  todayDetail(played, streak) {
    const name = played.twist ? dailyWords.rule(played) : dailyWords.today(played.date);
    const state = played.result ? dailyWords.outcome(played) : name;
    return streak > 0 ? `${state}\n${dailyWords.streak(streak)}` : state;
  },

  /** @param {Rust.LevelName | null} next */
  level: (next) => (next === null ? t("common.screens.levels") : playWords.level(next)),
  /** @param {number | null} next */
  levelDetail: (next) => (next === null ? t("home.allCleared") : t("home.nextLevel")),

  /** @param {Rust.ModeView} mode */
  freePlay: ({ underWay }) => (underWay ? t("home.underWay") : t("home.freePlay")),
};
