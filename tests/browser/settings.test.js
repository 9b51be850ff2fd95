/** The switches of the Settings screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { openScreen } from "../support/navigate.js";
import { until } from "../support/until.js";

const box = (page, name) => page.getByRole("checkbox", { name, exact: true });

test("each switch shows its setting, and saves it the right way round", async (t) => {
  const files = savedRound("hard", HARD, { settings: { hideClock: true }, helpExplained: true });
  const { page, invoke } = await openPage(t, { files });
  const saved = async () =>
    (await invoke("act", { request: { area: "settings", action: { type: "show" } } })).view;
  await openScreen(page, "Settings");
  for (const [name, setting, whenOn] of [
    ["Show the clock", "hideClock", false],
    ["Ask before help marks a round", "skipHelpQuestion", false],
    ["Ignore a quick repeat on the same tile", "ignoreRepeats", true],
    ["Select a tile before pressing it", "selectFirst", true],
  ]) {
    assert.equal(await box(page, name).isChecked(), false, name);
    for (const on of [true, false]) {
      await box(page, name).setChecked(on);
      await until(async () => (await saved())[setting] === (on === whenOn), name);
    }
  }
});
