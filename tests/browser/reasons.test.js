/** What a hint gives as its reason, on the smallest phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { savedRound } from "../support/games.js";
import { button, tileNames, untilFocus, untilText } from "../support/measure.js";

async function hintOn(t, lights) {
  const files = savedRound("practice", [lights]);
  const opened = await openPage(t, { width: 320, height: 560, touch: true, files });
  const { page } = opened;
  await button(page, "Help").tap();
  await button(page, "Hint").tap();
  const tile = () => page.locator(".tile").first().boundingBox();
  const before = await tile();
  await button(page, "Use hint").tap();
  await untilFocus(button(page, /, hint$/));
  assert.deepEqual(await tile(), before);
  return opened;
}

const clues = async (page) => (await tileNames(page)).filter((name) => name.endsWith(", clue"));

const assertUnscrolled = async (page) =>
  assert.equal(
    await page.locator(".message").evaluate((box) => box.scrollHeight - box.clientHeight),
    0,
  );

test("a hint outlines the shape that it speaks of, until the board changes", async (t) => {
  const { page, violations } = await hintOn(t, "01010/11100/00000/00001/00011");
  await untilText(page, "This shape stands alone, and one press here clears it.");
  await untilFocus(button(page, "Row 5, column 5, on, hint"));
  assert.deepEqual(await clues(page), ["Row 4, column 5, on, clue", "Row 5, column 4, on, clue"]);
  assert.deepEqual(await violations(), []);

  await page.keyboard.press("Alt+s");
  await untilText(page, /Par 4\..*This shape stands alone/);
  await page.keyboard.press("Enter");
  await untilText(page, "Presses 1");
  assert.deepEqual(await clues(page), []);
});

test("the longest reason fits under the board, with the news that the round is assisted", async (t) => {
  const { page } = await hintOn(t, "01110/11111/01010/11011/01010");
  await untilText(
    page,
    "A chase would leave columns 1, 2, 4 and 5 lit in the last row. Pressing columns 1, 2, 3, 4 and 5 in row 1 cures that. This round is now assisted.",
  );
  await assertUnscrolled(page);
});
