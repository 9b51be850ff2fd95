/**
 * The real binary in a real window, on a private desktop, driven through WebKitWebDriver.
 *
 *     const app = await launchApp(t, { files: { "save.json": saved } });
 *     await app.untilFocus(/^Row 1, column 1/);
 *     await app.keys("ArrowRight", "Space", "Alt+b");
 *     await app.untilText("Presses 1");
 *     await app.click("Undo");
 *     assert.deepEqual(await app.violations(), []);
 *     await app.restart();
 *
 * A name is a whole accessible name or a pattern. `keys` and `click` return once the input is
 * sent, not once the game has answered, so follow them with one of the `until` methods.
 */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { violations } from "./axe.js";
import { appBinary, startDesktop } from "./desktop.js";
import { webDriverChord } from "./keys.js";
import { hasEnded } from "./processes.js";
import { keepTapsSingle } from "./taps.js";
import { until } from "./until.js";
import { ELEMENT, openSession } from "./webdriver.js";

/** @typedef {string | RegExp} Name */

const CONTROLS = "button, a[href], input, select, textarea, summary";

/** @type {(name: Name, text: string) => boolean} */
const isNamed = (name, text) => (name instanceof RegExp ? name.test(text) : text === name);

/**
 * @param {Parameters<typeof startDesktop>[0]} t the test whose end closes the app, or null
 * @param {import("./desktop.js").DesktopOptions & { binary?: string, args?: string[] }} [options]
 */
export async function launchApp(t, { binary = appBinary(), args = [], ...options } = {}) {
  const env = { NO_AT_BRIDGE: "1", ...options.env };
  return launchOn(await startDesktop(t, { ...options, env }), binary, args);
}

/** Like `launchApp`, on a desktop that is running already. */
export async function launchOn(desktop, binary = appBinary(), args = []) {
  const app = new App(desktop, binary, args);
  await app.launch();
  return app;
}

class App {
  #binary;
  #args;
  #session;

  constructor(desktop, binary, args) {
    /** For real key presses, native dialogs and second windows. */
    this.desktop = desktop;
    this.dataFolder = desktop.dataFolder;
    this.#binary = binary;
    this.#args = args;
  }

  get pid() {
    return this.#session.pid;
  }

  /** Starts the app again after `quit` or `kill`, with the same home folder. */
  async launch() {
    this.#session = await openSession(this.desktop, this.#binary, this.#args);
    await this.desktop.windowManager.untilActive(this);
    const loaded = () => location.href !== "about:blank" && document.readyState === "complete";
    await this.until(() => this.evaluate(loaded), "the page to load");
    await this.evaluate(keepTapsSingle);
  }

  /** Closes the window as a player would, and waits for the app to exit. */
  async quit() {
    await this.desktop.windowManager.close();
    await this.#untilGone();
  }

  /** Ends the app with SIGKILL, so that it has no chance to save. */
  async kill() {
    process.kill(this.pid, "SIGKILL");
    await this.#untilGone();
  }

  async #untilGone() {
    await this.desktop.until(() => hasEnded(this.pid), "the app to end");
    await this.#session.end();
  }

  async restart() {
    await this.quit();
    await this.launch();
  }

  /** Ends the desktop too. Needed only when the app was launched outside a test. */
  close() {
    return this.desktop.close();
  }

  /**
   * Runs a function (or an expression) in the page, and returns its awaited result.
   *
   * @param {Function | string} script
   * @param {unknown[]} args
   */
  evaluate(script, ...args) {
    const call = typeof script === "string" ? script : `(${script})(...arguments)`;
    return this.#session.post("execute/sync", { script: `return ${call}`, args });
  }

  /** @param {string[]} chords see keys.js; sent together, faster than anyone types */
  async keys(...chords) {
    const keyboard = { type: "key", id: "keyboard", actions: chords.flatMap(webDriverChord) };
    if (chords.length > 0) await this.#session.post("actions", { actions: [keyboard] });
  }

  /** @param {string} text typed into whatever has focus */
  type(text) {
    return this.keys(...[...text].map((key) => ({ "\n": "Enter", " ": "Space" })[key] ?? key));
  }

  /**
   * Waits for a control with this name and clicks it with the mouse.
   *
   * @param {Name} name
   */
  async click(name) {
    const aim = (control) => {
      const target = control.matches("[type=radio], [type=checkbox]")
        ? (control.labels[0] ?? control)
        : control;
      target.scrollIntoView({ block: "center", behavior: "instant" });
      return target;
    };
    await this.until(async () => {
      const target = await this.evaluate(aim, await this.control(name));
      await this.#session.post(`element/${target[ELEMENT]}/click`);
      return true;
    }, `a click on ${name}`);
  }

  /**
   * The first control on show with this name, as an argument for `evaluate`.
   *
   * @param {Name} name
   */
  async control(name) {
    const seen = [];
    for (const element of await this.#onShow(CONTROLS)) {
      seen.push(await this.#nameOf(element));
      if (isNamed(name, seen.at(-1))) return element;
    }
    throw new Error(`No control is named ${name}. There are: ${seen.join(" | ")}`);
  }

  /**
   * The accessible names of the controls on show, in reading order. An open dialog hides the rest.
   *
   * @param {string} [selector] other elements to name
   * @returns {Promise<string[]>}
   */
  names(selector = CONTROLS) {
    // Retried, since the page may replace an element between its being found and being named.
    return this.until(async () => {
      const names = [];
      for (const element of await this.#onShow(selector)) names.push(await this.#nameOf(element));
      return names;
    }, `the names of ${selector}`);
  }

  /** @returns {Promise<string>} the accessible name of what has focus */
  async focusedName() {
    const name = async () => [await this.#nameOf(await this.#session.get("element/active"))];
    return (await until(name, "the name of what has focus"))[0];
  }

  /** @returns {Promise<string>} the text on show, each run of white space as one space */
  text(selector = "body") {
    const read = (s) => document.querySelector(s).innerText.replace(/\s+/g, " ").trim();
    return this.evaluate(read, selector);
  }

  /** `until`, failing with what has focus and what is on show. */
  until(condition, what) {
    return until(condition, what, async () => {
      return `Focus: ${await this.focusedName()}\nText: ${await this.text()}`;
    });
  }

  /**
   * Waits for text to be on show, and returns the match when given a pattern.
   *
   * @param {string | RegExp} expected
   */
  untilText(expected) {
    const find = (text) => (expected.exec ? text.match(expected) : text.includes(expected));
    return this.until(async () => find(await this.text()), `the text ${expected}`);
  }

  /** @param {Name} name */
  untilFocus(name) {
    return this.until(async () => {
      const focused = await this.focusedName();
      return isNamed(name, focused) && focused;
    }, `focus on ${name}`);
  }

  /**
   * Waits for what has focus to be described in these words, as it is by a message that came with it.
   *
   * @param {RegExp} pattern
   */
  untilDescription(pattern) {
    const read = () =>
      (document.activeElement.getAttribute("aria-describedby")?.split(" ") ?? [])
        .map((id) => document.getElementById(id).textContent)
        .join(" ");
    return this.until(async () => {
      assert.match(await this.evaluate(read), pattern);
      return true;
    }, "a description");
  }

  /** Sizes the window so that the page is `width` by `height`. */
  async resize(width, height) {
    const window = await this.desktop.run("xdotool", "getactivewindow");
    await this.desktop.run("xdotool", "windowsize", window, String(width), String(height));
    const fits = (w, h) => innerWidth === w && innerHeight === h;
    await this.until(() => this.evaluate(fits, width, height), `a ${width}×${height} page`);
  }

  /** @param {string} path where to write the page as a PNG */
  async screenshot(path) {
    writeFileSync(path, await this.#session.get("screenshot"), "base64");
  }

  /** The WCAG 2.2 AA violations that axe-core finds, one line each. */
  violations() {
    return violations((script, ...args) => this.evaluate(script, ...args));
  }

  #onShow(selector) {
    return this.evaluate((s) => {
      const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
      return [...scope.querySelectorAll(s)].filter(
        (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest("[inert]"),
      );
    }, selector);
  }

  async #nameOf(element) {
    const name = await this.#session.get(`element/${element[ELEMENT]}/computedlabel`);
    return name.replace(/\s+/g, " ").trim();
  }
}
