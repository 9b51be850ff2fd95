/** The list of chapters, a chapter's page, and every level on the smallest phone. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { archiveOf } from "../support/games.js";
import {
  assertBoardInView,
  assertFits,
  button,
  clearBoard,
  tile,
  untilFocus,
  untilText,
} from "../support/measure.js";
import { goHome, openScreen, title, untilPlaying } from "../support/navigate.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

/** Each level's par and board, from level 1 on. */
const LEVELS = ["levels.txt", "chapters.txt"]
  .map((name) => new URL(`../../crates/game/src/content/${name}`, import.meta.url))
  .flatMap((file) => readFileSync(file, "utf8").trim().split(/\r?\n/))
  .map((line) => line.split(" "));

/** @param {number[]} numbers the levels that have been cleared at par */
function savedLevels(numbers) {
  const archive = archiveOf(numbers.length);
  for (const [at, level] of numbers.entries()) {
    const [par, lights] = LEVELS[level - 1];
    const board = { lights, par: Number(par), presses: Number(par), ms: 9000, cleared: true };
    Object.assign(archive.results[at], { kind: { level }, boards: [board] });
  }
  return { "results.json": { ...archive, version: 2 } };
}

test("a chapter is opened from the list, and Back returns to its row", async (t) => {
  const { page, violations } = await openPage(t, { ...PHONE, files: savedLevels([125]) });
  await openScreen(page, "Levels");
  await button(page, "Play Hexagons 2").waitFor();
  await button(page, "Hexagons").tap();
  await title(page, "Hexagons").waitFor();
  await page.reload();
  await untilText(page, "3 of 36 stars");
  await button(page, "Level 1, par 1, 3 of 3 stars, best 1 press").waitFor();
  await button(page, "Level 6, locked").waitFor();
  await assertFits(page, "a chapter");
  assert.deepEqual(await violations(), []);

  await button(page, "Back").tap();
  await button(page, "Knights").tap();
  await title(page, "Knights").waitFor();
  await page.keyboard.press("Escape");
  await untilFocus(button(page, "Knights"));
});

test("the end of a chapter gives its stars, and leads on to the next", async (t) => {
  const { page } = await openPage(t, { ...PHONE, files: savedLevels([10]) });
  await goHome(page);
  await button(page, "Level 11").tap();
  await clearBoard(page);
  await untilText(page, "Three by three ends here, with 6 of 33 stars.");
  await assertFits(page, "a chapter's end");
  await button(page, "Next chapter").tap();
  await title(page, "Level 12").waitFor();
});

test("every shape of level has tiles of 44 px on the smallest phone", async (t) => {
  const ends = Array.from({ length: 9 }, (_, chapter) => 112 + 12 * chapter);
  const { page, invoke } = await openPage(t, { ...PHONE, files: savedLevels(ends) });
  await untilPlaying(page);
  const seen = new Set();
  for (let number = 101; number <= LEVELS.length; number++) {
    const request = { area: "play", action: { type: "open-level", number } };
    const { board, level } = (await invoke("act", { request })).view;
    const shape = [level.chapter, board.rows, board.columns, board.reach.length].join();
    if (seen.has(shape)) continue;
    seen.add(shape);
    await page.reload();
    await page.locator(".tiles:not(.unplaced) .tile:not([hidden])").first().waitFor();
    await assertBoardInView(page, 44, `level ${number}`);
  }
  assert.ok(seen.size > ends.length);
});

test("the tiles that differ from a goal picture are marked on the board", async (t) => {
  const { page } = await openPage(t, PHONE);
  await openScreen(page, "Levels");
  await button(page, "Pictures").tap();
  await title(page, "Pictures").waitFor();
  await button(page, "Play level 1").tap();
  await tile(page, 2, 2).tap();
  await untilText(page, "Presses 1");
  const marked = await page
    .locator("[data-unlike-goal]")
    .evaluateAll((tiles) => tiles.map((one) => one.ariaLabel.match(/\d/g).join("")));
  assert.deepEqual(marked, ["12", "21", "22", "33", "34", "43"]);
});
