/** A long message on a small phone, on the screens that show it at their foot. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { archiveOf, HARD, savedRound } from "../support/games.js";
import { button, untilText } from "../support/measure.js";
import { goHome, openScreen } from "../support/navigate.js";
import { pickWith } from "../support/transfer.js";
import { until } from "../support/until.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

/** Runs in the page, and names those of the controls that something lies over. */
const covered = (controls) =>
  controls.flatMap((control) => {
    const { left, width, top, bottom } = control.getBoundingClientRect();
    const isClear = [top + 2, bottom - 2].every((y) =>
      control.contains(document.elementFromPoint(left + width / 2, y)),
    );
    return isClear ? [] : (control.ariaLabel ?? control.textContent);
  });

for (const textSize of [100, 200]) {
  const saved = savedRound("hard", HARD, { settings: { textSize } });

  test(`at ${textSize}% text, a refusal leaves the button that brought it in view`, async (t) => {
    const archive = archiveOf(3);
    archive.results[1].boards[0].par = 2;
    const { page, violations } = await openPage(t, { ...PHONE, files: saved });
    await openScreen(page, "Scores");
    const control = button(page, "Import");
    await control.evaluate((one) => scrollBy(0, one.getBoundingClientRect().bottom - innerHeight));
    const { x, y } = await control.boundingBox();
    await pickWith(page, archive, () => page.touchscreen.tap(x + 20, y + 20));
    await untilText(page, "Nothing was imported.");
    await until(
      async () => (await control.evaluateAll(covered)).length === 0,
      "Import to be clear",
    );
    assert.deepEqual(await violations(), []);
  });

  test(`at ${textSize}% text, a long message keeps no control from the player`, async (t) => {
    const { page } = await openPage(t, { ...PHONE, files: saved });
    for (const name of [
      "Home",
      "Learn",
      "Scores",
      "Daily",
      "Free play rules",
      "Solver",
      "Patterns",
    ]) {
      await (name === "Home" ? goHome(page) : openScreen(page, name));
      await page.evaluate(() => {
        dispatchEvent(new ErrorEvent("error", { message: "A long story. ".repeat(30) }));
      });
      await untilText(page, "A long story.");
      await page.waitForFunction(
        () =>
          Number.parseFloat(document.documentElement.style.getPropertyValue("--message-height")) >
          100,
      );
      assert.deepEqual(await page.locator("nav button").evaluateAll(covered), [], name);
      const under = await page
        .locator(".page :is(button, input, select):visible")
        .evaluateAll((all) =>
          all.flatMap((control) => {
            control.scrollIntoView({ block: "end" });
            const foot = document.querySelector(".message-bar").getBoundingClientRect().top;
            return control.getBoundingClientRect().bottom <= foot + 0.5 ? [] : control.textContent;
          }),
        );
      assert.deepEqual(under, [], name);
    }
  });
}
