/** A real disk that is really full or read-only: a small one, mounted where only this test sees it. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launchApp } from "../support/app.js";
import { savedHistory } from "../support/games.js";
import { choose } from "../support/picker.js";
import { CONFIG, writeFiles } from "../support/project.js";
import {
  finishRound,
  playView,
  readJson,
  roundsRecorded,
  savedFiles,
  standingNotices,
  untilPlaying,
} from "../support/saved.js";

const UNSHARE = process.getuid() === 0 ? ["--mount"] : ["--mount", "--map-root-user"];
const isInside = process.argv[2] === "inside";
const mayMount = () =>
  spawnSync("unshare", [...UNSHARE, "mount", "-t", "tmpfs", "tmpfs", tmpdir()]).status === 0;

if (!isInside && mayMount()) {
  const again = [...UNSHARE, process.execPath, import.meta.filename, "inside"];
  process.exit(spawnSync("unshare", again, { stdio: "inherit" }).status ?? 1);
}
const skip = !isInside && "this system does not let a test mount a disk of its own";

const FAULTS = {
  "disk-full": {
    words: /disk is full/,
    begin: (disk) => {
      const fill = () => writeFileSync(join(disk, "filler"), Buffer.alloc(4 << 20));
      assert.throws(fill, { code: "ENOSPC" });
    },
    end: (disk) => rmSync(join(disk, "filler")),
  },
  "read-only": {
    words: /read-only|cannot be written/,
    begin: (disk) => execFileSync("mount", ["--bind", "-o", "ro", disk, disk]),
    end: (disk) => execFileSync("umount", ["--lazy", disk]),
  },
};

async function launchOnSmallDisk(t) {
  const disk = mkdtempSync(join(tmpdir(), "lights-out-"));
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]);
  t.after(() => {
    while (spawnSync("umount", ["--lazy", disk]).status === 0);
    rmSync(disk, { recursive: true });
  });
  const folder = join(disk, CONFIG.identifier);
  writeFiles(folder, savedHistory(3));
  const app = await launchApp(t, { env: { XDG_DATA_HOME: disk } });
  await untilPlaying(app);
  return { app, disk, folder };
}

for (const [type, { words, begin, end }] of Object.entries(FAULTS)) {
  test(`${type}: play goes on, the files stay whole, and saving resumes`, { skip }, async (t) => {
    const { app, disk, folder } = await launchOnSmallDisk(t);
    await app.keys("Space");
    await app.untilText(/Presses 1\b/);
    const before = savedFiles(folder);
    begin(disk);
    await app.keys("Space");
    await app.untilText(/Presses 2\b/);
    await app.untilText(words);
    await finishRound(app);
    assert.equal(await roundsRecorded(app), 4);
    assert.deepEqual(await standingNotices(app), [{ type }]);
    // A scratch file comes and goes with each try.
    await app.until(() => isDeepStrictEqual(savedFiles(folder), before), "the files as they were");

    end(disk);
    await app.until(async () => (await standingNotices(app)).length === 0, "saving to resume");
    await app.until(() => readJson(folder, "results.json").results.length === 4);
  });

  test(`${type}: the app opens, and an export fails without harm`, { skip }, async (t) => {
    const { app, disk } = await launchOnSmallDisk(t);
    const { code } = await playView(app);
    writeFileSync(join(disk, "export.json"), "an earlier export");
    await app.quit();
    begin(disk);
    const names = readdirSync(disk);

    await app.launch();
    await app.untilText(words);
    assert.equal((await playView(app)).code, code);
    const reply = await choose(app, join(disk, "export.json"), "export_records", {
      format: "json",
    });
    assert.deepEqual(reply, { error: { code: type } });
    assert.equal(readFileSync(join(disk, "export.json"), "utf8"), "an earlier export");
    assert.deepEqual(readdirSync(disk), names);
  });
}
