/** The daily board, its twist and their calendar. */

import { day, sentence, sentences, series } from "./common.js";
import { number, t } from "./messages.js";

/** @param {string} date */
const dayOfMonth = (date) => day(date, { day: "numeric", month: "long" });

export const dailyWords = {
  /** @param {string} date */
  today: (date) => day(date, { weekday: "long", day: "numeric", month: "long" }),
  /** @param {number} count */
  streak: (count) => (count > 0 ? t("daily.streak", { count }) : t("daily.noStreak")),
  /** @param {Rust.Day} played */
  outcome({ result, stars, assisted }) {
    if (!result) return sentence(t("daily.notPlayed"));
    if (!result.cleared) return sentence(t("result.unfinished"));
    return sentences(
      sentence(t("common.stars", { stars })),
      t("daily.figures", { count: result.presses, par: result.par }),
      assisted && sentence(t("play.assisted")),
    );
  },
  /** @param {Rust.Day} played */
  rule: ({ twist }) => (twist ? t(`play.twists.${twist}`) : t("daily.classic")),
  /**
   * @param {Rust.Day} played
   * @returns {string}
   */
  card: (played) =>
    sentences(
      sentence(dailyWords.rule(played)),
      dailyWords.outcome(played),
      played.result && t("daily.opensForPractice"),
    ),
  /**
   * @param {Pick<Rust.DailyView, "today" | "streak">} view
   * @returns {string}
   */
  gist: ({ today, streak }) =>
    sentences(
      sentence(dailyWords.today(today.date)),
      dailyWords.outcome(today),
      sentence(dailyWords.streak(streak)),
    ),
  /**
   * @param {Pick<Rust.DailyView, "today" | "streak">} view
   * @returns {string}
   */
  newDate: (view) => sentences(t("daily.newDate"), dailyWords.gist(view)),
};

/** @param {Rust.CalendarDay} entry */
function standing({ result, stars, open, underWay }) {
  if (result) return result.cleared ? t("common.stars", { stars }) : t("calendar.unfinished");
  if (underWay) return t("calendar.underWay");
  return open ? t("daily.notPlayed") : t("calendar.toCome");
}

export const calendarWords = {
  /** @param {string} date */
  month: (date) => day(date, { month: "long", year: "numeric" }),
  /**
   * @param {Rust.Calendar} calendar
   * @returns {string}
   */
  caption({ days: [{ date, twist }], stars: count }) {
    const month = calendarWords.month(date);
    return twist
      ? t("calendar.twistsCaption", { month, count })
      : t("calendar.boardsCaption", { month, count });
  },
  /** @param {string} date the first of its days in this month */
  week: (date) => t("calendar.week", { date: dayOfMonth(date) }),
  /** @type {(date: string, weekday: "long" | "narrow") => string} */
  weekday: (date, weekday) => day(date, { weekday }),
  /** @param {string} date */
  figure: (date) => number(Number(date.slice(-2))),
  /** @type {(entry: Rust.CalendarDay, isToday: boolean) => string} */
  day: (entry, isToday) =>
    series(
      dayOfMonth(entry.date),
      isToday && t("calendar.today"),
      entry.twist && t(`play.twists.${entry.twist}`),
      standing(entry),
    ),
};
