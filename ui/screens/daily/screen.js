/** The Daily screen: today's board and twist, the streak, and the calendar. */

import { button, el, setAvailable, setText } from "../../app/dom.js";
import { choiceButtons } from "../../parts/choices.js";
import { createDateWatch } from "../../parts/date-watch.js";
import { icon } from "../../parts/icons.js";
import { page } from "../../parts/page.js";
import { openDay, startPlaying } from "../../parts/playing.js";
import { calendarWords, dailyWords as words } from "../../words/daily.js";
import { named, t } from "../../words/messages.js";
import { createCalendar } from "./calendar.js";
import { addMonths } from "./dates.js";
import { createTodayCard } from "./today.js";

export const styles = ["daily.css"];

/**
 * @param {import("../../app/app.js").App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.DailyView} */
  let view;
  /** @type {"boards" | "twists"} */
  let series = "boards";
  /** @type {string | undefined} the day last chosen from the calendar, for the next visit to open at */
  let chosen;

  /** @param {string} [month] */
  const ask = async (month) => (await app.door.act("daily", { type: "show", month })).view;

  // The date is asked for again, since midnight may have passed a moment ago.
  /** @param {"today" | "twist"} which */
  const play = (which) => async () => startPlaying(app, openDay((await ask())[which]));

  const date = el("h2");
  const streak = el("p", { class: "streak" });
  const board = createTodayCard(app, t("daily.board"), play("today"));
  const twist = createTodayCard(app, t("daily.twist"), play("twist"));

  const calendar = createCalendar(app, {
    onChoose(day) {
      if (day.open) chosen = day.date;
      return startPlaying(app, openDay(day));
    },
    turnTo,
  });
  const sayMonth = () => app.announcer.sayUnseen(calendarWords.caption(view.month[series]));
  const seriesButtons = choiceButtons(
    t("calendar.label"),
    named("calendar.series", ["boards", "twists"]),
    (next) => {
      series = next;
      drawMonth(calendar.current());
      sayMonth();
    },
  );

  /** @type {(label: string, picture: "back" | "forward", step: number) => HTMLElement} */
  function monthButton(label, picture, step) {
    async function turn() {
      if (await turnTo(addMonths(calendar.current(), step))) sayMonth();
      else app.announcer.say(t("common.noMorePages"));
    }
    return button(icon(picture), () => app.queue.add(turn), { "aria-label": label });
  }
  const previous = monthButton(t("calendar.previous"), "back", -1);
  const next = monthButton(t("calendar.next"), "forward", 1);
  const month = el("h2");
  const earned = el("p", { class: "small" });

  /** @param {string} day false if its month is still to come */
  async function turnTo(day) {
    if (view.month.isLatest && day > calendar.current()) return false;
    // Today's part is left to the date watch, which tells the player when it changes.
    view = { ...view, month: (await ask(day)).month };
    drawMonth(day);
    return true;
  }

  /** @param {string} day */
  function drawMonth(day) {
    const shown = view.month[series];
    seriesButtons.show(series);
    setText(month, calendarWords.month(shown.days[0].date));
    setText(earned, t("calendar.stars", { count: shown.stars }));
    setAvailable(next, !view.month.isLatest);
    calendar.show(shown, view.today.date, day);
  }

  /** @type {(fresh: Rust.DailyView, day?: string) => void} */
  function draw(fresh, day = fresh.today.date) {
    view = fresh;
    setText(date, words.today(view.today.date));
    setText(streak, words.streak(view.streak));
    board.show(view.today, view.streak);
    twist.show(view.twist, view.streak);
    drawMonth(day);
  }

  /**
   * The month and the focus stay where they are. A copy button that has gone leaves it to its card.
   *
   * @param {Rust.DailyView} fresh
   */
  function showNewDate(fresh) {
    const focused = document.activeElement;
    const wasOnDay = calendar.element.contains(focused);
    const card = [board, twist].find(({ element }) => element.contains(focused));
    draw(fresh, calendar.current());
    const lead = words.newDate(view);
    if (wasOnDay) calendar.focus(undefined, lead);
    else if (card) app.focus.moveTo(card.play, "", { lead, preventScroll: true });
    else app.announcer.sayUnseen(lead);
  }

  const dateWatch = createDateWatch(app, {
    shown: () => view,
    ask: () => ask(calendar.current()),
    onChange: showNewDate,
  });

  const element = page(
    app,
    t("common.screens.daily"),
    el(
      "div",
      { class: "daily" },
      el(
        "div",
        { class: "stack" },
        el("div", { class: "date-line" }, date, streak),
        el("div", { class: "todays" }, board.element, twist.element),
      ),
      el(
        "div",
        { class: "stack" },
        seriesButtons.element,
        el(
          "div",
          { class: "month" },
          el("div", { class: "month-bar" }, previous, el("div", {}, month, earned), next),
          calendar.element,
        ),
      ),
      el("p", { class: "small muted" }, t("daily.about")),
    ),
  );
  return {
    element,
    async show() {
      draw(await ask(chosen), chosen);
      chosen = undefined;
      dateWatch.start();
    },
    gist: () => words.gist(view),
    hide: dateWatch.stop,
  };
}
