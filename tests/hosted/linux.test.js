import { test } from "node:test";
import { startDesktop } from "../support/desktop.js";
import { freshSave, playByKeyboard } from "./first-board.js";
import { output, packaged } from "./machine.js";

test("the AppImage starts, and takes a press and an Alt chord", async (t) => {
  const app =
    process.env.LIGHTS_OUT_BINARY ?? packaged("target/release/bundle/appimage", ".AppImage");
  const desktop = await startDesktop(null);
  t.after(() =>
    desktop.run("import", "-window", "root", output("linux.png")).finally(() => desktop.close()),
  );
  const readSave = freshSave(desktop.dataFolder);

  // A container cannot mount it.
  desktop.start(app, [], { APPIMAGE_EXTRACT_AND_RUN: "1" });
  await desktop.untilAppIsActive();

  await playByKeyboard(readSave, {
    space: () => desktop.keys("Space"),
    altU: () => desktop.keys("Alt+u"),
  });
});
