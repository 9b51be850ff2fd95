/** Back, dialogs, and where focus goes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedHistory, savedRound, WARM_UP } from "../support/games.js";
import { button, clearBoard, tile, untilFocus, untilText } from "../support/measure.js";
import { until } from "../support/until.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const back = (page) => page.evaluate(() => history.back());
const isRunning = async (invoke) =>
  (await invoke("act", { request: { area: "play", action: { type: "tick" } } })).ok.view.running;
const untilClock = (invoke, state) =>
  until(async () => (await isRunning(invoke)) === (state === "running"), `a ${state} clock`);
/** However slow the machine, the halves of a double click then come with no time between. */
const stopTime = (page) => page.evaluate("void (performance.now = () => 0)");

test("Back closes a dialog, then leaves a screen, and leaves nothing behind", async (t) => {
  const { page } = await openPage(t, { files: savedHistory(3) });
  await button(page, "Scores").click();
  await untilFocus(heading(page, "Scores"));
  await button(page, "Clear scores").click();
  await untilFocus(button(page, "Cancel"));

  await back(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await untilFocus(button(page, "Clear scores"));
  await untilText(page, "Rounds played");

  await back(page);
  await untilFocus(tile(page, 1, 1));
  assert.equal(await page.evaluate(() => history.state), 0);
});

test("Escape leaves a screen, and focus returns to the button that opened it", async (t) => {
  const { page } = await openPage(t);
  await stopTime(page);
  await button(page, "More").dblclick();
  await button(page, "Accessibility").click();
  await untilFocus(heading(page, "Accessibility"));
  await page.keyboard.press("Escape");
  await untilFocus(button(page, "Accessibility"));
  await page.keyboard.press("Escape");
  await untilFocus(tile(page, 1, 1));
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
  await button(page, "Daily").click();
  await untilFocus(heading(page, "Daily"));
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
  await untilText(page, "Hard, board 2 of 2.");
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

test("the second half of a double click does nothing to what the first brought", async (t) => {
  const { page } = await openPage(t, { files: savedRound("hard", HARD) });
  const twice = (name) => button(page, name).dblclick({ delay: 30 });
  await stopTime(page);
  await button(page, "Pause").click();
  await twice("Resume");
  await twice("Give up");
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("Alt+s");
  await untilText(page, /^0 presses\. Par 11\..* Board 2 of 2\. Hard\.$/);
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
