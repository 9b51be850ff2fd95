/** Hexagons and the cube in the real window. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { savedShape } from "../support/shapes.js";

test("hexagons are cleared by mouse", async (t) => {
  const app = await launchApp(t, { files: savedShape("hexagons") });
  await app.until(() => app.evaluate(() => !!document.querySelector(".hexagon")), "hexagons");
  await app.click(/^Row 1, column 1/);
  await app.untilText("Presses 1");
  await app.click(/^Row 2, column 2/);
  await app.untilDescription(/cleared in 2 presses, par 2/);
});

test("the cube is cleared by walking over its edges", async (t) => {
  const app = await launchApp(t, { files: savedShape("cube") });
  await app.untilFocus("Front face, row 1, column 1, on");
  await app.keys("Space", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
  await app.untilFocus("Back face, row 1, column 2, on");
  assert.deepEqual(await app.violations(), []);
  await app.keys("Space");
  await app.untilDescription(/cleared in 2 presses, par 2/);
});
