/** The rest of the app by ear. */

import { test } from "node:test";
import { savedHistory, savedRound, WARM_UP } from "../support/games.js";
import { listenToApp } from "../support/orca.js";

test("arriving on a screen says its heading, and its text can be read", async (t) => {
  const files = { ...savedRound("warm-up", [WARM_UP]), ...savedHistory(2) };
  const orca = await listenToApp(t, { files });
  await orca.hear(/Row 1, column 1/);
  await orca.goHome();
  await orca.choose("Me", "Shift+Tab", /^Me/);
  await orca.choose("Scores", "Tab", /^Scores.*Warm-up: 2 rounds, best score 100/);
  await orca.say("Alt+f", /Best score: 100/);
  await orca.say("Alt+f", /Fastest at par: 20 seconds/);
  await orca.say("Escape", /Scores push button.*Me\./);
  await orca.choose("Privacy", "Tab", /^Privacy.*works offline and collects nothing/);
  await orca.say("Alt+f", /What is sent/);
  await orca.say("Escape", /Privacy push button.*Me\./);
  await orca.goHome();
  await orca.choose("Other days", "Tab", /^Daily.*Not played\. No streak yet/);
  await orca.say("Escape", /Other days push button.*Lights Out/);
  await orca.choose("All levels", "Tab", /^Levels.*0 of 624 stars/);
  await orca.choose("Three by three", "Tab", /^Three by three.*0 of 33 stars/);
  await orca.say(["Tab", "Tab"], /Level 1, par 1, not cleared/);
  await orca.say("Enter", /Row 1, column 1.*Level 1\. Par 1\. 5 lit/);

  await orca.say(["ArrowDown", "ArrowRight", "Enter"], /Next level.*cleared.*3 of 3 stars/);
  await orca.settle();
  await orca.choose("Review", "Tab", /Next push button.*Review\. Cleared in 1 press, par 1/);
  await orca.say("Enter", /Step 1 of 1\. Pressed row 2, column 2\. Cleared/);
});

test("a damaged save is told of at launch", async (t) => {
  const orca = await listenToApp(t, { files: { "save.json": "{" } });
  await orca.hear(/Row 1, column 1.*game in progress was damaged/);
});
