/** Dates as 2027-01-31, and the weeks that they fall into where the player lives. */

const DAY_MS = 86_400_000;
export const WEEK = 7;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/**
 * The same day of the month before or after, or else its last.
 *
 * @param {string} date
 * @param {number} months
 */
export function addMonths(date, months) {
  const last = new Date(date);
  const day = last.getUTCDate();
  last.setUTCMonth(last.getUTCMonth() + months + 1, 0);
  return addDays(last.toISOString(), Math.min(0, day - last.getUTCDate()));
}

/** The day on which the player's week starts, from 1 for Monday to 7 for Sunday. */
export function firstWeekday() {
  /** @type {Intl.Locale & { getWeekInfo?: () => { firstDay: number }, weekInfo?: { firstDay: number } }} */
  const locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/**
 * A month as rows of seven, with nothing in the places of other months' days.
 *
 * @template {{ date: string }} Day
 * @param {Day[]} days
 * @param {number} first as `firstWeekday` gives it
 * @returns {(Day | undefined)[][]}
 */
export function weeksOf(days, first) {
  const blanks = (new Date(days[0].date).getUTCDay() + WEEK - first) % WEEK;
  return Array.from({ length: Math.ceil((blanks + days.length) / WEEK) }, (_, week) =>
    Array.from({ length: WEEK }, (_, column) => days[week * WEEK + column - blanks]),
  );
}
