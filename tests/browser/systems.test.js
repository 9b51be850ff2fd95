/** What other systems' web views, screen readers and keyboards need, acted out in Chromium. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { button, tile, untilFocus } from "../support/measure.js";
import { openScreen, title, untilPlaying } from "../support/navigate.js";
import { pretendToBeTheApp } from "../support/shell.js";

const files = savedRound("hard", HARD);

test("for VoiceOver, a message is announced after the move of focus, not as a hint", async (t) => {
  const prepare = (page) => pretendToBeTheApp(page, "ios");
  const { page, violations } = await openPage(t, { files, prepare });
  const announced = page.locator(".message [aria-live=polite]");
  await announced.filter({ hasText: "Hard, board 1 of 2." }).waitFor({ state: "attached" });
  await untilFocus(tile(page, 1, 1));
  assert.equal(await tile(page, 1, 1).getAttribute("aria-describedby"), null);
  assert.deepEqual(await violations(), []);

  await page.keyboard.press("ArrowRight");
  await untilFocus(tile(page, 1, 2));
  assert.equal(await announced.textContent(), "");
});

test("Alt+Left goes back one thing, a dialog first", async (t) => {
  const { page } = await openPage(t, { files });
  await openScreen(page, "Me");
  await button(page, "Keys").click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Alt+ArrowLeft");
  await untilFocus(button(page, "Keys"));

  await button(page, "Privacy").click();
  await title(page, "Privacy").waitFor();
  await page.keyboard.press("Alt+ArrowLeft");
  await untilFocus(button(page, "Privacy"));
});

test("where preventScroll is ignored, the page still stays in place", async (t) => {
  const { page } = await openPage(t, { files, width: 320, height: 560 });
  await untilPlaying(page);
  await openScreen(page, "Accessibility");
  const scrolls = await page.evaluate(async () => {
    const { giveFocus } = await import("./app/focus.js");
    const back = document.querySelector(".back");
    back.focus = () => HTMLElement.prototype.focus.call(back);
    return [true, false].map((preventScroll) => {
      back.blur();
      scrollTo(0, 900);
      giveFocus(back, preventScroll);
      return [document.activeElement === back, scrollY];
    });
  });
  assert.deepEqual(scrolls, [
    [true, 900],
    [true, 0],
  ]);
});
