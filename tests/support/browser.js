/**
 * The browser build in Chromium. `page` is a Playwright page.
 *
 *     const { page, violations } = await openPage(t, { width: 320, height: 560, touch: true });
 *     await page.getByRole("button", { name: "Row 1, column 1" }).tap();
 *     await page.getByText("Presses 1").waitFor();
 *     assert.deepEqual(await violations(), []);
 *
 * An uncaught error, a console error, a missing file or a breach of the content security policy
 * fails the test when it ends. The game outlives `page.reload()`, as it does in the app.
 */

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { violations } from "./axe.js";
import { onPath } from "./project.js";
import { invoke, storeFiles } from "./shell.js";
import { serveSite } from "./site.js";
import { keepTapsSingle } from "./taps.js";
import { PATIENCE_MS } from "./until.js";

/**
 * @typedef {object} PageOptions
 * @property {number} [width]
 * @property {number} [height]
 * @property {boolean} [touch] a phone: a touch screen, no hover, the viewport tag obeyed
 * @property {boolean} [doubleTaps] lets quick taps or clicks in one place count as a double tap
 * @property {"light" | "dark"} [colorScheme]
 * @property {"active" | "none"} [forcedColors]
 * @property {"reduce" | "no-preference"} [reducedMotion]
 * @property {import("./project.js").Files} [files] the `save.json` and `results.json` to start from
 * @property {string} [link] the `#` and the code of the link that opens it
 * @property {boolean} [mayClear] leaves Chromium to refuse to keep the site's data, as it would
 * @property {{ url: string, close(): void }} [site] served in place of the usual one, and closed
 *   after the page
 * @property {"allow" | "block"} [serviceWorkers] blocked by default, so that routes see every file
 * @property {(page: import("playwright-core").Page) => unknown} [prepare] runs before the page loads
 */

/**
 * @param {Pick<import("node:test").TestContext, "after"> | null} t the test whose end closes the
 *   page, or null to call `close` oneself
 * @param {PageOptions & import("playwright-core").BrowserContextOptions} [options]
 */
export async function openPage(t, options = {}) {
  const {
    width = 1280,
    height = 800,
    touch = false,
    doubleTaps = false,
    mayClear = false,
    files = {},
    link = "",
    site: ownSite,
    prepare,
    ...rest
  } = options;
  /** What has gone wrong in the page. A test that expects a problem takes it out. */
  const problems = [];
  const { browser, site } = await borrowChromium();
  let context;

  async function close() {
    await context?.close();
    ownSite?.close();
    returnChromium();
    assert.deepEqual(problems, [], `The page reported:\n${problems.join("\n")}`);
  }
  t?.after(close);

  context = await browser.newContext({
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    ...rest,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (report) => problems.push(report.error().stack || `${report.error()}`));
  // Chromium reports missing files and breaches of the policy as console errors.
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
  });
  if (!doubleTaps) await context.addInitScript(keepTapsSingle);
  if (!mayClear)
    await context.addInitScript(
      "if (navigator.storage) navigator.storage.persist = async () => true",
    );

  const { url } = ownSite ?? site;
  const page = await context.newPage();
  if (Object.keys(files).length > 0) await storeFiles(page, files);
  await prepare?.(page);
  await page.goto(url + link);

  return {
    page,
    problems,
    close,
    url,
    /** @type {(command: string, args?: object) => Promise<any>} */
    invoke: (command, args) => invoke(page, command, args),
    /** Opens the game in one more tab of the same browser. */
    async openTab(itsLink = "") {
      const tab = await context.newPage();
      await tab.goto(url + itsLink);
      return tab;
    },
    /** The WCAG 2.2 AA violations that axe-core finds, one line each. */
    violations: () => violations((script, argument) => page.evaluate(script, argument)),
  };
}

// One Chromium serves all the pages of a test file, and closes once none has followed the last.
let shared;
let borrowers = 0;
let closing;

function borrowChromium() {
  borrowers += 1;
  clearTimeout(closing);
  shared ??= (async () => ({
    browser: await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] }),
    site: await serveSite(),
  }))();
  return shared;
}

function returnChromium() {
  borrowers -= 1;
  if (borrowers > 0) return;
  closing = setTimeout(async () => {
    const last = shared;
    shared = undefined;
    const { browser, site } = await last;
    site.close();
    await browser.close();
  }, 100);
}

/** Failing these, Playwright uses its own. */
export const findChromium = () => process.env.CHROMIUM ?? onPath("chromium", "google-chrome");
