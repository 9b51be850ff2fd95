/** The daily board, its twist and their calendar. */

import { common, count, day, number, presses, sentences } from "./common.js";
import { playWords, resultWords } from "./play.js";

/** @type {(date: string, style: Intl.DateTimeFormatOptions) => string} as the calendar lays it out */
const dated = (date, style) => day(date, { ...style, calendar: "gregory" });

/** @param {string} date */
const dayOfMonth = (date) => dated(date, { day: "numeric", month: "long" });

export const dailyWords = {
  /** @param {string} date */
  today: (date) => dated(date, { weekday: "long", day: "numeric", month: "long" }),
  board: "Today’s board",
  twist: "Today’s twist",
  classic: "Classic rules",
  copyTwist: "Copy twist result",
  about:
    "Each board is the same on every device, and your first finish counts. The streak is for the classic board, begun on its day. The twist has a rule for each day of the week.",
  /** @param {number} days */
  streak: (days) => (days > 0 ? `Streak: ${count(days, "day")}` : "No streak yet"),
  /** @param {Rust.Day} played */
  outcome({ result, stars, assisted }) {
    if (!result) return "Not played.";
    if (!result.cleared) return `${resultWords.unfinished}.`;
    const figures = `${presses(result.presses)}, par ${result.par}.`;
    return sentences(`${common.stars(stars)}.`, figures, assisted && "Assisted.");
  },
  /**
   * @param {Rust.Day} played
   * @returns {string}
   */
  rule: ({ twist }) => (twist ? playWords.twists[twist] : dailyWords.classic),
  /**
   * @param {Rust.Day} played
   * @returns {string}
   */
  card: (played) =>
    sentences(
      `${dailyWords.rule(played)}.`,
      dailyWords.outcome(played),
      played.result && "It opens for practice.",
    ),
  /**
   * @param {Pick<Rust.DailyView, "today" | "streak">} view
   * @returns {string}
   */
  gist: ({ today, streak }) =>
    `${dailyWords.today(today.date)}. ${dailyWords.outcome(today)} ${dailyWords.streak(streak)}.`,
  /**
   * @param {Pick<Rust.DailyView, "today" | "streak">} view
   * @returns {string}
   */
  newDate: (view) => `The date has changed. ${dailyWords.gist(view)}`,
};

/** @param {Rust.CalendarDay} entry */
function standing({ result, stars, open, underWay }) {
  if (result) return result.cleared ? common.stars(stars) : "unfinished";
  if (underWay) return "under way";
  return open ? "not played" : "still to come";
}

export const calendarWords = {
  label: "Calendar",
  series: { boards: "Daily boards", twists: "Twists" },
  previous: "Previous month",
  next: "Next month",
  /** @param {string} date */
  month: (date) => dated(date, { month: "long", year: "numeric" }),
  /** @param {number} stars */
  stars: (stars) => count(stars, "star"),
  /**
   * @param {Rust.Calendar} calendar
   * @returns {string}
   */
  caption({ days: [{ date, twist }], stars }) {
    const [month, earned] = [calendarWords.month(date), calendarWords.stars(stars)];
    return twist ? `Twists of ${month}: ${earned}.` : `Daily boards of ${month}: ${earned}.`;
  },
  weekColumn: "Week",
  /** @param {string} date the first of its days in this month */
  week: (date) => `Week of ${dayOfMonth(date)}`,
  /** @type {(date: string, weekday: "long" | "narrow") => string} */
  weekday: (date, weekday) => dated(date, { weekday }),
  /** @param {string} date */
  figure: (date) => number(Number(date.slice(-2))),
  /** @type {(entry: Rust.CalendarDay, isToday: boolean) => string} */
  day: (entry, isToday) =>
    [
      dayOfMonth(entry.date),
      isToday && "today",
      entry.twist && playWords.twists[entry.twist],
      standing(entry),
    ]
      .filter(Boolean)
      .join(", "),
};
