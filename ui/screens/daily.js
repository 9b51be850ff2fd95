/** The Daily screen: today's board, the streak and earlier days. */

import { button, el, setChildren } from "../app/dom.js";
import { copyDailyButton } from "../parts/copy-daily.js";
import { createDateWatch } from "../parts/date-watch.js";
import { icon, stars } from "../parts/icons.js";
import { linkRow } from "../parts/link-row.js";
import { page } from "../parts/page.js";
import { createPager } from "../parts/pager.js";
import { startPlaying } from "../parts/playing.js";
import { common } from "../words/common.js";
import { dailyWords as words } from "../words/progress.js";

export const styles = ["progress.css"];

/** @typedef {import("../app/app.js").App} App */

/** @type {(app: App, page: number) => Promise<Rust.DailyView>} */
const askFor = async (app, page) => (await app.door.act("daily", { type: "show", page })).view;

/** @type {(app: App, day: Rust.Day) => Promise<void>} */
const open = (app, { date }) => startPlaying(app, { type: "open-daily", date });

/**
 * @param {App} app
 * @param {Rust.DailyView} view
 */
function todayCard(app, { today, streak }) {
  // The date is asked for again, since midnight may have passed a moment ago.
  const play = button(today.result ? words.practise : words.play, async () =>
    open(app, (await askFor(app, 0)).today),
  );
  const buttons = today.result ? [copyDailyButton(app, today, streak), play] : [play];
  buttons[0].classList.add("primary");
  return [
    el("h2", {}, words.today(today.date)),
    el("p", { class: "headline" }, words.streak(streak)),
    el("p", { class: "muted" }, today.result ? words.outcome(today) : words.about),
    el("div", { class: "buttons" }, ...buttons),
  ];
}

/**
 * @param {App} app
 * @param {Rust.Day} day
 */
const dayRow = (app, day) =>
  linkRow({
    picture: el("span", { "aria-hidden": true }, day.result ? stars(day.stars) : icon("daily")),
    title: words.date(day.date),
    detail: words.outcome(day),
    onClick: () => open(app, day),
  });

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.DailyView} */
  let view;
  const today = el("div", { class: "card stack" });
  const earlier = el("div", { class: "rows days" });
  const pager = createPager(app, showPage);
  const dateWatch = createDateWatch(app, {
    shown: () => view,
    ask: () => askFor(app, view.page),
    onChange: showNewDate,
  });

  /** @param {Rust.DailyView} next */
  function draw(next) {
    view = next;
    const days = view.earlier;
    setChildren(today, ...todayCard(app, view));
    setChildren(earlier, ...days.map((day) => dayRow(app, day)));
    pager.show(view.page, Infinity, words.showing(days[days.length - 1].date, days[0].date));
  }

  /** @param {number} page */
  async function showPage(page) {
    draw(await askFor(app, page));
  }

  /**
   * Focus stays on its day. If that has left the page, it keeps its place in the list.
   *
   * @param {Rust.DailyView} next
   */
  function showNewDate(next) {
    const focused = document.activeElement;
    const wasOnToday = today.contains(focused);
    const row = focused ? [...earlier.children].indexOf(focused) : -1;
    const sameDay = next.earlier.findIndex(({ date }) => date === view.earlier[row]?.date);
    draw(next);
    const heir = wasOnToday
      ? today.querySelector("button")
      : earlier.children[sameDay < 0 ? row : sameDay];
    const lead = words.newDate(view);
    if (heir instanceof HTMLElement) app.focus.moveTo(heir, "", { lead, preventScroll: true });
    else app.announcer.sayUnseen(lead);
  }

  const element = page(
    app,
    common.screens.daily,
    today,
    el("h2", {}, words.earlier),
    el("p", { class: "small muted" }, words.earlierAbout),
    earlier,
    pager.element,
  );
  return {
    element,
    async show() {
      await showPage(0);
      dateWatch.start();
    },
    gist: () => words.gist(view),
    hide: dateWatch.stop,
  };
}
