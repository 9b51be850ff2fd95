/** Home and the Daily screen, left open while the date changes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { setDate, startOn } from "../support/date.js";
import { button, untilFocus, untilSaid, untilText } from "../support/measure.js";
import { goHome, openScreen, untilPlaying } from "../support/navigate.js";
import { invoke } from "../support/shell.js";

const heading = (page, name) => page.getByRole("heading", { name });

/** Opens the app on 10 March. Only the game's date is ever changed, never the page's. */
async function openOnTheTenth(t) {
  const prepare = (page) => Promise.all([page.clock.install(), startOn(page, "2027-03-10")]);
  const { page } = await openPage(t, { locale: "en-GB", prepare });
  return { page, setDay: (day) => setDate(page, `2027-03-${day}`) };
}

async function openDaily(t) {
  const { page, setDay } = await openOnTheTenth(t);
  await openScreen(page, "Daily");
  await untilFocus(heading(page, "Daily"));
  await heading(page, "10 March").waitFor();
  return { page, setDay };
}

const waitAMinute = (page) => page.clock.fastForward(60_000);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Answers come in order, so this one comes after all that the page has asked for. */
const untilAnswered = (page) =>
  invoke(page, "act", { request: { area: "place", action: { type: "show" } } });

const description = (page) =>
  page.evaluate(() =>
    (document.activeElement.getAttribute("aria-describedby") ?? "")
      .split(" ")
      .map((id) => document.getElementById(id)?.textContent)
      .join(" "),
  );

test("Daily follows midnight, says so, and keeps focus on today's button", async (t) => {
  const { page, setDay } = await openDaily(t);
  await button(page, "Today’s board").focus();
  await setDay(11);
  await waitAMinute(page);
  await heading(page, "11 March").waitFor();
  await button(page, "10 March, not played").waitFor();
  await untilText(page, "Three states");
  await untilFocus(button(page, "Today’s board"));
  await untilSaid(page, /The date has changed\. Thursday,? 11 March\. Not played/);
});

test("focus stays on its day, which opens at midnight and closes if the clock goes back", async (t) => {
  const { page, setDay } = await openDaily(t);
  await button(page, "11 March, still to come").focus();
  for (const [today, focused] of [
    [11, "11 March, today, not played"],
    [10, "11 March, still to come"],
  ]) {
    await setDay(today);
    await waitAMinute(page);
    await heading(page, `${today} March`).waitFor();
    await untilFocus(button(page, focused));
  }
});

test("Daily catches up as the window comes back, on the month that it was left on", async (t) => {
  const { page, setDay } = await openDaily(t);
  await button(page, "Previous month").click();
  await heading(page, "February 2027").waitFor();
  await setHidden(page, true);
  // With the page's timers stopped, only the window's return can bring the new date.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
  await setDay(13);
  await setHidden(page, false);
  await heading(page, "13 March").waitFor();
  await page.locator("[aria-live]").getByText("The date has changed.").waitFor();
  await heading(page, "February 2027").waitFor();
  await untilFocus(button(page, "Previous month"));
});

test("nothing is touched while the date stands, nor once Daily has been left", async (t) => {
  const { page, setDay } = await openDaily(t);
  const changesInAMinute = async () => {
    await page.evaluate(() => {
      window.changes = 0;
      const watched = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => window.changes++).observe(document.body, watched);
    });
    await waitAMinute(page);
    await setHidden(page, true);
    await setHidden(page, false);
    await untilAnswered(page);
    return page.evaluate(() => window.changes);
  };
  await button(page, "Today’s board").focus();
  assert.equal(await changesInAMinute(), 0);

  await page.keyboard.press("Escape");
  await button(page, "Me").click();
  await untilFocus(heading(page, "Me"));
  await untilAnswered(page);
  await setDay(11);
  assert.equal(await changesInAMinute(), 0);
});

test("Home follows midnight, says so, and leaves focus where it is", async (t) => {
  const { page, setDay } = await openOnTheTenth(t);
  await goHome(page);
  await button(page, "Today’s board").focus();
  assert.match(await description(page), /10 March/);
  await setDay(11);
  await waitAMinute(page);
  await page.locator("[aria-live]").getByText("The date has changed.").waitFor();
  await untilFocus(button(page, "Today’s board"));
  assert.match(await description(page), /11 March/);
});

test("just after midnight, Home opens the new day's board", async (t) => {
  const { page, setDay } = await openOnTheTenth(t);
  await goHome(page);
  await setDay(11);
  await button(page, "Today’s board").click();
  await untilPlaying(page);
  await untilText(page, "11 Mar");
});
