/**
 * The page in Chromium, backed by the real Rust game. `page` is a Playwright page.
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
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { violations } from "./axe.js";
import { installTauri, startBridge } from "./bridge.js";
import { writeFiles } from "./project.js";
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
 * @property {Record<string, string>} [gameEnv] added to the environment of the game's process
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
    files = {},
    gameEnv,
    prepare,
    ...rest
  } = options;
  const dataFolder = mkdtempSync(join(tmpdir(), "lights-out-"));
  writeFiles(dataFolder, files);
  /** What has gone wrong in the page. A test that expects a problem takes it out. */
  const problems = [];
  const { browser, site } = await borrowChromium();
  let context;
  let bridge;

  async function close() {
    await context?.close();
    await bridge?.stop();
    returnChromium();
    rmSync(dataFolder, { recursive: true, force: true });
    assert.deepEqual(problems, [], `The page reported:\n${problems.join("\n")}`);
  }
  t?.after(close);

  context = await browser.newContext({
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    ...rest,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.stack || error.message));
  // Chromium reports missing files and breaches of the policy as console errors.
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
  });

  /** Sends a command to the game as the page would, and returns the bridge's reply. */
  function invoke(command, args = {}) {
    bridge ??= startBridge(dataFolder, gameEnv);
    return bridge.send(command, args);
  }
  await page.exposeFunction("sendToBridge", (command, json) => invoke(command, JSON.parse(json)));
  await page.addInitScript(installTauri);
  if (!doubleTaps) await page.addInitScript(keepTapsSingle);
  await prepare?.(page);
  await page.goto(site.url);

  return {
    page,
    problems,
    invoke,
    dataFolder,
    close,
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

/** `$CHROMIUM`, or one on the path that is not a snap; failing those, Playwright uses its own. */
function findChromium() {
  const folders = process.env.PATH.split(delimiter).filter((path) => !path.startsWith("/snap/"));
  const paths = ["chromium", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}
