/** Playing where the order of presses matters, and where only switches can be pressed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { ALTERNATING, LIT_ONLY, savedRound } from "../support/games.js";
import { assertFits, button, tile, untilFocus, untilSaid, untilText } from "../support/measure.js";

/** Lit presses on `1101`. Tiles 1 and 4 clear it, and after tile 2 nothing can. */
const TRAP = "LO2-J43B-S7M8-K84J-68";

/** Five lights, which two of seven switches clear. */
const LEVERS = "LO2-JM3H-VVAV-QDMJ-54MG-6GJJ-52";

const onPhone = (t, code) =>
  openPage(t, {
    width: 320,
    height: 560,
    touch: true,
    files: savedRound("practice", [code], { helpExplained: true }),
  });

/** Playwright would wait for a tile that calls itself unavailable. */
const tapAnyway = (control) => control.tap({ force: true });

test("whose turn it is stays in view beside the whole rule, and is said after every move", async (t) => {
  const { page, violations } = await onPhone(t, ALTERNATING);
  await untilText(page, "Lit next");
  const hidden = await page
    .locator(".caption")
    .evaluate((one) => one.scrollHeight - one.clientHeight);
  assert.equal(hidden, 0);
  await tile(page, 1, 1).tap();
  await untilSaid(page, "Off. 2 lit. Next, a dark tile.");
  await tapAnyway(tile(page, 1, 2));
  await untilText(page, "That tile is lit, and it is a dark tile’s turn.");
  await untilText(page, "Dark next");
  await untilText(page, "Presses 1");
  assert.deepEqual(await violations(), []);
  await assertFits(page, "taking turns");

  await button(page, "Undo").tap();
  await untilSaid(page, "1 lit. Next, a lit tile.");
  await button(page, "Plan").tap();
  await untilText(page, "Mark tiles in the order");
  await tile(page, 1, 1).tap();
  await untilSaid(page, "Marked as step 1.");
  await untilText(page, "Dark next");
});

test("a plan is numbered and refuses a mark out of turn, and the numbered solution clears the board", async (t) => {
  const { page } = await onPhone(t, LIT_ONLY);
  await button(page, "Plan").tap();
  await untilText(page, "Mark tiles in the order");
  for (const row of [1, 2, 1]) await tapAnyway(tile(page, row, 1));
  await button(page, /^Row 1, column 1, .*marked as steps 1 and 3/).waitFor();
  await tapAnyway(tile(page, 3, 3));
  await untilText(page, "After your plan that tile is dark.");
  await button(page, "Clear plan").tap();

  await page.keyboard.press("Alt+o");
  await untilText(page, "Solution shown: 9 presses, in the numbered order.");
  await untilFocus(tile(page, 1, 1));
  for (let made = 1; made <= 9; made++) {
    await button(page, /press as steps? 1\b/).tap();
    await untilText(page, `Presses ${made}`);
  }
  await untilText(page, "At par");
});

test("a dead end is owned up to by the hint, and shown by the review", async (t) => {
  const { page } = await onPhone(t, TRAP);
  await tile(page, 1, 2).tap();
  await page.keyboard.press("Alt+h");
  await untilText(page, "No allowed order clears the board from here. Undo 1 press");
  await tile(page, 1, 4).tap();
  await untilText(page, "No tile can be pressed now.");
  for (const _ of [1, 2]) await page.keyboard.press("Alt+u");
  await untilText(page, "Presses 4");
  for (const column of [4, 1]) await tile(page, 1, column).tap();
  await page.locator(".result:not(.arriving)").waitFor();

  await button(page, "Review").tap();
  await button(page, /^Row 1, column 4, on, press as step 1/).waitFor();
  await button(page, "Next").tap();
  await untilText(page, /Step 1 of 6\..*This is a dead end\./);
  await untilText(page, "Squares are steps from which no way is known.");
});

test("a light sends the player to the switches, and hints lead through them", async (t) => {
  const { page } = await onPhone(t, LEVERS);
  await untilFocus(button(page, /^Switch 1/));
  await tapAnyway(tile(page, 1, 2));
  await untilText(page, "The lights cannot be pressed here.");
  for (const made of [1, 2]) {
    await page.keyboard.press("Alt+h");
    await untilFocus(button(page, /^Switch \d.*hint/));
    await page.keyboard.press("Enter");
    await untilText(page, `Presses ${made}`);
  }
  await untilText(page, "At par");
});
