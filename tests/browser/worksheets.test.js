/** Saving a worksheet from a chapter and from Free play. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { button, untilText } from "../support/measure.js";
import { openScreen } from "../support/navigate.js";
import { downloaded } from "../support/transfer.js";

/** Saves by touch, after `choose`, and opens the file as a player would. */
async function savedSheet(t, choose) {
  const phone = { width: 320, height: 560, touch: true };
  const { page } = await openPage(t, phone);
  await choose(page);
  const { bytes } = await downloaded(page, () => button(page, "Save a worksheet").tap());
  await untilText(page, "Saved the worksheet.");
  const sheet = await page.context().newPage();
  await sheet.setContent(String(bytes));
  const codes = (await sheet.locator("body").innerText()).match(/LO\d-[\w-]+/g);
  return { heading: await sheet.locator("h1").first().innerText(), codes };
}

test("a chapter's worksheet has its name and its twelve levels", async (t) => {
  const { heading, codes } = await savedSheet(t, async (page) => {
    await openScreen(page, "Levels");
    await button(page, "Knights").tap();
  });
  assert.equal(heading, "Lights Out: Knights");
  const levels = new URL("../../crates/game/src/content/chapters.txt", import.meta.url);
  assert.deepEqual(codes, readFileSync(levels, "utf8").match(/LO\S+/g).slice(72, 84));
});

test("Free play's worksheet has the rules on the form, before they are played", async (t) => {
  const { codes } = await savedSheet(t, async (page) => {
    await openScreen(page, "Free play rules");
    await button(page, "Hexagons").tap();
  });
  assert.equal(new Set(codes).size, 12);
  for (const code of codes) assert.match(code, /^LO2-55A/);
});

test("it asks before its answers would mark a level that has been begun", async (t) => {
  const { page } = await openPage(t);
  async function openHoles() {
    await openScreen(page, "Levels");
    await button(page, "Holes").click();
  }
  await openHoles();
  await button(page, /^Level 2,/).click();
  await untilText(page, "Holes 2");
  await openHoles();
  await button(page, "Save a worksheet").click();
  await untilText(page, "You have begun level 2.");
  await button(page, "Save anyway").click();
  await untilText(page, "Saved the worksheet.");
  await button(page, /^Level 2,/).click();
  await untilText(page, "Assisted");
});
