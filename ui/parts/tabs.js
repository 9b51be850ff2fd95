/** The frame of the four screens that lead to all others. It needs `tabs.css`. */

import { button, el } from "../app/dom.js";
import { t } from "../words/messages.js";
import { icon } from "./icons.js";
import { messageBar } from "./page.js";

/** @typedef {import("../app/app.js").App} App */
/** @typedef {typeof TABS[number]["name"]} TabName */

const TABS = /** @type {const} */ ([
  { name: "home", label: "play", picture: "play" },
  { name: "learn", label: "learn", picture: "learn" },
  { name: "solve", label: "solve", picture: "solver" },
  { name: "me", label: "me", picture: "me" },
]);

/** @type {(app: App, current: TabName) => HTMLElement} */
const tabBar = ({ router }, current) =>
  el(
    "nav",
    { class: "tabs", "aria-label": t("tabs.label") },
    ...TABS.map(({ name, label, picture }) =>
      button(
        [el("span", { class: "tab-lamp" }, icon(picture)), t(`common.screens.${label}`)],
        () => (name === "home" ? router.home() : router.switchTo(name)),
        { class: "quiet", "aria-current": name === current ? "page" : null },
      ),
    ),
  );

/**
 * @param {App} app
 * @param {TabName} name
 * @param {import("../app/dom.js").Child[]} content
 */
export function tabPage(app, name, ...content) {
  const title = name === "home" ? t("common.appName") : t(`common.screens.${name}`);
  const page = el(
    "div",
    { class: "page" },
    el("header", { class: "top" }, el("h1", {}, title)),
    el("div", { class: "stack" }, ...content),
    messageBar(),
  );
  return el("div", { class: "tabbed", "data-tab": name }, page, tabBar(app, name));
}
