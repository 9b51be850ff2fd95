/** Planning by ear. */

import { test } from "node:test";
import { message, since48 } from "../support/dialect.js";
import { HARD, savedRound, WARM_UP } from "../support/games.js";
import { listenToApp } from "../support/orca.js";
import { keysToPress } from "../support/tiles.js";

async function listenTo(t, kind, boards) {
  const orca = await listenToApp(t, { files: savedRound(kind, boards) });
  await orca.hear(/Row 1, column 1.*\d+ lit\./);
  await orca.settle();
  return orca;
}

test("a plan's preview is heard, dropped, made again and played to a cleared board", async (t) => {
  const orca = await listenTo(t, "free-play", [WARM_UP]);
  await orca.sayOnce("Alt+i", /Plan on\. .*The board previews your plan/);
  await orca.sayOnly("Space", message("Marked. The plan has 1 press. It would leave 4 lit."));
  await orca.sayOnly("ArrowRight", "Row 1, column 2, off push button.");
  await orca.sayOnly("ArrowLeft", "Row 1, column 1, off, marked push button.");
  await orca.sayOnce(
    "Alt+b",
    /In the preview: Row 1: 3\. Row 2: 3\. Row 3: 1, 2\. Marked: row 1: 1/,
  );

  await orca.sayOnly("Alt+i", message("Plan off. The plan has 1 press."));
  await orca.sayOnly("ArrowRight", "Row 1, column 2, on push button.");
  await orca.sayOnly("ArrowLeft", "Row 1, column 1, on, marked push button.");
  await orca.sayOnce("Alt+i", /Plan on\. The plan has 1 press\./);
  await orca.sayOnly("Alt+x", message("Plan cleared."));
  await orca.sayOnly("ArrowRight", "Row 1, column 2, on push button.");
  await orca.sayOnly("ArrowLeft", "Row 1, column 1, on push button.");

  const solution = [
    [1, 1],
    [2, 3],
    [3, 2],
  ];
  await orca.say(keysToPress(solution), /The plan has 3 presses\. It would clear the board\./);
  await orca.say("Alt+s", /0 presses\. Par 3\. 7 lit\./);
  await orca.sayOnce("Alt+y", /New round push button.*Played 3 presses\. Board cleared in 3/);
});

test("in a scored round the buttons make a plan, and a mark leaves its tile's state", async (t) => {
  const orca = await listenTo(t, "hard", HARD);
  await orca.choose("Plan", "Tab", /Plan on\. Mark the tiles you mean to press/);
  await orca.settle();
  await orca.sayOnly("Tab", "Play plan push button grayed.", ...since48("Alt+Y"));
  await orca.sayOnce("Enter", /Nothing is marked/);
  await orca.sayOnly("Shift+Tab", "Plan toggle button pressed.");

  async function markFirstTile() {
    await orca.choose("column 1, off", "Shift+Tab", /Marked\. The plan has 1 press\.$/);
    await orca.sayOnly("ArrowRight", "Row 1, column 2, on push button.");
    await orca.sayOnly("ArrowLeft", "Row 1, column 1, off, marked push button.");
  }
  await markFirstTile();
  await orca.choose("Clear plan", "Tab", /Plan cleared\./);
  await markFirstTile();
  await orca.choose("Play plan", "Tab", /Row 1, column 1, on push.*Played 1 press\. 14 lit\./);
  await orca.choose("Undo", "Tab", /Undone: row 1, column 1\. 15 lit\./);
  await orca.sayOnly("Tab", "Plan toggle button not pressed.");
});
