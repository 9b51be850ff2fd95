/** Hints, the coach, review, levels and the daily board in the real window. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { HARD, savedRound } from "../support/games.js";
import { clearBoard, FIRST_TILE, untilSettled } from "../support/playing.js";
import { scoreEarned } from "../support/score.js";
import { keysToPress } from "../support/tiles.js";
import { chooseFrom, untilHome, viaHome } from "../support/ways.js";

test("hints clear a board at par, and the round is assisted", async (t) => {
  const began = performance.now();
  const app = await launchApp(t, { files: savedRound("warm-up", ["111/101/110"]) });
  await chooseFrom(app, "Help", "Hint");
  await app.untilText("no personal best");
  await app.click("Use hint");
  await app.untilFocus(/, hint$/);
  await app.keys("Enter", "Alt+h", "Enter", "Alt+h", "Enter");
  await app.untilDescription(/cleared in 3 presses, par 3/);
  const [, score] = await app.untilText(/Score (\d+) Assisted, so no personal best/);
  assert.equal(Number(score), await scoreEarned(app, [3], began));
});

test("the coach recovers from a wrong press, and review shows where the way was left", async (t) => {
  const app = await launchApp(t, { files: savedRound("hard", HARD, { helpExplained: true }) });
  await chooseFrom(app, "Help", "Coach");
  await app.untilFocus(/, press next$/);
  await app.keys(...keysToPress([[5, 5]]));
  await app.untilText("That was another tile");

  const said = [];
  for (let made = 1; !/cleared/.test(said.at(-1)); made++) {
    assert.ok(made < 50, "two chases and a fix are enough");
    const [name] = await app.names("[data-marks]");
    await app.keys(...keysToPress([name.match(/\d/g).map(Number)]));
    await app.untilText(`Presses ${made + 1} `);
    await app.until(async () => (await app.text(".message")) !== said.at(-1), "the next step");
    said.push(await app.text(".message"));
  }
  assert.match(said.join(" "), /to put out the light above it.*lit in the last row.*in row 1/);

  await untilSettled(app);
  await app.click("Review");
  await app.untilText(/You first left a shortest way at step \d/);
  await app.untilFocus("Next");
  await app.keys("Enter");
  await app.untilText(/Step 1 of \d+\. Pressed row 5, column 5\./);
  assert.deepEqual(await app.violations(), []);
});

test("well past par, help is offered without taking focus", async (t) => {
  const log = Array(14).fill(0);
  const app = await launchApp(t, {
    files: savedRound("warm-up", [{ lights: "111/101/110", log }]),
  });
  await app.untilFocus(FIRST_TILE);
  await app.keys("Enter", "Enter", "Enter");
  await app.untilText(/Presses 17 .*Stuck\?/);
  assert.match(await app.focusedName(), FIRST_TILE);
  assert.deepEqual(await app.names(".offered"), ["Help"]);
});

test("stars and the streak are there after a restart", async (t) => {
  // A zone in which it is about noon, so that the date cannot change during the test.
  const app = await launchApp(t, { env: { TZ: `NOON${new Date().getUTCHours() - 12}` } });
  await viaHome(app, "All levels", "Play level 1");
  await app.untilDescription(/Level 1\. Par 1\./);
  await clearBoard(app);
  await app.untilFocus("Next level");

  await viaHome(app, "Today’s board");
  await app.untilDescription(/Daily, .*\. Par \d+\./);
  assert.ok((await app.names()).includes("Reset"));
  await clearBoard(app);
  await app.click("Copy result");
  await app.untilText("Result copied");

  await app.restart();
  await viaHome(app, "All levels");
  await app.untilText("3 of 624 stars");
  await app.click("Back");
  await untilHome(app);
  await app.click("Other days");
  await app.untilText(/Streak: 1 day .*\b3 stars/);
  assert.ok((await app.names()).some((name) => name.endsWith(", today, 3 of 3 stars")));
});
