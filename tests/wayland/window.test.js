/** The real window under a Wayland compositor. `scripts/check-platforms wayland` runs these. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { savedRound, WARM_UP } from "../support/games.js";
import { CONFIG } from "../support/project.js";
import { playView, readJson, roundsRecorded, untilPlaying } from "../support/saved.js";
import { LAMP_CORE, shows, watchScreen } from "../support/screen.js";
import { boardOf, keysToPress, shortestSolution } from "../support/tiles.js";
import { launchOnWayland } from "../support/wayland.js";

const { width, height } = CONFIG.app.windows[0];

const untilSized = (app, check) =>
  app.until(async () => {
    check(await app.evaluate("[innerWidth, innerHeight]"));
    return true;
  }, "the window's size");

const isAsAtFirst = (size) => assert.deepEqual(size, [width, height]);
const isMaximised = (size) => assert.ok(size[0] > width && size[1] > height, String(size));

test("a round is drawn, played by real keys and kept", async (t) => {
  const files = savedRound("warm-up", [WARM_UP], { settings: { theme: "dark" } });
  const { app } = await launchOnWayland(t, { files, watched: true });
  await untilPlaying(app);
  await watchScreen(app.desktop, (rows) => shows(rows, LAMP_CORE));
  await app.desktop.keys(...keysToPress(shortestSolution(boardOf(await app.names(".tile")))));
  await app.untilFocus("New round");
  await app.restart();
  assert.equal(await roundsRecorded(app), 1);
});

test("the window keeps its size from launch to launch, and beneath being maximised", async (t) => {
  const { app, weston } = await launchOnWayland(t);
  for (const _ of [1, 2]) {
    await app.restart();
    await untilPlaying(app);
    await untilSized(app, isAsAtFirst);
  }
  await weston.maximise();
  await untilSized(app, isMaximised);
  await app.restart();
  await untilSized(app, isMaximised);
  await weston.maximise();
  await untilSized(app, isAsAtFirst);
});

test("minimising stops the clock and saves it, and restoring starts it again", async (t) => {
  const { app, weston } = await launchOnWayland(t);
  await untilPlaying(app);
  await app.until(async () => (await playView(app)).ms > 0, "the clock to run");
  await weston.minimise();
  await app.until(async () => !(await playView(app)).running, "the clock to stop");
  const saved = readJson(app.dataFolder, "save.json");
  assert.equal(saved.rounds[0].boards[0].ms, (await playView(app)).ms);

  await weston.restore();
  await app.until(async () => (await playView(app)).running, "the clock to run again");
  await app.desktop.keys("Space");
  await app.untilText(/Presses 1\b/);
});
