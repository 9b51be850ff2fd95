/** Levels and the daily board. */

import { common, count, day, presses, sentences } from "./common.js";
import { resultWords } from "./play.js";

export const levelWords = {
  /** @type {(stars: number, most: number) => string} */
  summary: (stars, most) => `${stars} of ${most} stars`,
  about: "Three stars at par, two within a few presses of it, and one for clearing.",
  /** @param {number} number */
  play: (number) => `Play level ${number}`,
  /** @param {number} side */
  group: (side) => `${side} by ${side}`,
  /** @param {Rust.LevelView} level */
  name({ number, par, open, stars, presses: made }) {
    if (!open) return `Level ${number}, locked`;
    const best = made === null ? "not cleared" : `${common.stars(stars)}, best ${presses(made)}`;
    return `Level ${number}, par ${par}, ${best}`;
  },
};

export const dailyWords = {
  /** @param {string} date */
  today: (date) => day(date, { weekday: "long", day: "numeric", month: "long" }),
  about: "One board a day, the same on every device. Your first finish counts.",
  play: "Play today’s board",
  practise: "Play it again for practice",
  /** @param {number} days */
  streak: (days) => (days > 0 ? `Streak: ${count(days, "day")}` : "No streak yet"),
  earlier: "Earlier days",
  earlierAbout: "These can be played at any time, outside the streak.",
  /** @param {string} date */
  date: (date) => day(date, { weekday: "short", day: "numeric", month: "short", year: "numeric" }),
  /** @param {Rust.Day} played */
  outcome({ result, stars, assisted }) {
    if (!result) return "Not played.";
    if (!result.cleared) return `${resultWords.unfinished}.`;
    const figures = `${presses(result.presses)}, par ${result.par}.`;
    return sentences(`${common.stars(stars)}.`, figures, assisted && "Assisted.");
  },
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
  /** @type {(first: string, last: string) => string} */
  showing: (first, last) => `${day(first)} to ${day(last)}`,
};
