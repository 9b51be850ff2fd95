import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launchApp } from "../support/app.js";
import { archiveOf, savedHistory } from "../support/games.js";
import { answerPicker, choose } from "../support/picker.js";
import { writeFiles } from "../support/project.js";
import { playView, readJson, roundsRecorded, savedFiles, untilPlaying } from "../support/saved.js";
import { viaHome } from "../support/ways.js";

const added = (rounds) => ({ ok: { rounds, levels: 0, dailies: 0, lessons: 0 } });

function importFile(app, content) {
  writeFiles(app.desktop.home, { "in.json": content });
  return choose(app, join(app.desktop.home, "in.json"), "import_records");
}

test("100,000 results import, outlast a kill, and export as JSON and CSV", async (t) => {
  const archive = archiveOf(100_000);
  const app = await launchApp(t);
  const { home } = app.desktop;
  writeFiles(home, { "in.json": archive });
  await viaHome(app, "Me", "Scores");
  await answerPicker(app, () => app.click("Import"), join(home, "in.json"));
  await app.untilText("Imported 100,000 rounds.");
  await app.kill();

  await app.launch();
  const exported = async (button, name) => {
    await answerPicker(app, () => app.click(button), join(home, name));
    // Reading as soon as the name appears also shows that no half-written file ever has it.
    return app.until(() => readFileSync(join(home, name), "utf8"), name);
  };
  const json = await exported("Export", "out.json");
  assert.ok(isDeepStrictEqual(JSON.parse(json), archive), "The export differs from the import");
  await app.untilText("Exported.");
  const lines = (await exported("Export CSV", "out.csv")).split("\r\n");
  assert.equal(lines.length, 1 + 100_000 + 1);
  assert.match(lines[0], /^Round,Finished,Mode,/);
  assert.match(lines.at(-2), /^100000,[^,]+,Warm-up,/);
});

test("imports and exports of a short history", async (t) => {
  const app = await launchApp(t, { files: savedHistory(3) });
  await untilPlaying(app);

  await t.test("a bad file is refused by its cause, and changes nothing", async () => {
    const good = Buffer.from(JSON.stringify(archiveOf(5)));
    const { "results.json": before } = savedFiles(app.dataFolder);
    for (const [code, content] of [
      ["not-ours", { name: "something else" }],
      ["cut-short", good.subarray(0, -20)],
      ["damaged", '{"format": "lights-out-results", "version": 1, "results": [?]}'],
      ["too-deep", "[".repeat(100_000)],
    ]) {
      assert.equal((await importFile(app, content)).error.code, code);
    }
    const path = join(app.desktop.home, "in.json");
    truncateSync(path, 2 ** 28 + 1);
    const tooLarge = { error: { code: "too-large", mebibytes: 256 } };
    assert.deepEqual(await choose(app, path, "import_records"), tooLarge);
    assert.equal(await roundsRecorded(app), 3);
    assert.equal(savedFiles(app.dataFolder)["results.json"], before);
  });

  await t.test("cancelling is no error", async () => {
    assert.deepEqual(await choose(app, null, "import_records"), { ok: null });
    assert.deepEqual(await choose(app, null, "export_records", { format: "csv" }), { ok: false });
  });

  await t.test("an edited file merges by id, once, and leaves the open round alone", async () => {
    const { code } = await playView(app);
    const edited = `\ufeff${JSON.stringify(archiveOf(5), null, "\t").replaceAll("\n", "\r\n")}`;
    assert.deepEqual(await importFile(app, edited), added(2));
    assert.deepEqual(await importFile(app, edited), added(0));
    assert.deepEqual(readJson(app.dataFolder, "results.json"), archiveOf(5));
    assert.equal((await playView(app)).code, code);
  });

  await t.test("an export replaces a longer file whole", async () => {
    writeFiles(app.desktop.home, { "out.json": "x".repeat(100_000) });
    const path = join(app.desktop.home, "out.json");
    assert.deepEqual(await choose(app, path, "export_records", { format: "json" }), { ok: true });
    assert.deepEqual(readJson(app.desktop.home, "out.json"), archiveOf(5));
  });
});
