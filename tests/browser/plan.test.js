/** Plan, the pencil. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound, WARM_UP } from "../support/games.js";
import {
  assertFits,
  button,
  tile,
  tileNames,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";
import { startMode } from "../support/navigate.js";

const PHONE = { width: 320, height: 560, touch: true };
const SOLUTION = [
  [1, 1],
  [2, 3],
  [3, 2],
];

test("in a scored round marks cost nothing and show no preview, and the plan is then played", async (t) => {
  const { page } = await openPage(t, { ...PHONE, files: savedRound("warm-up", [WARM_UP]) });
  await button(page, "Plan").tap();
  await untilText(page, "Mark the tiles you mean to press.");
  const before = await tileNames(page);
  await tile(page, 1, 2).tap();
  await button(page, "Row 1, column 2, on, marked").waitFor();
  assert.deepEqual((await tileNames(page)).with(1, before[1]), before);
  await tile(page, 1, 2).tap();
  await untilSaid(page, "Unmarked. The plan is empty.");

  for (const place of SOLUTION) await tile(page, ...place).tap();
  await untilText(page, /^The plan has 3 presses\.$/);
  await untilText(page, "Presses 0");
  await button(page, "Play plan").tap();
  await untilText(page, "Personal best!");
  await untilText(page, "Presses 3");
});

test("elsewhere the board previews the plan, in its names and its readings", async (t) => {
  const files = savedRound("practice", [WARM_UP]);
  const { page, violations } = await openPage(t, { files });
  const casing = () => page.locator(".board").evaluate((one) => getComputedStyle(one).background);
  await untilFocus(tile(page, 1, 1));
  const real = await casing();
  for (const key of ["Alt+i", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await untilFocus(button(page, "Row 1, column 2, off, marked"));
  await untilSaid(page, "Marked. The plan has 1 press. It would leave 5 lit.");
  assert.notEqual(await casing(), real);
  assert.deepEqual(await violations(), []);
  await page.keyboard.press("Alt+r");
  await untilText(page, "In the preview: Row 1: dark. Marked: 2.");
  await page.keyboard.press("Alt+b");
  await untilText(page, "Row 3: 1, 2. Marked: row 1: 2.");

  await page.keyboard.press("Alt+i");
  await button(page, "Row 1, column 2, on, marked").waitFor();
  assert.equal(await casing(), real);
  await page.keyboard.press("Alt+y");
  await untilSaid(page, "Played 1 press. 5 lit.");
  await untilFocus(button(page, "Row 1, column 2, off"));
});

test("once learnt, the quiet patterns are in Menu, each with the plan's length", async (t) => {
  const files = savedRound("hard", HARD, { pending: { results: [], lessons: [5] } });
  const { page, violations } = await openPage(t, { ...PHONE, files });
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("Alt+q");
  await untilText(page, "Turn Plan on to try the quiet patterns.");
  await button(page, "Plan").tap();
  for (const place of "11 13 15 21 23 25 33 41".split(" ")) await tile(page, ...place).tap();
  await untilText(page, /^The plan has 8 presses\. A quiet pattern makes it 6, 14 or 16\. Choose/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), PHONE.height);

  await button(page, "Menu").tap();
  await button(page, "Quiet patterns").tap();
  const dialog = page.getByRole("dialog", { name: "Quiet patterns" });
  await untilFocus(button(dialog, "6 presses"));
  assert.deepEqual(await dialog.locator(".small").allTextContents(), [
    "2 fewer, with pattern 1",
    "6 more, with pattern 3",
    "8 more, with pattern 2",
  ]);
  await assertFits(page, "the quiet patterns");
  assert.deepEqual(await violations(), []);
  await button(dialog, "6 presses").tap();
  await untilSaid(page, "Added pattern 1. The plan has 6 presses.");
  await button(page, /^Row 5, column 5, .*marked$/).waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /assisted/i);
});

test("a plan outlives the page, and can be cleared", async (t) => {
  const { page } = await openPage(t, { ...PHONE, files: savedRound("practice", [WARM_UP]) });
  await button(page, "Plan").tap();
  for (const place of SOLUTION) await tile(page, ...place).tap();
  await untilText(page, "It would clear the board.");
  await page.reload();
  await button(page, "Row 3, column 2, off, marked").waitFor();
  await button(page, "Clear plan").tap();
  await button(page, "Row 3, column 2, on").waitFor();
  await button(page, "Play plan").click({ force: true });
  await untilText(page, "Nothing is marked.");
});

test("focus is not lost when Plan swaps the button that has it", async (t) => {
  const { page } = await openPage(t, { files: savedRound("practice", [WARM_UP]) });
  await button(page, "Help").focus();
  await page.keyboard.press("Alt+i");
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("Enter");
  await untilText(page, "The plan has 1 press.");
  await button(page, "Play plan").focus();
  await page.keyboard.press("Enter");
  await untilFocus(button(page, "Row 1, column 1, off"));
});

test("on a 12×12 board of three states, a count and the state are both legible", async (t) => {
  const classic = { pattern: "plus", wrap: false, include_self: true, holes: [], goal: "off" };
  const setup = { ...classic, rows: 12, columns: 12, states: 3 };
  const rest = { freePlay: { setup, start: "random" }, helpExplained: true };
  const { page } = await openPage(t, { ...PHONE, files: savedRound("warm-up", [WARM_UP], rest) });
  await startMode(page, "Free play");
  await button(page, "Plan").tap();
  for (const _ of [1, 2]) await tile(page, 12, 12).tap();
  await button(page, /^Row 12, column 12, state \d, marked twice$/).waitFor();
  await page.keyboard.press("Alt+o");
  await untilText(page, "Solution shown");

  const digits = await page
    .locator('.tile[data-marks="press"]')
    .first()
    .evaluate((one) => {
      const [count, state] = [one, one.firstElementChild].map((part) =>
        getComputedStyle(part, "::after"),
      );
      return {
        sizes: [count, state].map(({ fontSize }) => Number.parseFloat(fontSize)),
        widths: [count, state].map(({ width }) => Number.parseFloat(width)),
        tile: one.offsetWidth,
        hasOwnGround: count.backgroundColor !== state.backgroundColor,
      };
    });
  assert.ok(Math.min(...digits.sizes) >= 13, `${digits.sizes}`);
  assert.ok(digits.widths[0] + digits.widths[1] <= digits.tile, "they lie side by side");
  assert.ok(digits.hasOwnGround);
});
