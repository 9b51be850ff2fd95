/** Fingers on a small phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { button, tile, untilSaid, untilText } from "../support/measure.js";
import { pretendToBeTheApp } from "../support/shell.js";

async function openPhone(t) {
  const files = savedRound("hard", HARD);
  const opened = await openPage(t, {
    width: 320,
    height: 560,
    touch: true,
    doubleTaps: true,
    files,
  });
  const { page } = opened;
  const device = await page.context().newCDPSession(page);
  const centre = async (row, column) => {
    const box = await tile(page, row, column).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const touch = (type, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return { ...opened, centre, touch };
}

const previewed = (page) =>
  page.locator(".reached").evaluateAll((tiles) => tiles.map((one) => one.ariaLabel.slice(0, 15)));

test("a tap is one press, and a quick double tap is two and no zoom", async (t) => {
  const { page, centre } = await openPhone(t);
  await tile(page, 3, 3).tap();
  await untilText(page, "Presses 1");
  const { x, y } = await centre(2, 2);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await untilText(page, "Presses 3");
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("a held finger previews the press, and sliding off or pinching presses nothing", async (t) => {
  const { page, centre, touch } = await openPhone(t);
  await touch("touchStart", await centre(5, 5));
  await tile(page, 5, 5).and(page.locator(".reached")).waitFor();
  assert.deepEqual(await previewed(page), [
    "Row 4, column 5",
    "Row 5, column 4",
    "Row 5, column 5",
  ]);
  await touch("touchMove", await centre(5, 3));
  await touch("touchEnd");

  await touch("touchStart", await centre(3, 2), await centre(3, 5));
  await touch("touchMove", await centre(3, 3), await centre(3, 4));
  await touch("touchEnd");

  // The answer to this comes after any press that the gestures made.
  await page.keyboard.press("Alt+u");
  await untilText(page, "Nothing to undo.");
  await untilText(page, "Presses 0");
});

test("the read-aloud buttons act on the tile last pressed, and nothing moves", async (t) => {
  const { page } = await openPhone(t);
  await button(page, "Read aloud").tap();
  await tile(page, 2, 3).tap();
  await untilSaid(page, "Off. 16 lit.");
  const place = () => button(page, "Undo").evaluate((undo) => undo.offsetTop);
  const before = await place();
  const readings = {
    "Read this row": "Row 2: all but 3.",
    "Read this column": "Column 3: 1, 4, 5.",
    "Read the neighbours": "Around row 2, column 3: above on; left on; right on; below off.",
    "Read the board":
      "Row 1: 2, 3, 5. Row 2: all but 3. Row 3: 2, 4. Row 4: all but 1. Row 5: 1, 3, 4.",
  };
  for (const [name, reading] of Object.entries(readings)) {
    await button(page, name).tap();
    await untilText(page, reading);
    assert.equal(await place(), before);
  }
  await page.getByLabel("Row and column").fill("r4c2");
  await button(page, "Go to").tap();
  await tile(page, 4, 2).and(page.locator(":focus")).waitFor();
});

for (const isApp of [true, false]) {
  const name = isApp ? "the app has no" : "a browser keeps its";
  test(`the board has no text selection, and ${name} context menu and reload keys`, async (t) => {
    const prepare = (page) => isApp && pretendToBeTheApp(page, "android");
    const { page } = await openPage(t, { width: 320, height: 560, touch: true, prepare });
    const outcome = await tile(page, 1, 1).evaluate((one) => {
      const options = { bubbles: true, cancelable: true };
      return {
        select: getComputedStyle(one).userSelect,
        menu: one.dispatchEvent(new MouseEvent("contextmenu", options)),
        f5: one.dispatchEvent(new KeyboardEvent("keydown", { ...options, key: "F5" })),
        ctrlR: one.dispatchEvent(
          new KeyboardEvent("keydown", { ...options, key: "r", ctrlKey: true }),
        ),
      };
    });
    assert.deepEqual(outcome, { select: "none", menu: !isApp, f5: !isApp, ctrlR: !isApp });
  });
}
