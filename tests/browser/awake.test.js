/** The display stays on while a checklist is followed, and only then. */

import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { savedRound, WARM_UP } from "../support/games.js";
import { button, untilFocus } from "../support/measure.js";
import { openScreen } from "../support/navigate.js";

/** Keeps each lock that the browser grants, as `window.locks`. */
function watchLocks() {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  window.locks = [];
  navigator.wakeLock.request = async (type) => {
    const lock = await request(type);
    window.locks.push(lock);
    return lock;
  };
}

test("a checklist keeps the display on until it is finished or left", async (t) => {
  const { page } = await openPage(t, {
    files: savedRound("warm-up", [WARM_UP]),
    permissions: ["screen-wake-lock"],
    prepare: (page) => page.addInitScript(watchLocks),
  });
  /** @param {boolean[]} held for each lock that was ever taken */
  const untilHeld = (...held) =>
    page.waitForFunction(
      (expected) => String(window.locks.map((lock) => !lock.released)) === expected,
      String(held),
    );

  await openScreen(page, "Solver");
  await button(page, "Paste a board").click();
  await page.getByRole("textbox", { name: "A board or a share code" }).fill("110\n101\n011");
  await button(page, "Use this board").click();
  await button(page, "Follow the checklist").waitFor();
  await untilHeld();
  await button(page, "Follow the checklist").click();
  await untilHeld(true);
  await button(page, "Tick it off").click();
  await button(page, "Tick it off").click();
  await untilFocus(button(page, "Enter another board"));
  await untilHeld(false);
  await button(page, "Undo").click();
  await untilHeld(false, true);

  // As the system does to the lock of an app that it hides.
  await page.evaluate(() => window.locks[1].release());
  await page.dispatchEvent("body", "visibilitychange");
  await untilHeld(false, false, true);

  await page.keyboard.press("Escape");
  await untilHeld(false, false, false);
});
