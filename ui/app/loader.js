/** Fetching a screen when it is first opened, so that launch pays only for the board. */

import { el } from "./dom.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./router.js").Screen} Screen */
/** @typedef {import("./router.js").ScreenName} ScreenName */

/**
 * @typedef {object} ScreenModule
 * @property {(app: App) => Screen} createScreen
 * @property {string[]} [styles] the style sheets that it needs
 */

/** @param {string} file */
function loadStyles(file) {
  const link = el("link", { rel: "stylesheet", href: `styles/${file}` });
  return new Promise((done) => document.head.appendChild(link).addEventListener("load", done));
}

/**
 * @param {App} app
 * @param {Record<ScreenName, () => Promise<ScreenModule>>} modules
 * @returns {import("./router.js").Screens}
 */
export function lazyScreens(app, modules) {
  /** @type {Map<ScreenName, Screen>} */
  const made = new Map();

  /** @param {ScreenName} name */
  async function make(name) {
    const { createScreen, styles = [] } = await modules[name]();
    await Promise.all(styles.map(loadStyles));
    const screen = createScreen(app);
    made.set(name, screen);
    return screen;
  }

  return async (name) => made.get(name) ?? make(name);
}
