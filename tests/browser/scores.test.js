/** The Scores screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { archiveOf, HARD, savedHistory, savedRound, WARM_UP } from "../support/games.js";
import { button, clearBoard, tile, tileNames, untilFocus, untilText } from "../support/measure.js";
import { openScreen, untilPlaying, untilPractising } from "../support/navigate.js";
import { pickWith } from "../support/transfer.js";

const summary = async (page) => (await page.locator(".summary").innerText()).replace(/\s+/g, " ");

test("an empty mode invites a first game", async (t) => {
  const { page } = await openPage(t);
  await openScreen(page, "Scores");
  await untilText(page, "No Warm-up rounds yet.");
  await button(page, "Hard").click();
  await button(page, "Play Hard").click();
  await untilPlaying(page);
  assert.equal((await tileNames(page)).length, 25);
  await untilText(page, "1 of 2");
});

test("a mode has its summary, its chart as a table, and its history in pages", async (t) => {
  const { page } = await openPage(t, { files: savedHistory(12) });
  await openScreen(page, "Scores");
  await untilText(page, "Page 1 of 2");
  assert.equal(
    await summary(page),
    "Best score 100 Fastest at par 0:20 20 seconds Rounds played 12 Boards at par 25%",
  );
  await page.getByText("The chart as a table").click();
  const lastColumn = (name) => page.getByRole("table", { name }).locator("td:last-child");
  const charted = await lastColumn("Scores over time").allInnerTexts();
  assert.deepEqual(charted, Array(3).fill(["100", "91", "87", "85"]).flat());

  await button(page, "Older").click();
  await untilText(page, "Page 2 of 2");
  const oldest = await lastColumn("Rounds, newest first").allInnerTexts();
  assert.deepEqual(
    oldest.map((text) => text.trim().replace(/\s/g, " ")),
    ["5 presses, par 3", "3 presses, par 3"],
  );
});

test("a past board is played again without touching the records", async (t) => {
  const { page } = await openPage(t, { files: savedHistory(2) });
  await openScreen(page, "Scores");
  await button(page, "Play again: round 1, board 1").click();
  await untilPractising(page, WARM_UP, 3);
  await untilFocus(tile(page, 1, 1));
  await clearBoard(page);
  await openScreen(page, "Scores");
  assert.match(await summary(page), /Rounds played 2 /);
});

test("clearing asks first and offers an export", async (t) => {
  const { page } = await openPage(t, { files: savedHistory(2) });
  await openScreen(page, "Scores");
  await button(page, "Clear scores").click();
  const dialog = page.getByRole("dialog", { name: "Clear all scores?" });
  await button(dialog, "Export first").click();
  await dialog.getByText("Exported.").waitFor();
  await button(dialog, "Clear scores").click();
  await untilText(page, "Scores cleared.");
  await untilText(page, "No Warm-up rounds yet.");
  await untilFocus(button(page, "Clear scores"));
});

test("a file that is not an export is refused, with the cause", async (t) => {
  const { page } = await openPage(t, { files: savedHistory(2) });
  await openScreen(page, "Scores");
  await pickWith(page, "{}", () => button(page, "Import").click());
  await untilText(page, "That file is not a Lights Out export.");
  assert.match(await summary(page), /Rounds played 2 /);
});

test("an export with an impossible record is refused, with the first one and its flaw", async (t) => {
  const archive = archiveOf(3);
  archive.results[1].boards[0].par = 2;
  archive.results[2].kind = "hard";
  const { page } = await openPage(t);
  await openScreen(page, "Scores");
  await pickWith(page, archive, () => button(page, "Import").click());
  await untilText(
    page,
    "it has 2 impossible records. The first is result 2, with the id 0000000000001001. " +
      "It gives a par of 2 for a board whose proven par is 3. Nothing was imported.",
  );
});

test("an export with only a part-done lesson says that it brought one", async (t) => {
  const archive = { ...archiveOf(0), lessonSteps: { 3: 2 } };
  const { page } = await openPage(t);
  await openScreen(page, "Scores");
  await pickWith(page, archive, () => button(page, "Import").click());
  await untilText(page, "Imported 1 part-done lesson.");
});

test("a second practice board asks before it drops the presses of the first", async (t) => {
  const practice = savedRound("practice", [{ lights: HARD[0], log: [0] }]);
  const { page } = await openPage(t, { files: { ...savedHistory(1), ...practice } });
  await openScreen(page, "Scores");
  const dialog = page.getByRole("dialog", { name: "Practise another board?" });
  for (const answer of ["Cancel", "Open this board"]) {
    await button(page, "Play again: round 1, board 1").click();
    await button(dialog, answer).click();
  }
  await untilPractising(page, WARM_UP, 3);
});

test("assisted rounds are marked in the chart and its table, and kept off its line", async (t) => {
  const archive = archiveOf(5);
  for (const at of [0, 4]) archive.results[at].assisted = true;
  const { page, violations } = await openPage(t, { files: { "results.json": archive } });
  await openScreen(page, "Scores");
  const chart = page.getByRole("img", {
    name: "Chart: Scores over time, from 91 to 85. 2 assisted points are left out of the line.",
  });
  await chart.waitFor();
  const across = async (part, attribute) =>
    (await chart.locator(part).first().getAttribute(attribute))
      .match(/[\d.]+ [\d.]+/g)
      .map(Number.parseFloat);
  assert.deepEqual(await across(".line", "points"), [25, 50, 75]);
  assert.deepEqual(await across(".dots", "d"), [25, 50, 75]);
  assert.deepEqual(await across(".squares", "d"), [0, 100]);
  await untilText(page, "Squares are assisted rounds");
  await button(page, "The chart as a table").click();
  const values = page.getByRole("table", { name: "Scores over time" }).locator("td:last-child");
  assert.deepEqual(await values.allInnerTexts(), [
    "100, assisted",
    "91",
    "87",
    "85",
    "100, assisted",
  ]);
  assert.deepEqual(await violations(), []);
});

test("a chart of only assisted rounds claims no trend", async (t) => {
  const archive = archiveOf(1);
  archive.results[0].assisted = true;
  const { page } = await openPage(t, { files: { "results.json": archive } });
  await openScreen(page, "Scores");
  await page.getByRole("img", { name: "Chart: Scores over time. 1 assisted point is" }).waitFor();
});

test("a board that was given up is in the history, with its par", async (t) => {
  const archive = archiveOf(1);
  archive.results[0].boards[0].cleared = false;
  const { page } = await openPage(t, { files: { "results.json": archive } });
  await openScreen(page, "Scores");
  await untilText(page, /^Unfinished, par\s3$/);
});
