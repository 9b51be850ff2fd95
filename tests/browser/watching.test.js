/** Watching par played out, on a clock that moves only when the test says so. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { LIT_ONLY, savedRound, WARM_UP } from "../support/games.js";
import {
  assertAboveFold,
  assertBoardInView,
  assertFits,
  button,
  chooseFrom,
  tileNames,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";

const LONG_MS = 60_000;

async function reviewGivenUp(t, lights, options) {
  const opened = await openPage(t, {
    width: 320,
    height: 560,
    touch: true,
    files: savedRound("practice", [lights]),
    prepare: (page) => page.clock.install(),
    ...options,
  });
  const { page } = opened;
  await chooseFrom(page, "Menu", "Give up");
  await page.locator(".result:not(.arriving)").waitFor();
  await button(page, "Review").tap();
  await button(page, "Watch par").waitFor();
  return opened;
}

/** Stops the clock, and gives a way to run it that lets every timer have its turn. */
async function holdClock(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  return (ms) => page.clock.runFor(ms);
}

const step = (page) => page.getByRole("slider").inputValue();

test("par plays by itself, pauses, stops for a question and ends on a dark board", async (t) => {
  const { page, violations } = await reviewGivenUp(t, WARM_UP);
  const run = await holdClock(page);
  await button(page, "Watch par").tap();
  await untilFocus(button(page, "Pause"));
  await untilText(page, "Par in 3 presses.");
  await assertBoardInView(page, 44, "watching");
  await assertAboveFold(button(page, "Pause"));
  await assertFits(page, "watching");

  await run(2000);
  await untilSaid(page, /^Row 1, column 1\.$/);
  await button(page, "Row 2, column 3, on, press").waitFor();
  await page.keyboard.press("Enter");
  await run(LONG_MS);
  await untilText(page, "Paused after step 1 of 3.");

  await button(page, "Play").tap();
  await page.keyboard.press("Alt+b");
  await run(LONG_MS);
  assert.equal(await step(page), "1");

  await page.keyboard.press("Alt+p");
  await run(LONG_MS);
  await untilText(page, "Row 3, column 2. Cleared in 3 presses.");
  assert.ok((await tileNames(page)).every((name) => name.includes(", off")));

  await button(page, "Play").tap();
  assert.equal(await step(page), "0");
  await button(page, "Pause").tap();
  await page.clock.resume();
  assert.deepEqual(await violations(), []);

  await button(page, "Play").tap();
  await button(page, "Back").tap();
  await button(page, "Retry").tap();
  await untilText(page, "Assisted");
  await run(LONG_MS);
  assert.doesNotMatch(await page.locator(".message").textContent(), /Row \d, column \d\./);
});

test("with reduced motion it waits for each step, in an order that is allowed", async (t) => {
  const { page } = await reviewGivenUp(t, LIT_ONLY, { reducedMotion: "reduce" });
  await button(page, "Watch par").tap();
  await untilFocus(button(page, "Next"));
  await page.keyboard.press("Alt+p");
  await page.clock.runFor(LONG_MS);
  assert.equal(await step(page), "0");
  assert.equal(await button(page, /^(Play|Pause)$/).count(), 0);

  for (let made = 1; made <= 9; made++) {
    const before = await tileNames(page);
    await page.keyboard.press("Enter");
    await untilText(page, `Step ${made} of 9.`);
    const pressed = (await tileNames(page)).findIndex((name) => name.endsWith("this step"));
    assert.match(before[pressed], /, on\b/);
  }
  await untilText(page, "Cleared.");
  await button(page, "Your presses").tap();
  await untilText(page, "Given up after 0 presses, par 9.");
});
