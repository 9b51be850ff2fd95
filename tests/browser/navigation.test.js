/** Back, dialogs, and where focus goes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedHistory, savedRound, WARM_UP } from "../support/games.js";
import { button, clearBoard, tile, untilFocus, untilText } from "../support/measure.js";
import { openScreen, untilHome, untilPlaying } from "../support/navigate.js";
import { until } from "../support/until.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const back = (page) => page.evaluate(() => history.back());
const isRunning = async (invoke) =>
  (await invoke("act", { request: { area: "play", action: { type: "tick" } } })).view.running;
const untilClock = (invoke, state) =>
  until(async () => (await isRunning(invoke)) === (state === "running"), `a ${state} clock`);

test("Back closes a dialog, then leaves a screen, and leaves nothing behind", async (t) => {
  const { page } = await openPage(t, { files: savedHistory(3) });
  await openScreen(page, "Scores");
  await untilFocus(heading(page, "Scores"));
  await button(page, "Clear scores").click();
  await untilFocus(button(page, "Cancel"));

  await back(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await untilFocus(button(page, "Clear scores"));
  await untilText(page, "Rounds played");

  await back(page);
  await untilFocus(button(page, "Scores"));
  await back(page);
  await untilHome(page);
  assert.equal(await page.evaluate(() => history.state), 0);
});

test("Escape leaves a screen, and focus returns to the button that opened it", async (t) => {
  const { page } = await openPage(t);
  await openScreen(page, "Accessibility");
  await untilFocus(heading(page, "Accessibility"));
  await page.keyboard.press("Escape");
  await untilFocus(button(page, "Accessibility"));
  await page.keyboard.press("Escape");
  await untilFocus(heading(page, "Lights Out"));
  await button(page, "Standard").press("Enter");
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("Escape");
  await untilFocus(button(page, "Standard"));
});

test("the clock stops behind a dialog and on another screen", async (t) => {
  const { page, invoke } = await openPage(t, { files: savedRound("hard", HARD) });
  await untilFocus(tile(page, 1, 1));
  await untilClock(invoke, "running");
  await page.keyboard.press("?");
  await page.getByRole("dialog").waitFor();
  await untilClock(invoke, "stopped");
  await page.keyboard.press("Escape");
  await untilFocus(tile(page, 1, 1));
  await untilClock(invoke, "running");
  await button(page, "Home").click();
  await untilHome(page);
  await untilClock(invoke, "stopped");
});

test("a held Enter clears a board and goes no further", async (t) => {
  const log = [0, 0].map(() => 24);
  const files = savedRound("hard", [{ lights: "11000/10000/00000/00000/00000", log }, HARD[1]]);
  const { page } = await openPage(t, { files });
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.down("Enter");
  await untilFocus(button(page, "Next board"));
  await page.locator(".result:not(.arriving)").waitFor();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Alt+s");
  await untilText(page, /^3 presses\. Par 1\..* Board 1 of 2\./);
  await page.keyboard.press("Enter");
  await untilPlaying(page, 11);
});

test("a message is in the live region once, and a repeated one changes it again", async (t) => {
  const { page } = await openPage(t, { files: savedRound("hard", HARD) });
  await untilFocus(tile(page, 1, 1));
  const live = page.locator("[aria-live]");
  await page.keyboard.press("ArrowUp");
  await live.getByText("Top edge.").waitFor();
  const first = await live.textContent();
  await page.keyboard.press("ArrowUp");
  await page.waitForFunction(
    (text) => document.querySelector("[aria-live]").textContent !== text,
    first,
  );
  assert.equal((await live.textContent()).trim(), "Top edge.");
  assert.equal((await page.locator("body").ariaSnapshot()).match(/Top edge/g).length, 1);
  assert.equal(await tile(page, 1, 1).getAttribute("aria-describedby"), null);
});

test("Back from a review returns to its button, and a finished board keeps focus safe", async (t) => {
  const { page } = await openPage(t, { files: savedRound("warm-up", [WARM_UP]) });
  await clearBoard(page);
  await button(page, "Review").click();
  await button(page, "Back").click();
  await untilFocus(button(page, "Review"));
  await page.keyboard.press("Alt+g");
  await untilText(page, "This board is over.");
  await untilFocus(button(page, "Review"));
});

test("what is typed straight after Go to reaches its field, and a dialog gives a message back", async (t) => {
  const { page } = await openPage(t, { files: savedRound("hard", HARD) });
  await untilFocus(tile(page, 1, 1));
  await page.evaluate(() => {
    const press = (init) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, ...init }),
      );
    press({ key: " " });
    press({ key: "g", altKey: true });
    document.execCommand("insertText", false, "2 3");
    press({ key: "Enter" });
  });
  await untilFocus(tile(page, 2, 3));
  await untilText(page, "Presses 1");
  await page.keyboard.press("Alt+r");
  await untilText(page, "Row 2: 3, 5.");
  await page.keyboard.press("F1");
  await button(page, "Close").click();
  await untilText(page, "Row 2: 3, 5.");
});
