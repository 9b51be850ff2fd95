/** The Solver and Free play's rules, by ear. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { HARD, savedRound } from "../support/games.js";
import { listenToApp } from "../support/orca.js";

test("a pasted board is followed by ear, through a wrong press", async (t) => {
  const orca = await listenToApp(t, { files: savedRound("hard", [HARD[1], HARD[1]]) });
  await orca.hear(/Row 1, column 1/);
  await orca.goHome();
  await orca.choose("Solve", "Shift+Tab", /^Solve/);
  await orca.choose("Solver", "Tab", /Classic toggle button pressed.*Solver\..*5 by 5/);
  await orca.choose("Board", "Shift+Tab", /Row 1, column 1, off.*Tap in the lights/);
  await orca.sayOnce("Space", /On\. 1 lit\./);
  await orca.choose("Solve", "Tab", /suspect, framed.*No solution.*the count stays odd/);

  await orca.choose("Board", "Shift+Tab", /Row 1, column 1, on/);
  await orca.choose("Paste", "Tab", /A board or a share code entry/);
  await orca.type("111/101/11");
  await orca.hear(/Row 3, on line 1, has 2 cells/);
  await orca.type("0");
  await orca.hear(/Read 3 by 3, 7 lit\. Row 1: all\. Row 2: 1, 3\. Row 3: 1, 2\./);
  await orca.choose("Use this board", "Tab", /Shortest: 3 presses\. The only solution/);
  assert.match(orca.heard(), /Press: row 1: 1; row 2: 3; row 3: 2\./);

  await orca.choose(
    "Follow the checklist",
    "Tab",
    /Tick it off.*Press row 1, column 1\. 3 presses/,
  );
  await orca.sayOnce("Enter", /Ticked\. Press row 2, column 3\. 2 presses left\./);
  await orca.say(["Shift+Tab", "Shift+Tab"], /Row 1, column 1, off push button/);
  await orca.say("ArrowRight", /Row 1, column 2, off push button/);
  await orca.sayOnce("Space", /was a wrong press.*Press row 1, column 2\. 3 presses left\./);
  await orca.say("Space", /Ticked\. Press row 2, column 3\./);
  await orca.say("Alt+.", /Ticked\. Press row 3, column 2\. 1 press left\./);
  await orca.sayOnce("Alt+.", /Solved\. In 5 presses\./);
});

test("Free play's fields say their values, and the board its unusual rule", async (t) => {
  const orca = await listenToApp(t, { files: savedRound("free-play", [HARD[0]]) });
  await orca.hear(/Row 1, column 1/);
  await orca.choose("Menu", "Shift+Tab", /Menu dialog/);
  await orca.choose("Rules", "Tab", /Classic toggle button pressed.*Free play rules/);
  await orca.choose("Knight", "Tab", /a knight’s move away/);
  await orca.choose("Size and pattern", "Tab", /expanded/);
  await orca.say("Tab", /Rows.* combo box.*5/);
  await orca.say("ArrowDown", /6 by 5/);
  await orca.say("Tab", /Columns.* combo box.*5/);
  await orca.say("Shift+Tab", /Rows.* combo box.*6/);
  await orca.choose("Play", "Tab", /Row 1, column 1.*Turn every light on.*a knight’s move away/);
});

test("a switch is made by ear", async (t) => {
  const orca = await listenToApp(t, { files: savedRound("hard", [HARD[1], HARD[1]]) });
  await orca.hear(/Row 1, column 1/);
  await orca.goHome();
  await orca.choose("Solve", "Shift+Tab", /^Solve/);
  await orca.choose("Solver", "Tab", /Solver\..*5 by 5/);
  await orca.choose("Size and pattern", "Tab", /expanded/);
  await orca.say(["Tab", "Tab", "Tab", "Tab"], /Pattern.* combo box.*Plus/);
  await orca.say("End", /Switches.*Make the switches below to say what each one changes/);
  await orca.choose(
    "Tap them in",
    "Tab",
    /Row 1, column 1.*Switch 1.*Tap each light that it changes/,
  );
  await orca.sayOnce("Space", /It flips row 1, column 1\./);
  await orca.choose("Add a switch", "Tab", /Row 1, column 1, off.*Added a switch\. Switch 2/);
  await orca.sayOnce("Alt+,", /Switch 1 flips row 1: 1\./);
});

test("a paste says what it passed over, and what it offers", async (t) => {
  const orca = await listenToApp(t, { files: savedRound("hard", [HARD[1], HARD[1]]) });
  await orca.hear(/Row 1, column 1/);
  await orca.goHome();
  await orca.choose("Solve", "Shift+Tab", /^Solve/);
  await orca.choose("Solver", "Tab", /Solver\..*5 by 5/);
  await orca.choose("Merlin", "Tab", /Goal picture\. Row 1: all\. Row 2: 1, 3\. Row 3: all\./);
  await orca.choose("Paste a board", "Tab", /A board or a share code/);
  await orca.type("level");
  await orca.keys("Enter");
  await orca.type("1011");
  await orca.hear(/Read 1 by 4, 3 lit\..*Passed over line 1, .level.*On offer: Make it 2 by 2\./);
  await orca.choose("Make it 2 by 2", "Tab", /Use this board.*Read 2 by 2, 3 lit\./);
});
