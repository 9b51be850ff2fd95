/** The Patterns screen by ear. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { listenToApp } from "../support/orca.js";

test("a pattern's figures and place are spoken, and its film is silent", async (t) => {
  const orca = await listenToApp(t);
  await orca.hear(/Row 1, column 1/);
  async function reach(name, key) {
    do await orca.say(key, /button|entry/);
    while (!orca.heard().includes(name));
  }
  await orca.goHome();
  await orca.choose("Solve", "Shift+Tab", /^Solve/);
  await reach("Patterns push button", "Tab");
  await orca.say("Enter", /Picture of the presses.*Patterns\..*100 by 100: 5,320 presses, 53\.2%/);

  await orca.sayOnce("+", /Rows 26 to 75, columns 26 to 75, enlarged 2 times/);
  await orca.say("ArrowRight", /Rows 26 to 75, columns 38 to 88/);
  await orca.say("Home", /The whole board is on show/);

  await reach("Size", "Shift+Tab");
  await orca.type("4\n");
  await orca.hear(/4 by 4: 4 presses, 25% of the board\. One of 16 solutions, proven shortest/);
  await orca.sayOnce("Alt+.", /5 by 5: 15 presses/);

  // Only asking shows that the film has moved on, and no other figure may be said meanwhile.
  await orca.say("Alt+v", /Playing through the sizes/);
  const start = orca.transcript().length;
  let size;
  do [, size] = await orca.say("Alt+s", /(\d+) by \d+:/);
  while (Number(size) < 12);
  const unasked = orca
    .transcript()
    .slice(start)
    .filter((said) => /\d/.test(said) && !/board is on show/.test(said));
  assert.deepEqual(unasked, []);
  await orca.sayOnce("Alt+v", /Stopped\. \d+ by \d+: \d+ presses/);

  await orca.say("Tab", /Picture of the presses/);
  assert.doesNotMatch(await orca.settle(), /100 by 100/, "the figures heard on arrival are stale");
});
