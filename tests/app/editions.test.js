/** The app beside the browser build. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { openPage } from "../support/browser.js";
import { savedHistory } from "../support/games.js";
import { button, clearBoard, untilText } from "../support/measure.js";
import { openScreen } from "../support/navigate.js";
import { choose } from "../support/picker.js";
import { writeFiles } from "../support/project.js";
import { act, roundsRecorded, untilPlaying } from "../support/saved.js";
import { downloaded, pickWith } from "../support/transfer.js";

test("the app and a browser agree", async (t) => {
  const app = await launchApp(t, { files: savedHistory(3) });
  const { page, invoke } = await openPage(t);
  await untilPlaying(app);

  await t.test("an export from either opens in the other", async () => {
    const { home } = app.desktop;
    await clearBoard(page);
    await openScreen(page, "Scores");
    const { bytes } = await downloaded(page, () => button(page, "Export").click());
    writeFiles(home, { "in.json": bytes });
    await choose(app, join(home, "in.json"), "import_records");
    assert.equal(await roundsRecorded(app), 4);

    await choose(app, join(home, "out.json"), "export_records", { format: "json" });
    const exported = readFileSync(join(home, "out.json"));
    await pickWith(page, exported, () => button(page, "Import").click());
    await untilText(page, "Imported 3 rounds.");
  });

  // WebAssembly's words are half as wide, which could turn the same chance into another board.
  await t.test("a fortnight's daily boards and twists are the same", async () => {
    for (let day = 10; day < 24; day++) {
      for (const type of ["open-daily", "open-twist"]) {
        const action = { type, date: `2026-03-${day}`, confirmed: true };
        const here = (await act(app, "play", action)).view;
        const there = (await invoke("act", { request: { area: "play", action } })).view;
        assert.deepEqual(Object.values(here.kind), [action.date]);
        assert.deepEqual([there.code, there.par], [here.code, here.par]);
      }
    }
  });
});
