/** Playing in the real window, by keyboard, from the tiles' names alone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { HARD, savedRound } from "../support/games.js";
import { clearBoard, FIRST_TILE, untilSettled } from "../support/playing.js";
import { scoreEarned } from "../support/score.js";
import { boardOf, keysToPress, shortestSolution } from "../support/tiles.js";
import { chooseFrom, untilHome, untilScreen, viaHome } from "../support/ways.js";

const lights = async (app) => boardOf(await app.names(".tile"));

async function launchHard(t, boards = HARD) {
  const app = await launchApp(t, { files: savedRound("hard", boards) });
  await app.untilFocus(FIRST_TILE);
  return app;
}

test("a round of each mode is played, and its result is there after a restart", async (t) => {
  const began = performance.now();
  const scores = {};
  const app = await launchApp(t);
  await app.untilFocus(FIRST_TILE);
  await app.untilText("a press flips a tile");
  assert.deepEqual(await app.violations(), []);

  for (const [mode, boards, side, least, most] of [
    ["Warm-up", 1, 3, 2, 4],
    ["Standard", 2, 4, 4, 6],
    ["Hard", 2, 5, 9, 13],
    ["Free play", 1, 5, 1, 15],
  ]) {
    await viaHome(app, mode);
    const pars = [];
    for (let number = 1; number <= boards; number++) {
      await untilScreen(app, mode);
      await app.untilText(boards > 1 ? `Board ${number} of ${boards}` : mode);
      await app.untilText("Presses 0 ");
      await app.untilFocus(FIRST_TILE);
      assert.equal((await lights(app)).length, side);
      const par = await clearBoard(app);
      pars.push(par);
      assert.ok(par >= least && par <= most, `par ${par} in ${mode}`);
      await app.untilText(`Presses ${par} Par ${par} `);
      if (number === boards) break;
      await app.untilFocus("Next board");
      await app.keys("Enter");
    }
    if (mode !== "Free play") scores[mode] = await scoreEarned(app, pars, began);
    await app.untilText(mode === "Free play" ? "At par" : `Score ${scores[mode]} Personal best!`);
    assert.deepEqual(await app.violations(), [], mode);
  }

  await app.restart();
  await viaHome(app, "Me", "Scores");
  await app.untilText("Rounds played 1");
  for (const mode of ["Warm-up", "Standard", "Hard"]) {
    await app.click(mode);
    await app.until(async () => (await app.text("[aria-pressed=true]")) === mode, mode);
    await app.untilText(new RegExp(`Best score ${scores[mode]} .* Rounds played 1 `));
  }
  assert.deepEqual(await app.violations(), []);
});

test("the other screens pass axe-core", async (t) => {
  const app = await launchHard(t);
  async function check(name, heading = name) {
    await app.click(name);
    await untilScreen(app, heading);
    assert.deepEqual(await app.violations(), [], heading);
  }
  async function visit(name, heading) {
    await check(name, heading);
    await app.keys("Escape");
    await app.untilFocus(name);
  }
  await check("Home", "Lights Out");
  await visit("All levels", "Levels");
  await visit("Other days", "Daily");
  await check("Solve");
  await check("Me");
  await visit("Settings");
  await visit("Accessibility");
  await app.keys("Escape");
  await untilHome(app);
  await app.click("Continue");
  await app.untilFocus(FIRST_TILE);
});

test("the board is one tab stop, and its keys stop at the edges", async (t) => {
  const app = await launchHard(t);
  for (const [keys, place] of [
    [["ArrowUp", "ArrowLeft", "ArrowDown"], "Row 2, column 1"],
    [["End", "ArrowRight"], "Row 2, column 5"],
    [["Control+End", "ArrowDown"], "Row 5, column 5"],
    [["ArrowUp", "Home"], "Row 4, column 1"],
    [["Tab"], "Read aloud"],
    [["Tab"], "Undo"],
    [["Shift+Tab", "Shift+Tab"], "Row 4, column 1"],
    [["Control+Home"], "Row 1, column 1"],
  ]) {
    await app.keys(...keys);
    await app.untilFocus(new RegExp(`^${place}`));
  }
});

test("undo counts as a press, reset is free, and undo takes a reset back", async (t) => {
  const app = await launchHard(t);
  const start = await lights(app);
  await app.keys("Enter", "ArrowRight", "Space");
  await app.untilText("Presses 2");
  const later = await lights(app);

  await app.click("Reset");
  await app.untilText(/Presses 2 .*Reset to the start/);
  assert.deepEqual(await lights(app), start);
  await app.click("Undo");
  await app.untilText(/Presses 2 .*Back to where you were/);
  assert.deepEqual(await lights(app), later);
  await app.keys("Enter", "Control+z");
  await app.untilText("Presses 4");
  assert.deepEqual(await lights(app), start);

  await viaHome(app, "Free play");
  await app.untilDescription(/Free play\. Par/);
  await app.click("Restart");
  await app.untilText("Restarted from zero");
  await app.click("Hard");
  await app.untilText("Presses 4");
});

test("pause hides the board and stops its clock, through a restart too", async (t) => {
  const app = await launchHard(t, [{ lights: HARD[0], ms: 65_000 }, HARD[1]]);
  await app.click("Pause");
  await app.untilFocus("Resume");
  assert.deepEqual(await lights(app), []);
  const stopped = await app.text(".time");
  assert.deepEqual(await app.violations(), []);

  await app.restart();
  await app.untilFocus("Resume");
  assert.equal(await app.text(".time"), stopped);
  await app.keys("Space");
  await app.untilFocus(FIRST_TILE);
  await app.until(async () => (await app.text(".time")) !== stopped, "the clock to run");
});

test("keys queued behind the last press leave Next board alone, and giving up scores half", async (t) => {
  const began = performance.now();
  const app = await launchHard(t);
  const keys = keysToPress(shortestSolution(await lights(app)));
  // However late the last two keys come, they fall within the 250 ms for which the page is wary.
  await app.evaluate(() => {
    const wait = setTimeout;
    const released = new Promise((resolve) => {
      window.release = resolve;
    });
    window.setTimeout = (run, ms) => wait(ms === 250 ? () => released.then(run) : run, ms);
  });
  await app.keys(...keys, "Enter", "Space");
  await app.untilFocus("Next board");
  await app.evaluate("window.release()");
  await untilSettled(app);
  await app.untilText("Presses 9 Par 9");
  await app.keys("Enter");
  await app.untilText("Board 2 of 2");

  await app.keys("Enter");
  await app.untilText("Presses 1");
  await chooseFrom(app, "Menu", "New round");
  await app.untilFocus("Cancel");
  await app.keys("Enter");
  await app.untilFocus("Menu");
  await chooseFrom(app, "Menu", "Give up");
  await app.untilFocus("Cancel");
  await app.click("Give up");
  await app.untilText(`Score ${await scoreEarned(app, [9, null], began)} `);
});

test("keys work after a visit to another window", async (t) => {
  const app = await launchHard(t);
  const window = await app.desktop.run("xdotool", "getactivewindow");
  await app.desktop.run("xdotool", "windowminimize", "--sync", window);
  await app.desktop.run("xdotool", "windowactivate", "--sync", window);
  await app.desktop.keys("ArrowRight", "Space");
  await app.untilText("Presses 1");
  await app.untilFocus("Row 1, column 2, off");
});
