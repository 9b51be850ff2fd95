/** Every step of every lesson, and How to play: measured, and audited by axe-core. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { savedRound, WARM_UP } from "../support/games.js";
import { LESSONS, movesOf, wayOn } from "../support/lessons.js";
import {
  assertAboveFold,
  assertBoardInView,
  assertFits,
  button,
  tile,
  tileNames,
  untilFocus,
  untilText,
} from "../support/measure.js";
import { openScreen } from "../support/navigate.js";
import { boardOf } from "../support/tiles.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

const untilStep = (page, number) => page.getByRole("img", { name: `Step ${number} of` }).waitFor();

for (const settings of [
  { theme: "light", textSize: 100 },
  { theme: "high-contrast", textSize: 200 },
]) {
  test(`the whole course by touch, ${settings.theme}, ${settings.textSize}% text`, async (t) => {
    const files = savedRound("warm-up", [WARM_UP], { settings });
    const { page, violations } = await openPage(t, { ...PHONE, files });
    const audited = new Set();
    async function check(where) {
      await assertFits(page, where);
      assert.doesNotMatch(await page.locator("main").textContent(), /undefined|null|NaN/, where);
      // An audit is slow, so each combination of parts gets one.
      const parts = await page
        .locator("main :is(ul, table, .link-row, .learnt, .answers, .bar, .of-presses):visible")
        .evaluateAll((found) => `${[...new Set(found.map((part) => part.className))]}`);
      if (!audited.has(parts)) assert.deepEqual(await violations(), [], where);
      audited.add(parts);
    }

    await openScreen(page, "Learn");
    await untilText(page, "0 of 9 lessons finished");
    await check("the list");
    await button(page, "Start lesson 1").tap();
    for (const [lesson, { title, steps }] of LESSONS.entries()) {
      for (const [step, moves] of steps.entries()) {
        const where = `${title}, step ${step + 1}`;
        await untilStep(page, step + 1);
        await check(where);
        // The instruction is above the board, so it is in view too.
        if (settings.textSize === 100) await assertBoardInView(page, 44, where);
        if (settings.textSize === 100 && title === "Reach par") {
          await assertAboveFold(page.locator(".lesson-controls"));
        }
        for (const move of movesOf(moves, boardOf(await tileNames(page)))) {
          await (Array.isArray(move) ? tile(page, ...move) : button(page, move)).tap();
        }
        const onward = button(page, wayOn(lesson, step));
        await untilFocus(onward);
        await page.locator(".lesson-controls:not(.arriving)").waitFor();
        await check(`${where}, done`);
        await onward.tap();
      }
    }
    await untilText(page, "9 of 9 lessons finished");
    await button(page, "How to play").tap();
    await untilText(page, "The rules");
    await check("How to play");
  });
}

test("a wrong move is explained, and a hint leads on", async (t) => {
  const { page, violations } = await openPage(t, { ...PHONE, colorScheme: "dark" });
  await openScreen(page, "Learn");
  await button(page, "Chase the lights").tap();
  await untilStep(page, 1);
  await tile(page, 1, 2).tap();
  await untilText(page, "Press below a light, never on it. Row 1 is lit in columns 2 and 3.");
  await page.keyboard.press("Alt+.");
  await untilText(page, "Finish this step first.");
  await button(page, "Hint").tap();
  await untilFocus(button(page, "Row 2, column 2, off, press, hint"));
  assert.deepEqual(await violations(), []);
  await page.keyboard.press("Enter");
  await untilText(page, "Row 1 is lit in column 3.");
  await button(page, "Reset").tap();
  await button(page, "Row 1, column 2, on").waitFor();
});

test("How to play has the modes, the score and the chase table", async (t) => {
  const { page } = await openPage(t);
  await openScreen(page, "How to play");
  for (const name of ["Hard 2 5 by 5 9 to 13", "Pace 5 Taking at most 15 seconds"]) {
    await page.getByRole("row", { name }).waitFor();
  }
  const lines = await page
    .getByRole("table", { name: "The chase table" })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((c) => c.textContent).join(": ")),
    );
  assert.deepEqual(lines, [
    "2, 3 and 5: 1",
    "1, 2 and 3: 2",
    "1, 2, 4 and 5: 3",
    "3, 4 and 5: 4",
    "1, 3 and 4: 5",
    "1 and 5: 1 and 2",
    "2 and 4: 1 and 4",
  ]);
});

test("a player well past par is offered help and the lessons", async (t) => {
  const { page } = await openPage(t, { files: savedRound("warm-up", [WARM_UP]) });
  await untilFocus(tile(page, 1, 1));
  for (
    let made = 1;
    !(await button(page, "Help").and(page.locator(".offered")).isVisible());
    made++
  ) {
    assert.ok(made < 60, "the offer never came");
    await page.keyboard.press("Enter");
    await untilText(page, `Presses ${made}`);
  }
  await untilText(page, "Learn teaches a way to clear every board.");
  await openScreen(page, "Learn");
  await untilText(page, "0 of 9 lessons finished");
});
