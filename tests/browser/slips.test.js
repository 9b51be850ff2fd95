/** Double taps and double clicks, quick and slow. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedHistory, savedRound } from "../support/games.js";
import { button, tile, untilFocus, untilText } from "../support/measure.js";
import { goHome, openScreen, title, untilHome, untilPlaying } from "../support/navigate.js";
import { spaceTaps } from "../support/taps.js";

const SLOW = 550;
const APART = 700;

async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The answer to Status comes after any press that was made before it. */
async function assertPresses(page, made) {
  await page.keyboard.press("Alt+r");
  await untilText(page, /^Row \d: /);
  await page.keyboard.press("Alt+s");
  await untilText(page, /Par \d+\..* Board \d of 2\./);
  await untilText(page, `Presses ${made}`);
}

async function openHard(t, touch) {
  const { page } = await openPage(t, {
    width: 390,
    height: 844,
    touch,
    doubleTaps: true,
    reducedMotion: "reduce",
    files: { ...savedRound("hard", HARD), ...savedHistory(1) },
    prepare: (page) => page.addInitScript(spaceTaps),
  });
  await untilFocus(tile(page, 1, 1));
  /** Taps a place, so many milliseconds after the last tap. */
  async function tap({ x, y }, gap = 60_000) {
    await page.evaluate((ms) => (window.tapGap = ms), gap);
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.evaluate(() => (window.tapGap = 60_000));
  }
  /** Taps Hard on Home, and gives that place, where a tile now lies. */
  async function tapIntoPlay() {
    await goHome(page);
    const place = await centreOf(button(page, "Hard"));
    await tap(place);
    await untilPlaying(page, 9);
    const isTile = ({ x, y }) => !!document.elementFromPoint(x, y).closest(".tile");
    assert.ok(await page.evaluate(isTile, place));
    return place;
  }
  return { page, tap, tapIntoPlay };
}

for (const [hand, touch] of [
  ["touch", true],
  ["mouse", false],
]) {
  test(`by ${hand}, a slow double tap presses no tile of a new screen, but a later tap does`, async (t) => {
    const { page, tap, tapIntoPlay } = await openHard(t, touch);
    const place = await tapIntoPlay();
    await tap({ x: place.x + 4, y: place.y - 4 }, SLOW);
    await untilFocus(tile(page, 1, 1));
    await assertPresses(page, 0);
    await tap(place, APART - SLOW);
    await untilText(page, "Presses 1");
  });

  test(`by ${hand}, a slow double tap in play takes nothing that has come under it`, async (t) => {
    const { page, tap } = await openHard(t, touch);
    async function tapTwice(name, outcome) {
      const place = await centreOf(button(page, name));
      await tap(place);
      await outcome();
      await tap(place, SLOW);
    }
    await page.keyboard.press("Alt+p");
    await tapTwice("Resume", () => untilFocus(tile(page, 1, 1)));
    await assertPresses(page, 0);

    await tap(await centreOf(button(page, "Menu")));
    await tapTwice("Give up", () => untilText(page, "Board 2 of 2"));
    await assertPresses(page, 0);

    // Help takes the place of Play plan.
    for (const key of ["Alt+i", "Enter"]) await page.keyboard.press(key);
    await untilText(page, "The plan has 1 press.");
    await tapTwice("Play plan", () => button(page, "Help").waitFor());
    await assertPresses(page, 1);
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  test(`by ${hand}, a quick tap elsewhere, on the same control or on its neighbour counts`, async (t) => {
    const { page, tap, tapIntoPlay } = await openHard(t, touch);
    await tapIntoPlay();
    const { x, y, width, height } = await tile(page, 1, 1).boundingBox();
    for (const across of [-8, -8, 8]) await tap({ x: x + width + across, y: y + height / 2 }, 50);
    await untilText(page, "Presses 3");
    const undo = await centreOf(button(page, "Undo"));
    for (const _ of [1, 2]) await tap(undo, 50);
    await untilText(page, "Presses 5");
  });

  test(`by ${hand}, a slow double tap on Resume presses no tile`, async (t) => {
    const { page, tap } = await openHard(t, touch);
    await page.keyboard.press("Alt+p");
    const place = await centreOf(button(page, "Resume"));
    await tap(place);
    await untilFocus(tile(page, 1, 1));
    await tap(place, SLOW);
    await assertPresses(page, 0);
  });

  test(`by ${hand}, a slow double tap does not go through a dialog`, async (t) => {
    const { page, tap } = await openHard(t, touch);
    await openScreen(page, "Scores");
    await button(page, "Clear scores").click();
    const place = await centreOf(button(page, "Cancel"));
    await tap(place);
    await untilFocus(button(page, "Clear scores"));
    await page.evaluate(() => document.body.addEventListener("click", () => (window.hit = true)));
    await tap(place, SLOW);
    assert.equal(await page.evaluate(() => window.hit), undefined);
  });

  test(`by ${hand}, a switch tapped twice on its label changes twice`, async (t) => {
    const { page, tap } = await openHard(t, touch);
    await openScreen(page, "Settings");
    const place = await centreOf(page.getByText("Show coordinates"));
    for (const checked of [true, false]) {
      await tap(place, 50);
      await page.getByRole("checkbox", { name: "Show coordinates", checked }).waitFor();
    }
  });
}

test("a double click on Back goes back one screen", async (t) => {
  const { page } = await openHard(t, false);
  await openScreen(page, "Settings");
  await page.evaluate(() => (window.tapGap = 30));
  await button(page, "Back").dblclick();
  await title(page, "Me").waitFor();
  await page.keyboard.press("Escape");
  await untilHome(page);
});

test("keys and a screen reader's clicks are never taken for a second tap", async (t) => {
  const { page, tapIntoPlay } = await openHard(t, true);
  await tapIntoPlay();
  await page.keyboard.press("Enter");
  await untilText(page, "Presses 1");
  for (const [made, reader] of [
    [2, { width: 1, detail: 0 }],
    [3, { width: 0, detail: 1 }],
  ]) {
    const place = await tapIntoPlay();
    await page.evaluate(
      ({ x, y, width, detail }) => {
        window.tapGap = 50;
        const init = { bubbles: true, cancelable: true, clientX: x, clientY: y, width, detail };
        for (const type of ["pointerdown", "click"]) {
          document.elementFromPoint(x, y).dispatchEvent(new PointerEvent(type, init));
        }
      },
      { ...place, ...reader },
    );
    await untilText(page, `Presses ${made}`);
  }
});
