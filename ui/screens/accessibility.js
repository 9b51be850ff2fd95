/** The Accessibility page: how to play by ear, what has been tested, and every key. */

import { el } from "../app/dom.js";
import { keyTables, readingTip } from "../parts/key-list.js";
import { page, sections } from "../parts/page.js";
import { commandWords } from "../words/commands.js";
import { common } from "../words/common.js";
import { accessibilitySections } from "../words/menus.js";

/** @typedef {import("../app/app.js").App} App */

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const keys = [el("h2", {}, commandWords.title), ...keyTables()];
  return {
    element: page(app, common.screens.accessibility, ...sections(accessibilitySections), ...keys),
    gist: readingTip,
  };
}
