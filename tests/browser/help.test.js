/** Asking before help, what the coach says, and the settings for unsteady hands. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { button, chooseFrom, tile, untilFocus, untilSaid, untilText } from "../support/measure.js";

const question = (page) => page.getByRole("dialog", { name: "Play this round with help?" });
const hinted = (page) => button(page, /, hint$/).waitFor();

test("help asks once in each round, until the player says not to", async (t) => {
  const { page } = await openPage(t, { files: savedRound("hard", HARD) });
  await chooseFrom(page, "Help", "Hint");
  await question(page).getByLabel("Don’t ask again").check();
  await button(question(page), "Cancel").click();
  await chooseFrom(page, "Help", "Hint");
  await button(question(page), "Use hint").click();
  await hinted(page);
  await chooseFrom(page, "Help", "Show solution");
  await untilText(page, "Solution shown");

  await button(page, "Standard").click();
  await chooseFrom(page, "Help", "Coach");
  await question(page).getByLabel("Don’t ask again").check();
  await button(question(page), "Use help").click();
  await untilText(page, "Board 1 of 2 · Assisted");

  await button(page, "Warm-up").click();
  await chooseFrom(page, "Help", "Hint");
  await hinted(page);
});

test("the coach names only what is true of the board, and goes on after a hint", async (t) => {
  const files = savedRound("practice", ["00000/00000/00000/00000/01010"], { helpExplained: true });
  const { page } = await openPage(t, { files });
  await chooseFrom(page, "Help", "Coach");
  await untilText(
    page,
    "The chase leaves columns 2 and 4 lit in the last row. Pressing columns 1 and 4 in row 1 and chasing again cures that.",
  );
  await page.keyboard.press("Enter");
  await untilText(
    page,
    /Row 1 is not finished yet\. Press row 1, column 4 before chasing again\.$/,
  );
  await page.keyboard.press("Alt+h");
  await untilFocus(button(page, /, hint$/));
  assert.equal(await button(page, /, press next$/).count(), 0);
  await page.keyboard.press("Enter");
  await button(page, /, press next$/).waitFor();
});

/** A phone on which each tap says when it was made, so that the machine's speed does not matter. */
async function openUnsteady(t, settings) {
  const files = savedRound("hard", HARD, { settings });
  const { page } = await openPage(t, { width: 320, height: 560, touch: true, files });
  await page.evaluate(() => {
    const date = (event) => Object.defineProperty(event, "timeStamp", { value: window.tapTime });
    addEventListener("click", date, true);
  });
  async function tapAt(ms, row, column) {
    await page.evaluate((time) => (window.tapTime = time), ms);
    await tile(page, row, column).tap();
  }
  /** The status is asked for in turn, and so comes after any press. */
  async function untilPresses(count) {
    await page.keyboard.press("Alt+s");
    await untilSaid(page, new RegExp(`^${count} press(es)?\\. Par 9`));
  }
  return { page, tapAt, untilPresses };
}

test("a quick repeat on one tile can be ignored", async (t) => {
  const { tapAt, untilPresses } = await openUnsteady(t, { ignoreRepeats: true });
  for (const ms of [1000, 1300, 1600]) await tapAt(ms, 3, 3);
  await untilPresses(1);
  await tapAt(2000, 3, 4);
  await tapAt(3000, 3, 4);
  await untilPresses(3);
});

test("a tile can be selected before it is pressed, and a key needs no second go", async (t) => {
  const { page, tapAt, untilPresses } = await openUnsteady(t, { selectFirst: true });
  await tapAt(1000, 3, 3);
  await tapAt(2000, 1, 1);
  await tile(page, 1, 1).and(page.locator(".selected")).waitFor();
  assert.equal(await page.locator(".reached").count(), 3);
  await untilPresses(0);
  await tapAt(3000, 1, 1);
  await untilPresses(1);
  assert.equal(await page.locator(".selected").count(), 0);
  await page.keyboard.press("Enter");
  await untilPresses(2);
});

test("with both settings, a tremor only selects, and steady tapping gets through", async (t) => {
  const both = { ignoreRepeats: true, selectFirst: true };
  const { tapAt, untilPresses } = await openUnsteady(t, both);
  for (const ms of [1000, 1600]) await tapAt(ms, 3, 3);
  await untilPresses(0);
  await tapAt(2200, 3, 3);
  await untilPresses(1);
});
