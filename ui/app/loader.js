/** Fetching a screen when it is first opened, so that launch pays only for the board. */

import { t } from "../words/messages.js";
import { el } from "./dom.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./router.js").Screen} Screen */
/** @typedef {import("./router.js").ScreenName} ScreenName */

/**
 * @typedef {object} ScreenModule
 * @property {(app: App) => Screen} createScreen
 * @property {string[]} [styles] the style sheets that it needs
 */

/** Input waits while something loads, so it may take only so long. */
const PATIENCE_MS = 10_000;

/**
 * Gives what was loaded, or else says that it could not be.
 *
 * @template Loaded
 * @param {Pick<App, "announcer">} app
 * @param {Promise<Loaded>} loading
 * @returns {Promise<Loaded | undefined>}
 */
export async function whenLoaded({ announcer }, loading) {
  let timer = 0;
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, fail) => {
    timer = setTimeout(() => fail(new Error("Loading took too long")), PATIENCE_MS);
  });
  try {
    return await Promise.race([loading, tooLate]);
  } catch (error) {
    console.error(error);
    announcer.say(t("common.notLoaded"));
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches a language and shows the same screen in it. If it cannot be had, nothing changes.
 *
 * @type {(app: App, language: string) => unknown}
 */
export const changeLanguage = (app, language) =>
  app.queue.add(async () => {
    const use = await whenLoaded(app, app.language.prepare(language));
    // This has Settings show the old choice again.
    if (!use) return app.settings.change({});
    use();
    await app.settings.change({ language });
    await app.router.redraw();
  });

/** @param {HTMLLinkElement} link */
export const attach = (link) =>
  new Promise((done, fail) => {
    link.addEventListener("load", done);
    link.addEventListener("error", () => fail(new Error(`${link.href} did not load`)));
    document.head.append(link);
  });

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
    const module = await whenLoaded(app, modules[name]());
    if (!module) return undefined;
    const { createScreen, styles = [] } = module;
    const links = styles
      .map((file) => `styles/${file}`)
      .filter((href) => !document.querySelector(`link[href="${href}"]`))
      .map((href) => el("link", { rel: "stylesheet", href }));
    if (!(await whenLoaded(app, Promise.all(links.map(attach))))) {
      // The next try adds them all again, and so keeps their order.
      for (const link of links) link.remove();
      return undefined;
    }
    const screen = createScreen(app);
    made.set(name, screen);
    return screen;
  }

  return {
    /**
     * @param {string} name
     * @returns {name is ScreenName}
     */
    has: (name) => Object.hasOwn(modules, name),
    load: async (name) => made.get(name) ?? make(name),
    forget: () => made.clear(),
  };
}
