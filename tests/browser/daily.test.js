/** The Daily screen's calendar, and the daily twist. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { startOn } from "../support/date.js";
import {
  assertFits,
  button,
  clearBoard,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";
import { goHome, openScreen, startMode, title } from "../support/navigate.js";
import { copied } from "../support/transfer.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

/** Opens Daily on Wednesday 10 March 2027. */
async function openDaily(t, options) {
  const prepare = (page) => startOn(page, "2027-03-10");
  const opened = await openPage(t, { locale: "en-GB", prepare, ...options });
  await openScreen(opened.page, "Daily");
  return opened;
}

const headers = (page, role) =>
  page.getByRole(role).evaluateAll((cells) => cells.map((cell) => cell.lastChild.textContent));

test("the calendar is a table with one tab stop, and its keys go from month to month", async (t) => {
  const { page } = await openDaily(t);
  await page.getByRole("table", { name: "Daily boards of March 2027: 0 stars." }).waitFor();
  assert.deepEqual((await headers(page, "columnheader")).slice(0, 3), [
    "Week",
    "Monday",
    "Tuesday",
  ]);
  assert.equal((await headers(page, "rowheader"))[1], "Week of 8 March");

  await button(page, "Next month").focus();
  for (const [key, name] of [
    ["Tab", "10 March, today, not played"],
    ["ArrowRight", "11 March, still to come"],
    ["End", /^14 March/],
    ["Home", /^8 March/],
    ["ArrowUp", /^1 March/],
    ["ArrowLeft", /^28 February/],
    ["PageUp", /^28 January/],
    ["End", /^31 January/],
    ["PageDown", /^28 February/],
    ["ArrowDown", /^7 March/],
    ["Shift+Tab", "Next month"],
    ["Tab", /^7 March/],
  ]) {
    await page.keyboard.press(key);
    await untilFocus(button(page, name));
  }
  assert.equal(await page.locator("table [tabindex='0']").count(), 1);
  await page.keyboard.press("PageDown");
  await untilSaid(page, "There are no more that way.");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await untilSaid(page, "That day has not come yet.");

  for (const key of ["PageUp", "Enter"]) await page.keyboard.press(key);
  await title(page, "Daily, 14 Feb").waitFor();
  await clearBoard(page);
  await openScreen(page, "Daily");
  await page.getByRole("table", { name: "Daily boards of February 2027: 3 stars." }).waitFor();
  await button(page, "14 February, 3 of 3 stars").waitFor();
});

test("the week starts where the player's does, and each day lies under its weekday", async (t) => {
  for (const [locale, first, blanks] of [
    ["en-US", "Sunday", 1],
    ["fa-IR", "Saturday", 2],
  ]) {
    const { page } = await openDaily(t, { locale });
    assert.equal((await headers(page, "columnheader"))[1], first);
    assert.equal(await page.locator("tbody tr:first-child td:empty").count(), blanks);
  }
});

test("on a small phone every twist says its rule, and has tiles of 44 px", async (t) => {
  const { page, violations } = await openDaily(t, PHONE);
  await button(page, "Twists").tap();
  await assertFits(page, "Twists");
  assert.deepEqual(await violations(), []);
  for (const [day, name, rule] of [
    [1, "Wrap-round", /wrapping round the edges/],
    [2, "Holes", /above, below and beside/],
    [3, "Hexagons", /hexagons that touch it/],
    [4, "Three states", /After 2 comes 0/],
    [5, "Knights", /knight’s move/],
    [6, "Lit only", /Only a lit tile/],
    [7, "The cube", /round an edge/],
  ]) {
    await openScreen(page, "Daily");
    await button(page, `${day} March, ${name}, not played`).tap();
    await title(page, `Twist, ${day} Mar`).waitFor();
    await page.locator(".caption").getByText(rule).waitFor();
    await untilSaid(page, rule);
    await untilSaid(page, `Twist, ${day} Mar. ${name}. Par`);
    await page.locator(".tiles:not(.unplaced)").waitFor();
    const sides = await page
      .locator(".tile:visible")
      .evaluateAll((tiles) =>
        tiles.map((tile) => tile.getBoundingClientRect()).flatMap((box) => [box.width, box.height]),
      );
    assert.ok(sides.length > 0 && Math.min(...sides) >= 44, `${name}: ${Math.min(...sides)} px`);
  }
});

test("the twist follows today's board, and has its own stars and line to copy", async (t) => {
  const { page, invoke, violations } = await openDaily(t, PHONE);
  const play = (action) => invoke("act", { request: { area: "play", action } });

  await button(page, "Today’s board").tap();
  await clearBoard(page);
  await button(page, "Play the twist").tap();
  await title(page, "Twist, 10 Mar").waitFor();
  await goHome(page);
  await untilText(page, /Hexagons\s+Streak: 1 day/);
  const { view } = await play({ type: "help", help: "solution", confirmed: true });
  for (const [cell, times] of view.solution.entries())
    if (times) await play({ type: "press", cell });
  await startMode(page, "Warm-up");

  await openScreen(page, "Daily");
  await button(page, "Copy twist result").tap();
  await untilSaid(page, "Result copied.");
  assert.match(
    await copied(page),
    /^Lights Out twist, 2027-03-10: Hexagons\n★☆☆ At par, [^\n]*, assisted$/,
  );
  await button(page, "10 March, today, 3 of 3 stars").waitFor();
  await assertFits(page, "both finished");
  assert.deepEqual(await violations(), []);
  await button(page, "Twists").tap();
  await button(page, "10 March, today, Hexagons, 1 of 3 stars").waitFor();

  await openScreen(page, "Scores");
  await page.getByRole("row", { name: "Twists 1 1" }).waitFor();
  await page.getByRole("row", { name: "Daily boards 1 3" }).waitFor();
});
