/** A board on which only lit tiles can be pressed, in the real window. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { LIT_ONLY, LIT_ONLY_ORDER, savedRound } from "../support/games.js";
import { readJson } from "../support/saved.js";
import { keysToPress } from "../support/tiles.js";

test("a lit-only board refuses a dark tile, outlives a restart and is cleared at par", async (t) => {
  const app = await launchApp(t, { files: savedRound("free-play", [LIT_ONLY]) });
  await app.untilFocus("Row 1, column 1, on");
  await app.keys(...keysToPress([[2, 2]]));
  await app.untilText(/Presses 0 .*That tile is dark\. Only a lit tile can be pressed\./);
  await app.keys(...keysToPress(LIT_ONLY_ORDER.slice(0, 4)));
  await app.untilText("Presses 4");

  await app.restart();
  await app.untilDescription(/Par 9\. 4 presses\./);
  await app.keys(...keysToPress(LIT_ONLY_ORDER.slice(4)));
  await app.untilDescription(/cleared in 9 presses, par 9/);
  await app.quit();
  const { version, results } = readJson(app.dataFolder, "results.json");
  assert.deepEqual([version, results[0].boards[0].lights], [2, LIT_ONLY]);
});
