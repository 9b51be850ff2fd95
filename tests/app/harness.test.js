import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchApp } from "../support/app.js";

const FIRST_TILE = /^Row 1, column 1, (on|off)$/;

test("the real window can be read, typed into, clicked, restarted and killed", async (t) => {
  const app = await launchApp(t, { files: { "note.txt": "kept" } });
  await app.untilFocus(FIRST_TILE);
  assert.deepEqual(await app.violations(), []);

  await app.evaluate(() => {
    window.seen = [];
    const record = (event) => {
      event.stopPropagation();
      if (!["Alt", "Control", "Shift"].includes(event.key)) {
        const held = ["Alt", "Control", "Shift"].filter((key) => event.getModifierState(key));
        window.seen.push([...held, event.key ?? event.type].join("+"));
      }
    };
    addEventListener("keydown", record, true);
    addEventListener("keyup", (event) => event.stopPropagation(), true);
    addEventListener("click", record, true);
  });
  await app.keys("ArrowLeft", "Alt+b", "Control+Home", "Shift+F2", "x", "Enter", "Space");
  await app.click(FIRST_TILE);
  await app.until(() => app.evaluate(() => window.seen.length >= 10));
  assert.deepEqual(await app.evaluate(() => window.seen), [
    ...["ArrowLeft", "Alt+b", "Control+Home", "Shift+F2", "x"],
    ...["Enter", "click", " ", "click", "click"],
  ]);

  await app.resize(400, 600);
  const picture = join(app.desktop.home, "picture.png");
  await app.screenshot(picture);
  assert.equal(readFileSync(picture).readUInt32BE(16), 400, "the picture's width");

  await app.restart();
  await app.untilFocus(FIRST_TILE);
  await app.kill();
  assert.ok(!existsSync(`/proc/${app.pid}/exe`));
  assert.equal(readFileSync(join(app.dataFolder, "note.txt"), "utf8"), "kept");
});
