/** What a launch opens on: the place where the app was left, and what the first release stored. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { HARD, savedRound } from "../support/games.js";
import { clearBoard, FIRST_TILE } from "../support/playing.js";
import { ROOT } from "../support/project.js";
import { roundsRecorded, savedFiles, standingNotices } from "../support/saved.js";
import { keysToPress } from "../support/tiles.js";
import { untilHome, untilScreen, viaHome } from "../support/ways.js";

const FIRST_RELEASE = join(ROOT, "crates/game/tests/data/first-release");

test("a restart opens where the app was left, and Back leads from there to Home", async (t) => {
  const app = await launchApp(t);
  await viaHome(app, "Me", "Settings");
  await untilScreen(app, "Settings");
  await app.restart();
  await untilScreen(app, "Settings");

  await app.keys("Escape");
  await untilScreen(app, "Me");
  await app.keys("Escape");
  await untilHome(app);
  await app.restart();
  await untilHome(app);

  await app.click("Hard");
  await untilScreen(app, "Hard");
  await app.restart();
  await app.untilFocus(FIRST_TILE);
  await untilScreen(app, "Hard");
});

test("a plan's marks outlast a restart and a kill, and can then be played", async (t) => {
  const app = await launchApp(t, { files: savedRound("hard", HARD) });
  const marked = async () => (await app.names(".tile")).filter((name) => /marked$/.test(name));
  await app.untilFocus(FIRST_TILE);
  await app.keys("Alt+i", ...keysToPress([[2, 3]]));
  await app.untilText("The plan has 1 press.");
  await app.restart();
  await app.untilFocus(FIRST_TILE);
  assert.deepEqual(await marked(), ["Row 2, column 3, on, marked"]);

  await app.keys(...keysToPress([[5, 5]]));
  await app.untilText("The plan has 2 presses.");
  await app.kill();
  await app.launch();
  await app.untilText("Presses 0 ");
  assert.deepEqual(await marked(), ["Row 2, column 3, on, marked", "Row 5, column 5, off, marked"]);

  await app.click("Play plan");
  await app.untilText("Presses 2 ");
  assert.deepEqual(await marked(), []);
});

test("the first release's data folder opens with no notice, and play goes on", async (t) => {
  const stored = (name) => [name, readFileSync(join(FIRST_RELEASE, name), "utf8")];
  const files = Object.fromEntries(["save.json", "results.json"].map(stored));
  const app = await launchApp(t, { files });
  await app.untilFocus(FIRST_TILE);
  await app.untilText(/Daily, .*Presses 3 Par 11 Time/);
  assert.deepEqual(await standingNotices(app), []);
  assert.deepEqual(await app.names(".notices"), []);
  const rounds = await roundsRecorded(app);
  assert.equal(rounds, 14, "13 in the history, and one that the save had yet to move there");

  await viaHome(app, "Warm-up");
  await app.untilDescription(/Warm-up\. Par \d\. 3 presses\./);
  await app.untilText(`Presses ${3 + (await clearBoard(app))} `);
  await app.restart();
  await viaHome(app, "All levels");
  await app.untilText(/\b220 of \d+ stars/);
  assert.equal(await roundsRecorded(app), rounds + 1);
  assert.deepEqual(await standingNotices(app), []);
  const setAside = Object.keys(savedFiles(app.dataFolder)).filter((name) => /aside/.test(name));
  assert.deepEqual(setAside, []);
});
