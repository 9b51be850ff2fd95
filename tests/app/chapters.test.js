/** The chapters in the real window. */

import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { CHAPTERS } from "../support/chapters.js";
import { viaHome } from "../support/ways.js";

test("a new player clears the first level of every chapter, and keeps the stars", async (t) => {
  const app = await launchApp(t);
  for (const { name, rule, keys } of CHAPTERS) {
    await viaHome(app, "All levels", name);
    // The list of chapters has a "Play level 1" too.
    await app.untilText("Save a worksheet");
    await app.click("Play level 1");
    await app.untilDescription(new RegExp(`${rule.source}.*${name} 1\\. Par 1\\.`));
    await app.keys(...keys, "Space");
    await app.untilFocus("Next level");
  }
  await app.restart();
  await viaHome(app, "All levels");
  await app.untilText(`${3 * CHAPTERS.length} of 624 stars`);
  await app.click("Play Cube 2");
  await app.untilDescription(/Cube 2\. Par 2\./);
});
