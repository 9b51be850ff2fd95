import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchApp } from "../support/app.js";
import { freeze } from "../support/processes.js";
import { finishRound, playView, readJson, untilPlaying } from "../support/saved.js";

const savedMs = (app) => readJson(app.dataFolder, "save.json").rounds[0].boards[0].ms;

test("minimising stops the clock and saves it, and restoring starts it again", async (t) => {
  const app = await launchApp(t);
  await untilPlaying(app);
  await app.until(async () => (await playView(app)).ms > savedMs(app), "time that is not saved");
  const window = await app.desktop.run("xdotool", "getactivewindow");
  await app.desktop.run("xdotool", "windowminimize", window);
  await app.until(async () => !(await playView(app)).running, "the clock to stop");
  assert.equal(savedMs(app), (await playView(app)).ms);

  await app.desktop.run("xdotool", "windowactivate", window);
  await app.until(async () => (await playView(app)).running, "the clock to run");
  await app.desktop.untilAppIsActive();
  await app.desktop.keys("Space");
  await app.untilText(/Presses 1\b/);
});

test("closing the window saves the time since the last action", async (t) => {
  const app = await launchApp(t);
  await untilPlaying(app);
  await app.until(async () => (await playView(app)).ms > savedMs(app), "time that is not saved");
  const { ms } = await playView(app);
  await app.quit();
  assert.ok(savedMs(app) >= ms);
});

test("time asleep is not counted", async (t) => {
  const asleepMs = 5500;
  const app = await launchApp(t);
  await untilPlaying(app);
  const started = performance.now();
  const before = await playView(app);
  await freeze(app.pid);
  // This is the sleep under test, which has to outlast the five seconds that the game still counts.
  await sleep(asleepMs);
  process.kill(app.pid, "SIGCONT");
  const played = (await playView(app)).ms - before.ms;
  const awake = performance.now() - started - asleepMs;
  assert.ok(played >= 0 && played <= awake + 1001, `${played} ms counted, ${awake} ms awake`);
});

test("setting the system clock changes the date of a result, but no board's time", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const setClock = (offset) => {
    writeFileSync(join(folder, "next"), offset);
    renameSync(join(folder, "next"), join(folder, "offset"));
  };
  setClock("+0");
  const app = await launchApp(t);
  await app.quit();
  Object.assign(app.desktop.env, {
    LD_PRELOAD: String(execFileSync("faketime", ["-m", "now", "printenv", "LD_PRELOAD"])).trim(),
    FAKETIME_TIMESTAMP_FILE: join(folder, "offset"),
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  });
  await app.launch();
  await untilPlaying(app);

  for (const offset of ["+3", "-400d", "+400d"]) {
    const started = performance.now();
    const before = await playView(app);
    setClock(offset);
    const played = (await playView(app)).ms - before.ms;
    assert.ok(played >= 0 && played <= performance.now() - started + 1, `${offset}: ${played} ms`);
  }
  await finishRound(app);
  const { results } = await app.until(() => readJson(app.dataFolder, "results.json"));
  assert.equal(Math.round((Date.parse(results[0].finished) - Date.now()) / 86_400_000), 400);
});
