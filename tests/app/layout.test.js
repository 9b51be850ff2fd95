/** Grids that WebKit sizes otherwise than Chromium, in which the rest of the layout is tested. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { HARD, savedRound } from "../support/games.js";
import { FIRST_TILE } from "../support/playing.js";
import { CONFIG } from "../support/project.js";

const { width, height, minWidth, minHeight } = CONFIG.app.windows[0];

test("the play screen does not scroll, in a window of any shape", async (t) => {
  const app = await launchApp(t, { files: savedRound("hard", HARD) });
  await app.untilFocus(FIRST_TILE);
  const pageSize = () => [document.body.scrollWidth, document.body.scrollHeight];
  for (const size of [
    [minWidth, minHeight],
    [320, 560],
    [560, minHeight],
    [700, 680],
    [width, height],
  ]) {
    await app.resize(...size);
    assert.deepEqual(await app.evaluate(pageSize), size);
  }
});

test("a menu or a question is no taller than what it holds", async (t) => {
  const app = await launchApp(t, { files: savedRound("hard", HARD) });
  async function assertCompact() {
    const tallness = await app.evaluate(() => document.querySelector("dialog").offsetHeight);
    assert.ok(tallness < height / 2, `${tallness} pixels tall`);
  }
  await app.click("Help");
  await app.untilFocus("Hint");
  await assertCompact();
  await app.click("Hint");
  await app.untilFocus("Cancel");
  await assertCompact();
});
