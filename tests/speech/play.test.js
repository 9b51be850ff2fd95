/** Playing by ear, with the real Orca on the real binary. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { HARD, savedRound } from "../support/games.js";
import { boardFromSpeech } from "../support/hearing.js";
import { listenToApp } from "../support/orca.js";
import { keysToPress, shortestSolution } from "../support/tiles.js";

const ROWS = /Row 1: .*Row 5: [^.]+\./;

async function listenToHard(t, rest) {
  const orca = await listenToApp(t, { files: savedRound("hard", HARD, rest) });
  await orca.hear(/Row 1, column 1, off.*Hard, board 1 of 2\. Par 9\. 15 lit\./);
  return orca;
}

test("a new player goes from Home to the end of a Hard round knowing only what Orca says", async (t) => {
  const orca = await listenToApp(t);
  await orca.hear(/Row 1, column 1.*a press flips a tile.*F1 lists the keys\. Warm-up/);
  await orca.goHome();
  await orca.choose("Hard", "Tab", /Row 1, column 1.*Hard, board 1 of 2/);

  async function clearBoard() {
    const [spoken] = await orca.say("Alt+b", ROWS);
    const solution = shortestSolution(boardFromSpeech(spoken, 5));
    const par = solution.length;
    await orca.say(keysToPress(solution), new RegExp(`cleared in ${par} presses, par ${par}`));
  }
  await clearBoard();
  assert.match(await orca.settle(), /Next board push button/);
  await orca.say("Enter", /Row 1, column 1.*Hard, board 2 of 2/);
  await clearBoard();
  await orca.hear(/New round push button.*Score \d+\. Personal best!/);
  await orca.say("Alt+d", /Pace: \d of 5/);
  await orca.say("Alt+d", /Efficiency: 23 of 23/);
  await orca.sayOnly("Tab", "Details push button.");

  await orca.sayOnce("Escape", /Hard push button\. \| Lights Out\. Best \d+/);
});

test("tiles say their true state on a second visit, and each message is said once", async (t) => {
  const orca = await listenToHard(t);
  await orca.sayOnce("ArrowRight", /Row 1, column 2, on/);
  assert.equal(orca.heard().match(/row/gi).length, 1, "the position is said once");
  await orca.sayOnce("Space", /Off\. 17 lit\./);
  await orca.say("ArrowLeft", /Row 1, column 1, on/);
  await orca.sayOnce("ArrowUp", /Top edge/);
  await orca.sayOnce("ArrowUp", /Top edge/);
  await orca.say("ArrowRight", /Row 1, column 2, off/);
  await orca.say("Enter", /On\. 15 lit\./);
  await orca.say("Tab", /Read aloud/);
  await orca.say("Shift+Tab", /Row 1, column 2, on/);

  await orca.say("Alt+u", /Undone: row 1, column 2\. 17 lit\./);
  await orca.say("Alt+e", /Reset to the start\. Your presses still count\. 15 lit\./);
  await orca.say("Alt+e", /at its start already/);
  await orca.say("Alt+p", /Resume push button.*Paused/);
  await orca.say("Alt+b", /The game is paused/);
  await orca.say("Alt+p", /Row 1, column 2, on.*Resumed/);
  await orca.say("Alt+n", /Start a new round\? dialog.*Cancel push button/);
  await orca.say("Tab", /New round push button/);
  await orca.say("Tab", /Cancel push button/);
  await orca.say("Escape", /Row 1, column 2, on/);

  // Six presses at once, of which only the last leaves 16 lit.
  await orca.say(
    [...Array(4).fill("Space"), "ArrowLeft", "Space", "ArrowRight", "Space"],
    /16 lit/,
  );
  assert.match(await orca.settle(), /16 lit\.$/, "nothing older follows the last press");
});

test("every reading command answers", async (t) => {
  const orca = await listenToHard(t, { settings: { speech: "detailed" } });
  const board =
    /Row 1: 2, 5\. Row 2: 1, 3, 5\. Row 3: 2, 3, 4\. Row 4: all but 1\. Row 5: 1, 3, 4\./;
  await orca.sayOnce("Alt+b", board);
  await orca.sayOnce("Alt+m", board);
  await orca.say("Alt+l", /Row 1, column 2, on/);
  await orca.say("Alt+l", /Row 1, column 5, on/);
  await orca.say("Alt+k", /Row 1, column 2, on/);
  for (const [place, row, column] of [
    ["2 3", 2, 3],
    ["r5c1", 5, 1],
    ["4,2", 4, 2],
  ]) {
    await orca.say("Alt+g", /Row and column/);
    await orca.type(place);
    await orca.say("Enter", new RegExp(`Row ${row}, column ${column}, on`));
  }
  await orca.say("Alt+r", /Row 4: all but 1\./);
  await orca.say("Alt+c", /Column 2: 1, 3, 4\./);
  await orca.say("Alt+a", /Around row 4, column 2: above on; left off; right on; below off\./);
  await orca.say("Space", /Off\. Above off; left on; right off; below on\. 14 lit\./);
  await orca.say("Alt+s", /1 press\. Par 9\. 14 lit\. Time .*\. Board 1 of 2\./);

  await orca.say("Alt+g", /Row and column/);
  await orca.type("9 9");
  await orca.say("Enter", /This board has 5 rows and 5 columns/);
  await orca.say("Escape", /Row 4, column 2, off/);

  await orca.say("F1", /Keys dialog.*Alt.*F reads on/);
  await orca.say(["Alt+f", "Alt+f", "Alt+f"], /Move from tile to tile: Arrows/);
});

test("a hint, the overlay and the coach are all spoken", async (t) => {
  const orca = await listenToHard(t);
  await orca.say("Alt+h", /no personal best.*Cancel push button/);
  await orca.say("Shift+Tab", /Don’t ask again check box not checked/);
  await orca.say(["Tab", "Tab"], /Use hint/);
  await orca.say("Enter", /Row \d, column \d, (on|off), hint/);
  await orca.say("Enter", /\d+ lit/);
  await orca.say("Alt+o", /Solution shown: 8 presses/);
  const [, row, column] = await orca.say("Alt+b", /Row 5: .*Press: row (\d): (\d)/);
  await orca.say("Alt+g", /Row and column/);
  await orca.type(`${row} ${column}`);
  await orca.say("Enter", new RegExp(`Row ${row}, column ${column}, (on|off), press`));
  await orca.say("Enter", /7 presses left/);
  await orca.say("Alt+t", /press next.*Press row \d, column \d/);
});
