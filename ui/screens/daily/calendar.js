/** A month of stars: a table whose days are buttons, with one tab stop and arrow keys. */

import { button, el, setAttributes, setChildren, unseen } from "../../app/dom.js";
import { icon, stars } from "../../parts/icons.js";
import { calendarWords as words } from "../../words/daily.js";
import { t } from "../../words/messages.js";
import { addDays, addMonths, firstWeekday, WEEK, weeksOf } from "./dates.js";
import { sign } from "./signs.js";

/** A week runs the way that the language is written. */
const rightwards = () => (document.dir === "rtl" ? -1 : 1);

/** @type {Record<string, ((date: string, week: string[]) => string) | undefined>} */
const MOVES = {
  ArrowLeft: (date) => addDays(date, -rightwards()),
  ArrowRight: (date) => addDays(date, rightwards()),
  ArrowUp: (date) => addDays(date, -WEEK),
  ArrowDown: (date) => addDays(date, WEEK),
  Home: (_, week) => week[0],
  End: (_, week) => week[week.length - 1],
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

/** @param {Rust.CalendarDay} day any that falls in the column */
const columnHeader = (day) =>
  el(
    "th",
    { scope: "col" },
    el("span", { "aria-hidden": true }, words.weekday(day.date, "narrow"), day.twist && sign(day)),
    unseen(words.weekday(day.date, "long")),
  );

/** @param {Rust.CalendarDay} day */
const face = ({ date, result, stars: earned, underWay }) =>
  el(
    "span",
    { "aria-hidden": true },
    words.figure(date),
    result ? stars(earned) : underWay && icon("play"),
  );

/**
 * @param {import("../../app/app.js").App} app
 * @param {object} handlers
 * @param {(day: Rust.CalendarDay) => unknown} handlers.onChoose
 * @param {(date: string) => Promise<unknown>} handlers.turnTo shows the month of that day, if it can
 */
export function createCalendar(app, { onChoose, turnTo }) {
  const first = firstWeekday();
  const element = el("table", { class: "calendar" });
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  /** @type {string[][]} the dates in each row */
  let rows = [];
  /** The day that has the tab stop. */
  let current = "";

  /** @param {string} date */
  function setCurrent(date) {
    current = date;
    for (const [one, control] of buttons)
      setAttributes(control, { tabindex: one === date ? 0 : -1 });
  }

  /** @type {(day: Rust.CalendarDay, isToday: boolean) => HTMLElement} */
  function dayButton(day, isToday) {
    const control = button(face(day), () => app.queue.add(() => onChoose(day)), {
      class: day.stars > 0 ? "day lit" : "day",
      "aria-label": words.day(day, isToday),
      "aria-disabled": day.open ? null : true,
      "data-today": isToday,
    });
    control.addEventListener("focus", () => setCurrent(day.date));
    buttons.set(day.date, control);
    return control;
  }

  /** @type {(date?: string, lead?: string) => void} */
  function focus(date = current, lead = "") {
    const control = buttons.get(date) ?? buttons.get(current);
    if (control) app.focus.moveTo(control, "", { lead });
  }

  /** @param {NonNullable<(typeof MOVES)[string]>} move */
  async function step(move) {
    const date = move(current, rows.find((row) => row.includes(current)) ?? [current]);
    if (!buttons.has(date)) await turnTo(date);
    if (buttons.has(date)) focus(date);
    else app.announcer.say(t("common.noMorePages"));
  }

  element.addEventListener("keydown", (event) => {
    const move = MOVES[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A move may still be fetching its month, and Enter is meant for the day that it ends on.
    const chooses = event.key === "Enter" && (() => buttons.get(current)?.click());
    const task = move ? () => step(move) : chooses;
    if (!task) return;
    event.preventDefault();
    app.queue.add(task);
  });

  return {
    element,
    focus,
    current: () => current,
    /**
     * @param {Rust.Calendar} calendar
     * @param {string} today
     * @param {string} wanted gets the tab stop, if it is in this month
     */
    show(calendar, today, wanted) {
      const weeks = weeksOf(calendar.days, first);
      rows = weeks.map((week) => week.flatMap((day) => day?.date ?? []));
      buttons.clear();
      /** @type {(week: (typeof weeks)[number], index: number) => HTMLElement} */
      const row = (week, index) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, unseen(words.week(rows[index][0]))),
          ...week.map((day) => el("td", {}, day && dayButton(day, day.date === today))),
        );
      // A month's second week is always whole.
      const columns = weeks[1].map((day) => day && columnHeader(day));
      const corner = el("th", { scope: "col" }, unseen(t("calendar.weekColumn")));
      setChildren(
        element,
        el("caption", {}, unseen(words.caption(calendar))),
        el("thead", {}, el("tr", {}, corner, ...columns)),
        el("tbody", {}, ...weeks.map(row)),
      );
      setCurrent([wanted, today].find((date) => buttons.has(date)) ?? rows[0][0]);
    },
  };
}
