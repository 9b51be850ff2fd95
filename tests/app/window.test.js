import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { appBinary, startDesktop } from "../support/desktop.js";
import { HARD, savedRound } from "../support/games.js";
import { freeze } from "../support/processes.js";
import { CONFIG } from "../support/project.js";
import {
  finishRound,
  playView,
  savedFiles,
  standingNotices,
  untilPlaying,
} from "../support/saved.js";
import { LAMP_CORE, shows, watchScreen } from "../support/screen.js";

test("a second launch brings the first window forward and exits", async (t) => {
  const app = await launchApp(t);
  const { desktop } = app;
  await untilPlaying(app);
  const window = await desktop.run("xdotool", "getactivewindow");
  await desktop.run("xdotool", "windowminimize", window);
  await app.until(async () => !(await playView(app)).running, "the window to be minimised");
  const second = desktop.start(appBinary());
  await desktop.until(() => second.exitCode !== null, "the second copy to exit");
  assert.equal(second.exitCode, 0);
  await desktop.until(async () => (await desktop.run("xdotool", "getactivewindow")) === window);
});

test("a launch takes the place of a copy that dies without answering it", async (t) => {
  const app = await launchApp(t);
  const { desktop } = app;
  const first = app.pid;
  await freeze(first);
  await desktop.firstLine("dbus-monitor", ["interface=org.SingleInstance.DBus"]);

  const launched = app.launch();
  await desktop.until(() => desktop.output.includes("ExecuteCallback"), "the second copy to ask");
  process.kill(first, "SIGKILL");
  await launched;
  await untilPlaying(app);
  assert.deepEqual(await standingNotices(app), []);

  const third = desktop.start(appBinary());
  await desktop.until(() => third.exitCode !== null, "a third copy to find the second, and exit");
  assert.equal(third.exitCode, 0);
});

test("without a session bus, a second copy plays unsaved and says so", async (t) => {
  const app = await launchApp(t, { bus: false });
  const { desktop, dataFolder } = app;
  await app.kill();
  rmSync(dataFolder, { recursive: true });
  const first = desktop.start(appBinary());
  await desktop.until(() => "save.json" in savedFiles(dataFolder), "the first copy to save");
  // Stopped, the first copy keeps its lock but can make no change of its own.
  await freeze(first.pid);
  const before = savedFiles(dataFolder);

  await app.launch();
  await app.untilText(/already open|another copy/i);
  await finishRound(app);
  assert.deepEqual(await standingNotices(app), [{ type: "locked" }]);
  assert.deepEqual(savedFiles(dataFolder), before);
});

test("the window opens at the size and place where it was closed, every time", async (t) => {
  const app = await launchApp(t);
  const xdotool = (...args) => app.desktop.run("xdotool", "getactivewindow", ...args);
  const geometry = async () => (await xdotool("getwindowgeometry")).replace(/^Window \d+/, "");
  await app.resize(612, 534);
  const unmoved = await geometry();
  await xdotool("windowmove", "123", "77");
  await app.until(async () => (await geometry()) !== unmoved, "the window to move");
  const closed = await geometry();
  for (const _ of [1, 2]) {
    await app.restart();
    await app.until(async () => {
      assert.equal(await geometry(), closed);
      return true;
    }, "the same size and place");
  }
});

test("a dark game's window is never bright on its way to the board", async (t) => {
  const files = savedRound("hard", HARD, { settings: { theme: "dark" } });
  const desktop = await startDesktop(t, { files, watched: true });
  const isBright = (pixel) => ((pixel >> 8) & 0xff) > 0x80 && (pixel & 0xff) > 0xc0;
  let widest = 0;
  desktop.start(appBinary());
  await watchScreen(desktop, (rows) => {
    // The window manager's frame is bright, and lies above and below these.
    const inside = rows.slice(rows.length / 5, -rows.length / 5);
    widest = Math.max(widest, ...inside.map((row) => row.filter(isBright).length));
    return shows(rows, LAMP_CORE);
  });
  // Text and lamps brighten only a part of any row.
  assert.ok(widest < CONFIG.app.windows[0].width / 2, `${widest} pixels of a row were bright`);
});

test("the page can call only its own commands, and cannot be left", async (t) => {
  const app = await launchApp(t);
  await untilPlaying(app);
  const call = (command) => window.__TAURI__.core.invoke(command).catch(String);
  assert.equal(await app.evaluate(call, "platform"), "linux");
  for (const command of ["store|load", "fs|read_file", "dialog|open", "window|close"]) {
    assert.match(await app.evaluate(call, `plugin:${command}`), /not allowed/);
  }
  const address = await app.evaluate("location.href");
  await app.evaluate("location.assign('about:blank')");
  await app.keys("Space");
  await app.untilText(/Presses 1\b/);
  assert.equal(await app.evaluate("location.href"), address);
});

test("without a display the app says so plainly", () => {
  const { status, stderr } = spawnSync(appBinary(), { env: {}, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /^Lights Out found no display/m);
  assert.doesNotMatch(stderr, /panicked/);
});
