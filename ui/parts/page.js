/** The frame of a screen that is neither play nor a tab: a way back, a heading, and a place for messages. */

import { button, el } from "../app/dom.js";
import { t } from "../words/messages.js";
import { icon } from "./icons.js";

/** @typedef {import("../app/app.js").App} App */
/** @typedef {import("../app/dom.js").Child} Child */

/** @type {(app: App, title: string, ...more: Child[]) => HTMLElement} */
export const pageHeader = (app, title, ...more) =>
  el(
    "header",
    { class: "top" },
    button([icon("back"), el("span", {}, t("common.back"))], app.router.back, {
      class: "quiet back",
    }),
    el("h1", {}, title),
    ...more,
  );

/**
 * The foot of a screen, where its messages have room of their own. The screen scrolls behind it,
 * and far enough that the control in use stays in view.
 */
export function messageBar() {
  const bar = el("div", { class: "message-slot message-bar" });
  new ResizeObserver(() => {
    const { top, height } = bar.getBoundingClientRect();
    document.documentElement.style.setProperty("--message-height", `${height}px`);
    const focused = document.activeElement;
    if (height === 0 || !focused || bar.contains(focused)) return;
    const place = focused.getBoundingClientRect();
    if (place.bottom > top && place.top < innerHeight) focused.scrollIntoView({ block: "nearest" });
  }).observe(bar);
  return bar;
}

/**
 * A screen that is one column. Messages appear at its foot.
 *
 * @param {App} app
 * @param {string} title
 * @param {Child[]} content
 */
export const page = (app, title, ...content) =>
  el(
    "div",
    { class: "page" },
    pageHeader(app, title),
    el("div", { class: "stack" }, ...content),
    messageBar(),
  );

/**
 * A form and what to do with it: one column, or side by side on a screen that is wide but low.
 *
 * @type {(first: Child[], second: Child[]) => HTMLElement}
 */
export const formLayout = (first, second) =>
  el(
    "div",
    { class: "stack form-layout" },
    el("div", { class: "stack" }, ...first),
    el("div", { class: "stack" }, ...second),
  );

/**
 * A board with what comes before and after it: one column when upright, and side by side when wide.
 *
 * @param {{ before: Child[], board: HTMLElement, after: Child[] }} parts
 */
export const boardLayout = ({ before, board, after }) =>
  el(
    "div",
    { class: "board-layout" },
    el("div", { class: "before stack" }, ...before),
    board,
    el("div", { class: "after stack" }, ...after),
  );

/**
 * A screen built round a board. `after` should start with the board's read-aloud commands.
 *
 * @param {App} app
 * @param {string} title
 * @param {Parameters<typeof boardLayout>[0]} parts
 */
export const boardPage = (app, title, parts) =>
  el("div", { class: "page wide" }, pageHeader(app, title), boardLayout(parts));
