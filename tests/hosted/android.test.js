import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CONFIG } from "../support/project.js";
import { until } from "../support/until.js";
import { TILE, untilSaved } from "./first-board.js";
import { output, packaged, run } from "./machine.js";

/** With `-e` it talks only to an emulator, and never to a phone that is plugged in. */
const adb = (...args) => run(join(process.env.ANDROID_HOME, "platform-tools/adb"), "-e", ...args);
const shell = (command) => adb("shell", command);

const SCRATCH = "/data/local/tmp";

/** What TalkBack would be given, as XML. */
const screen = () => shell(`uiautomator dump ${SCRATCH}/screen.xml && cat ${SCRATCH}/screen.xml`);

/** The middle of the tile, once it has been laid out. */
function findTile() {
  const node = screen().match(`"${TILE.name}[^>]* bounds="([^"]*)"`);
  if (!node) return;
  const [left, top, right, bottom] = node[1].match(/\d+/g).map(Number);
  return right > left && { x: (left + right) >> 1, y: (top + bottom) >> 1 };
}

function keepScreenshotAndLog() {
  writeFileSync(output("android.log"), adb("logcat", "-d"));
  shell(`screencap -p ${SCRATCH}/screen.png`);
  adb("pull", `${SCRATCH}/screen.png`, output("android.png"));
}

test("the release APK starts, and takes a tap", async (t) => {
  t.after(keepScreenshotAndLog);
  // Only root may read the files of a release build. Asking restarts the connection.
  await until(() => adb("root").includes("already running as root"), "root in the emulator");

  adb("install", packaged("src-tauri/gen/android/app/build/outputs/apk/universal/release", ".apk"));
  shell(`am start -W -n ${CONFIG.identifier}/.MainActivity`);

  const { x, y } = await until(findTile, "the tile", screen);
  shell(`input tap ${x} ${y}`);
  const readSave = () => shell(`cat /data/data/${CONFIG.identifier}/save.json`);
  await untilSaved(readSave, TILE.cell, "the tap");
});
