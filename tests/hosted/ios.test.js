import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CONFIG, ROOT } from "../support/project.js";
import { freshSave, TILE, untilSaved } from "./first-board.js";
import { output, packaged, run } from "./machine.js";

const APP = packaged("src-tauri/gen/apple/build/arm64-sim", ".app");

const simctl = (...args) => run("xcrun", "simctl", ...args);

/** A simulated iPhone, of the generation of iOS that this Xcode builds for. */
function choosePhone() {
  const [major] = run("xcrun", "--sdk", "iphonesimulator", "--show-sdk-version").split(".");
  const phone = Object.entries(JSON.parse(simctl("list", "--json", "devices", "available")).devices)
    .filter(([runtime]) => runtime.includes(`.iOS-${major}-`))
    .flatMap(([, devices]) => devices)
    .find(({ name }) => name.startsWith("iPhone"));
  assert.ok(phone, `No iPhone simulator has iOS ${major}`);
  return phone.udid;
}

/** `simctl` cannot touch the screen, so a UI test of one step does. */
function tapTile(phone) {
  const folder = output("tap");
  cpSync(join(ROOT, "tests/hosted/ios"), folder, { recursive: true });
  run("xcodegen", "generate", "--spec", join(folder, "project.yml"));
  // Xcode hands these on to the test, without their prefix.
  process.env.TEST_RUNNER_APP = CONFIG.identifier;
  process.env.TEST_RUNNER_TILE = TILE.name;
  run(
    ...[
      "xcodebuild",
      "test",
      "-quiet",
      "-project",
      join(folder, "Tap.xcodeproj"),
      "-scheme",
      "Tap",
    ],
    ...["-destination", `id=${phone}`, "-resultBundlePath", output("ios.xcresult")],
    // Otherwise it may tap a copy of the phone.
    ...["-parallel-testing-enabled", "NO"],
  );
}

test("the app holds its privacy manifest where Apple looks for it", () => {
  assert.ok(existsSync(join(APP, "PrivacyInfo.xcprivacy")));
});

test("the app starts in the simulator, and takes a tap", async (t) => {
  const phone = choosePhone();
  simctl("bootstatus", phone, "-b");
  t.after(() => simctl("io", phone, "screenshot", output("ios.png")));

  simctl("install", phone, APP);
  const home = simctl("get_app_container", phone, CONFIG.identifier, "data");
  const readSave = freshSave(join(home, "Library/Application Support", CONFIG.identifier));
  simctl("launch", phone, CONFIG.identifier);

  tapTile(phone);
  await untilSaved(readSave, TILE.cell, "the tap");
});
