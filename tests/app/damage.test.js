import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { archiveOf } from "../support/games.js";
import { writeFiles } from "../support/project.js";
import {
  act,
  finishRound,
  playView,
  readJson,
  roundsRecorded,
  savedFiles,
  standingNotices,
  untilPlaying,
} from "../support/saved.js";

const DAMAGE = {
  empty: () => "",
  "cut short": (text) => text.slice(0, text.length / 2),
  zeroed: (text) => "\0".repeat(text.length),
  "of the wrong shape": () => '{"version":1,"rounds":7,"results":"none"}',
};

test("damaged files are set aside and restored, and the player is told", async (t) => {
  const app = await launchApp(t);
  const asides = {};
  for (const [index, [kind, damage]] of Object.entries(DAMAGE).entries()) {
    await t.test(kind, async () => {
      await untilPlaying(app);
      await finishRound(app);
      // No one press clears a new Warm-up board, and the second takes the first back.
      await act(app, "play", { type: "new-round", confirmed: true });
      await act(app, "play", { type: "press", cell: 0 });
      const { view } = await act(app, "play", { type: "press", cell: 0 });
      await app.quit();
      const files = savedFiles(app.dataFolder);
      for (const name of ["save", "results"]) {
        const damaged = damage(files[`${name}.json`]);
        writeFiles(app.dataFolder, { [`${name}.json`]: damaged });
        asides[`${name}.aside-${index + 1}.json`] = damaged;
      }

      await app.launch();
      await app.untilText(`save.aside-${index + 1}.json`);
      await app.untilText(`results.aside-${index + 1}.json`);
      const restored = await playView(app);
      assert.equal(restored.code, view.code);
      assert.ok(restored.presses >= 1, "The backup is more than one save old");
      assert.equal(await roundsRecorded(app), index + 1);
      for (const [name, bytes] of Object.entries(asides)) {
        assert.equal(readFileSync(join(app.dataFolder, name), "utf8"), bytes);
      }
      await app.until(() => readJson(app.dataFolder, "results.json").results.length === index + 1);
    });
  }
});

test("one impossible record costs only itself, and the original is set aside", async (t) => {
  const archive = archiveOf(5);
  archive.results[2].boards[0].presses = 1;
  const app = await launchApp(t, { files: { "results.json": archive } });
  await app.untilText("results.aside-1.json");
  assert.equal(await roundsRecorded(app), 4);
  await app.quit();
  assert.deepEqual(readJson(app.dataFolder, "results.aside-1.json"), archive);
  const kept = archive.results.toSpliced(2, 1);
  assert.deepEqual(readJson(app.dataFolder, "results.json").results, kept);
});

for (const file of ["save.json", "results.json"]) {
  test(`a ${file} from a newer version is left untouched while the game plays on`, async (t) => {
    const files = { [file]: '{"version":3,"of":"a shape to come"}' };
    const app = await launchApp(t, { files });
    await app.untilText(/newer version/);
    await finishRound(app);
    assert.equal(await roundsRecorded(app), 1);
    assert.deepEqual(await standingNotices(app), [{ type: "newer", file }]);
    await app.quit();
    assert.deepEqual(savedFiles(app.dataFolder), files);
  });
}
