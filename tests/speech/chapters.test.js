/** The chapters by ear. */

import { test } from "node:test";
import { CHAPTERS } from "../support/chapters.js";
import { listenToApp } from "../support/orca.js";

test("every chapter says its rule, and its first level is cleared by ear", async (t) => {
  const orca = await listenToApp(t);
  await orca.hear(/Row 1, column 1/);
  await orca.goHome();
  await orca.choose("All levels", "Tab", /^Levels.*0 of 624 stars/);
  for (const [place, { name, rule, keys }] of CHAPTERS.entries()) {
    // From the heading, past Back and round to the foot of the list.
    const back = Array(1 + CHAPTERS.length - place).fill("Shift+Tab");
    await orca.say(back, new RegExp(`${name} push button.*0 of 36 stars`));
    await orca.say("Enter", new RegExp(`${name}.*0 of 36 stars\\. \\w`));
    await orca.say(["Tab", "Enter"], new RegExp(`${rule.source}.*${name} 1\\. Par 1\\.`));
    await orca.say([...keys, "Space"], /Next level.*cleared.*3 of 3 stars/);
    await orca.say("Escape", /All levels push button/);
    await orca.say("Enter", new RegExp(`Levels.*${3 * (place + 1)} of 624 stars`));
  }
});
