/** Settings, and what the board shows. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound, WARM_UP } from "../support/games.js";
import {
  assertFits,
  button,
  clearBoard,
  tile,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";
import { openScreen, startMode } from "../support/navigate.js";

/** The luminance of a tile, a fifth of the way in: clear of its centre mark and its edge. */
async function luminanceOf(page, locator) {
  const png = (await locator.screenshot()).toString("base64");
  return page.evaluate(async (text) => {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const [red, green, blue] = [
      ...canvas.getImageData(image.width / 5, image.height / 2, 1, 1).data,
    ]
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }, png);
}

for (const theme of ["light", "dark", "high-contrast", "forced colours"]) {
  test(`lit and dark tiles differ by at least 3:1 in ${theme}`, async (t) => {
    const forced = theme === "forced colours";
    const files = savedRound("hard", HARD, { settings: forced ? {} : { theme } });
    const { page } = await openPage(t, { files, forcedColors: forced ? "active" : "none" });
    const lit = await luminanceOf(page, button(page, "Row 4, column 2, on"));
    const dark = await luminanceOf(page, button(page, "Row 4, column 1, off"));
    const ratio = (Math.max(lit, dark) + 0.05) / (Math.min(lit, dark) + 0.05);
    assert.ok(ratio >= 3, `${ratio}`);
  });
}

test("hover and focus preview the tiles that a press will flip", async (t) => {
  const { page } = await openPage(t, { files: savedRound("hard", HARD) });
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".reached").count(), 4);
  await tile(page, 3, 3).hover();
  assert.equal(await page.locator(".reached").count(), 5);
});

for (const [reducedMotion, animates] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`clearing a board ${animates ? "animates" : "is still under reduced motion"}`, async (t) => {
    const { page } = await openPage(t, { files: savedRound("warm-up", [WARM_UP]), reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.moved = 0;
      addEventListener("transitionrun", () => window.moved++);
      Element.prototype.animate = function (...frames) {
        window.moved++;
        return animate.apply(this, frames);
      };
    });
    await clearBoard(page);
    assert.equal((await page.evaluate(() => window.moved)) > 0, animates);
  });
}

test("settings take effect at once and outlive the page", async (t) => {
  const { page } = await openPage(t, { colorScheme: "dark" });
  const style = (name) =>
    page.evaluate((key) => getComputedStyle(document.documentElement)[key], name);
  await openScreen(page, "Settings");
  assert.equal(await style("colorScheme"), "dark");
  await page.getByRole("radio", { name: "Light" }).check();
  await page.getByRole("checkbox", { name: "Show coordinates" }).check();
  await page.getByRole("checkbox", { name: "Show the clock" }).check();
  await page.getByRole("radio", { name: "Detailed" }).check();
  for (const key of ["=", "=", "=", "-"]) await page.keyboard.press(`Control+${key}`);
  await page.getByRole("radio", { name: "150%", checked: true }).waitFor();
  await startMode(page, "Continue");
  await untilFocus(tile(page, 1, 1));

  await page.reload();
  await untilFocus(tile(page, 1, 1));
  assert.deepEqual([await style("colorScheme"), await style("fontSize")], ["light", "24px"]);
  assert.ok(await page.locator(".row-numbers").isVisible());
  assert.ok(await page.locator(".time").isVisible());
  await page.keyboard.press("Enter");
  await untilSaid(page, /^(On|Off)\. Right (on|off); below (on|off)\. \d lit\.$/);
  await page.keyboard.press("Control+0");
  await untilText(page, "Text size 100%.");
  assert.equal(await style("fontSize"), "16px");
});

test("sound is off until asked for, and a machine with no audio plays on", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.soundsTried = 0;
      window.AudioContext = class {
        constructor() {
          window.soundsTried++;
          throw new Error("no audio device");
        }
      };
    });
  const { page } = await openPage(t, { files: savedRound("hard", HARD), prepare });
  await tile(page, 1, 1).click();
  await untilText(page, "Presses 1");
  assert.equal(await page.evaluate(() => window.soundsTried), 0);
  await openScreen(page, "Settings");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await startMode(page, "Continue");
  await tile(page, 1, 1).click();
  await untilText(page, "Presses 2");
  assert.equal(await page.evaluate(() => window.soundsTried), 2);
});

test("the layout follows the text size as it changes", async (t) => {
  const { page } = await openPage(t, { width: 320, height: 560, files: savedRound("hard", HARD) });
  await untilFocus(tile(page, 1, 1));
  const labelWidth = async () =>
    (await page.locator(".play-top button span").first().boundingBox()).width;
  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+=");
  await untilText(page, "Text size 200%.");
  await assertFits(page, "200%");
  await page.keyboard.press("Control+0");
  await untilText(page, "Text size 100%.");
  assert.ok((await labelWidth()) > 20, "the labels are back");
});
