import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { CONFIG } from "../support/project.js";
import { freshSave, playByKeyboard } from "./first-board.js";
import { output, packaged, run } from "./machine.js";

const KEY_CODES = { space: 49, u: 32 };

/** Typing needs the Accessibility permission, which GitHub's runners have granted. */
const key = (chord) =>
  run("osascript", "-e", `tell application "System Events" to key code ${chord}`);

test("the app in the .dmg starts, and takes a press and an Option chord unclicked", async (t) => {
  const readSave = freshSave(join(homedir(), "Library/Application Support", CONFIG.identifier));
  t.after(() => run("screencapture", "-x", output("macos.png")));

  const image = packaged("target/universal-apple-darwin/release/bundle/dmg", ".dmg");
  const volume = output("volume");
  run("hdiutil", "attach", image, "-nobrowse", "-mountpoint", volume);
  run("open", join(volume, `${CONFIG.productName}.app`));

  await playByKeyboard(readSave, {
    space: () => key(KEY_CODES.space),
    altU: () => key(`${KEY_CODES.u} using option down`),
  });
});
