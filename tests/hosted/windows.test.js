import { spawn } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { CONFIG } from "../support/project.js";
import { until } from "../support/until.js";
import { freshSave, playByKeyboard } from "./first-board.js";
import { output, packaged, run } from "./machine.js";

const powershell = (script) =>
  run("powershell", "-NoProfile", "-Command", `$ErrorActionPreference = 'Stop'; ${script}`);

/** Windows' own way for a script to choose a window and type in it. */
const scriptHost = (call) => powershell(`(New-Object -ComObject WScript.Shell).${call}`);

const screenshot = () =>
  powershell(
    [
      "Add-Type -AssemblyName System.Drawing, System.Windows.Forms",
      "$screen = [Windows.Forms.Screen]::PrimaryScreen.Bounds",
      "$picture = [Drawing.Bitmap]::new($screen.Width, $screen.Height)",
      "[Drawing.Graphics]::FromImage($picture).CopyFromScreen(0, 0, 0, 0, $screen.Size)",
      `$picture.Save('${output("windows.png")}')`,
    ].join("; "),
  );

test("the installed app starts and takes a press, and an Alt chord opens no menu", async (t) => {
  const { APPDATA, LOCALAPPDATA } = process.env;
  const readSave = freshSave(join(APPDATA, CONFIG.identifier));
  t.after(screenshot);

  run(packaged("target/release/bundle/nsis", "-setup.exe"), "/S");
  const program = join(LOCALAPPDATA, CONFIG.productName, `${CONFIG.mainBinaryName}.exe`);
  // Node ends it on leaving.
  spawn(program, { stdio: "ignore" }).unref();
  await until(() => scriptHost(`AppActivate('${CONFIG.productName}')`) === "True", "the window");

  await playByKeyboard(readSave, {
    space: () => scriptHost("SendKeys(' ')"),
    altU: () => scriptHost("SendKeys('%u')"),
  });
});
