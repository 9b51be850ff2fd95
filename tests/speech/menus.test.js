/** Menu, Help and the tabs by ear: each is said once, in full, and as it now is. */

import { test } from "node:test";
import { byVersion, since48 } from "../support/dialect.js";
import { HARD, savedRound } from "../support/games.js";
import { listenToApp, only } from "../support/orca.js";

/** Orca 48 says a button's key after its name. */
const keyed = (name, key) => [`${name} push button.`, ...since48(key)];

const SECTIONS = byVersion({ 43: "landmark Sections", 48: "navigation Sections" });

async function listenToHard(t) {
  const orca = await listenToApp(t, { files: savedRound("hard", HARD, { helpExplained: true }) });
  await orca.hear(/Row 1, column 1.*15 lit\./);
  await orca.settle();
  return orca;
}

test("Menu names its choices, which follow the round, and gives the focus back", async (t) => {
  const orca = await listenToHard(t);
  const pause = keyed("Pause", "Alt+P");
  await orca.choose("Menu", "Shift+Tab", only("Menu dialog", ...pause));
  for (const choice of [
    keyed("Reset", "Alt+E"),
    ["Share push button."],
    ["Give up push button."],
    keyed("New round", "Alt+N"),
    ["Rules push button."],
    ["Close push button."],
    pause,
  ]) {
    await orca.sayOnly("Tab", ...choice);
  }
  await orca.sayOnly("Escape", "Menu push button.");
  await orca.sayOnly("Enter", "Menu dialog", ...pause);
  await orca.sayOnce("Enter", /Resume push button.*Paused/);
  await orca.choose("Menu", "Shift+Tab", only("Menu dialog", ...keyed("Resume", "Alt+P")));
  await orca.sayOnce("Enter", /Row 1, column 1, off.*Resumed/);
  await orca.choose("Menu", "Shift+Tab", /Menu dialog/);
  await orca.choose("Share", "Tab", /Copied LO1-/);
});

test("Help says what each choice does, and which one is on", async (t) => {
  const orca = await listenToHard(t);
  const solution = (state) => [
    `Show solution toggle button ${state}.`,
    "Rings every tile to press.",
  ];
  const key = byVersion({ 43: "", 48: "Alt+H " });
  const hint = ["Hint push button.", `${key}Points to one good press.`];
  const open = () => orca.choose("Help", "Tab", only("Help dialog", ...hint));
  await open();
  await orca.sayOnly("Tab", ...solution("not pressed"));
  await orca.sayOnce("Enter", /Solution shown: 9 presses.*now assisted/);
  await orca.say("Enter", /Help dialog.*one good press/);
  await orca.sayOnly("Tab", ...solution("pressed"));
  await orca.say("Tab", /Coach toggle button not pressed/);
  await orca.sayOnce("Enter", /press next push button.*Press row \d, column \d/);
  await open();
  await orca.sayOnly("Tab", ...solution("not pressed"));
  await orca.say("Tab", /Coach toggle button pressed/);
  await orca.sayOnly("Escape", "Help push button.");
});

test("the tabs say which is current, and Home how the round now stands", async (t) => {
  const orca = await listenToHard(t);
  await orca.goHome();
  await orca.sayOnce("Tab", /Continue push button\. \| Hard, board 1 of 2\.$/);
  await orca.say("Enter", /Row 1, column 1/);
  await orca.say("Space", /14 lit/);
  await orca.sayOnly(
    "Escape",
    "Continue push button.",
    "Lights Out. Hard, board 1 of 2. 1 press so far.",
    ...since48("Browse mode"),
  );

  await orca.sayOnly("Shift+Tab", SECTIONS, "Me push button.");
  await orca.sayOnly("Shift+Tab", "Solve push button.");
  await orca.sayOnly("Shift+Tab", "Learn push button.");
  await orca.sayOnly("Shift+Tab", "Play push button.", "Current tab.");
  await orca.choose("Solve", "Tab", only(byVersion({ 43: "Solve.", 48: "Solve heading 1" })));
  await orca.sayOnly("Shift+Tab", SECTIONS, "Me push button.");
  await orca.sayOnly("Shift+Tab", "Solve push button.", "Current tab.");
  await orca.sayOnly("Shift+Tab", "Learn push button.");
  await orca.sayOnly("Shift+Tab", "Play push button.");
  await orca.sayOnce("Enter", /Lights Out.*Home\./);
});
