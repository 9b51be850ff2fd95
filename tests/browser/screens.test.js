/** Every screen at every size, theme and text size: measured, and audited by axe-core. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedHistory, savedRound } from "../support/games.js";
import {
  assertBoardInView,
  assertFits,
  button,
  clearBoard,
  tile,
  untilText,
} from "../support/measure.js";
import { goHome, openScreen, startMode, title, untilPlaying } from "../support/navigate.js";

const DEVICES = [
  { width: 320, height: 560, touch: true, theme: "dark" },
  { width: 320, height: 560, touch: true, theme: "light", textSize: 200, coordinates: true },
  { width: 390, height: 844, touch: true, theme: "high-contrast", coordinates: true },
  { width: 844, height: 390, touch: true, theme: "light" },
  { width: 844, height: 390, touch: true, theme: "dark", textSize: 200 },
  { width: 1280, height: 800, theme: "system", forcedColors: "active" },
  { width: 1280, height: 800, theme: "light", textSize: 200 },
];

const MODES = { "Warm-up": 9, Standard: 16, "Free play": 25, Hard: 25 };

for (const { theme, textSize = 100, coordinates = false, ...device } of DEVICES) {
  const colours = device.forcedColors ? "forced colours" : theme;
  test(`${device.width}×${device.height}, ${colours}, ${textSize}% text`, async (t) => {
    const settings = { theme, textSize, coordinates };
    const files = { ...savedRound("hard", HARD, { settings }), ...savedHistory(12) };
    const { page, violations } = await openPage(t, { ...device, files, reducedMotion: "reduce" });
    async function check(where) {
      await assertFits(page, where);
      assert.deepEqual(await violations(), [], where);
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${t.name} ${where}.png` });
      }
    }
    async function visit(name, inside) {
      await (name === "Review" ? button(page, name).click() : openScreen(page, name));
      await title(page, name).waitFor();
      await inside?.();
      await check(name);
      await button(page, "Back").click();
      await title(page, name).waitFor({ state: "detached" });
    }

    for (const [mode, tiles] of Object.entries(MODES)) {
      await startMode(page, mode);
      assert.equal(await page.locator(".tile").count(), tiles);
      await assertBoardInView(page, 44, mode);
    }
    await check("play");

    await button(page, "Read aloud").click();
    await page.keyboard.press("Alt+o");
    await page.getByRole("dialog").waitFor();
    await check("a question");
    await page.getByRole("dialog").locator(".primary").click();
    await button(page, /^Row .*, press$/)
      .first()
      .waitFor();
    await check("the overlay and read-aloud buttons");
    await button(page, "Read aloud").click();

    await page.keyboard.press("Alt+p");
    await button(page, "Resume").waitFor();
    await check("paused");
    await button(page, "Resume").click();

    await tile(page, 1, 1).waitFor();
    await page.keyboard.press("F1");
    await page.getByRole("dialog", { name: "Keys" }).waitFor();
    await check("the keys");
    await button(page, "Close").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await clearBoard(page);
    await visit("Review", () => page.getByText("Every step").first().click());
    await page.locator(".result:not(.arriving)").waitFor();
    await button(page, "Next board").click();
    await untilPlaying(page, 11);
    await clearBoard(page);
    await check("the result");

    await visit("Scores", async () => {
      await button(page, "Warm-up").click();
      await untilText(page, "Page 1 of 2");
      await page.getByText("The chart as a table").click();
    });
    await visit("Levels");
    await openScreen(page, "Levels");
    await button(page, "Three states").click();
    await title(page, "Three states").waitFor();
    await check("a chapter");
    await visit("Daily");
    await visit("Settings");
    await visit("Accessibility");
    await visit("Privacy");
    for (const tab of ["Learn", "Solve", "Me"]) {
      await openScreen(page, tab);
      await check(tab);
    }
    await startMode(page, "Hard");
    await goHome(page);
    await check("Home");
  });
}
