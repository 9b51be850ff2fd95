/** The Accessibility page: how to play by ear, what has been tested, and every key. */

import { el } from "../app/dom.js";
import { keyTables, readingTip } from "../parts/key-list.js";
import { page } from "../parts/page.js";
import { t } from "../words/messages.js";

/** @typedef {import("../app/app.js").App} App */

const advice = () => [
  el("h2", {}, t("accessibility.ear.heading")),
  el("p", {}, t("accessibility.ear.tiles")),
  el("p", {}, t("accessibility.ear.text")),
  el("p", {}, t("accessibility.ear.touch")),
  el("p", {}, t("accessibility.ear.pace")),
  el("h2", {}, t("accessibility.plan.heading")),
  el("p", {}, t("accessibility.plan.keys")),
  el("h2", {}, t("accessibility.way.heading")),
  el("p", {}, t("accessibility.way.keys")),
  el("h2", {}, t("accessibility.tested.heading")),
  el("p", {}, t("accessibility.tested.yes")),
  el("p", {}, t("accessibility.tested.no")),
  el("h2", {}, t("accessibility.seeing.heading")),
  el("p", {}, t("accessibility.seeing.looks")),
  el("p", {}, t("accessibility.seeing.hands")),
];

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const keys = [el("h2", {}, t("commands.title")), ...keyTables()];
  return {
    element: page(app, t("common.screens.accessibility"), ...advice(), ...keys),
    gist: readingTip,
  };
}
