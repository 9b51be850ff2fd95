/** The Solver in the real window, with the real clipboard. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { HARD, savedRound, WARM_UP } from "../support/games.js";
import { boardOf, shortestSolution } from "../support/tiles.js";
import { chooseFrom, untilHome, untilScreen, viaHome } from "../support/ways.js";

const files = savedRound("warm-up", [WARM_UP]);

test("a pasted board is followed to the end, through a wrong press and a restart", async (t) => {
  const app = await launchApp(t, { files });
  await viaHome(app, "Solve", "Solver", "Paste a board");
  await app.untilFocus("A board or a share code");
  await app.type(HARD[0].replaceAll("/", "\n"));
  await app.untilText("Read 5 by 5, 15 lit.");
  await app.click("Use this board");
  await app.untilText("Shortest: 9 presses");
  assert.deepEqual(await app.violations(), []);

  await app.click("Follow the checklist");
  await app.untilFocus("Tick it off");
  await app.keys("Enter", "Enter");
  await app.untilText("7 presses left");
  await app.click(/^Row 5, column 5, (on|off)$/);
  await app.untilText("Row 5, column 5 was a wrong press.");
  const tiles = await app.names(".tile");

  await app.kill();
  await app.launch();
  await app.untilFocus("Tick it off");
  assert.deepEqual(await app.names(".tile"), tiles);
  const left = shortestSolution(boardOf(tiles)).length;
  await app.untilText(`${left} presses left`);
  await app.keys(...Array(left).fill("Enter"));
  await app.untilFocus("Enter another board");
  await app.untilText(`In ${left + 3} presses`);
  assert.ok(
    !boardOf(await app.names(".tile"))
      .flat()
      .includes(true),
  );
});

test("a shared code pastes back, and its solution marks the round as assisted", async (t) => {
  const app = await launchApp(t, { files });
  await app.untilFocus(/^Row 1, column 1/);
  const dealt = await app.names(".tile");
  await chooseFrom(app, "Menu", "Share");
  await app.untilText("Copied LO1-");
  await viaHome(app, "Solve", "Solver");
  await app.untilFocus("Classic");
  await app.desktop.keys("Control+v");
  await app.untilText("The code brings its own rules.");
  await app.click("Use this board");
  await app.untilText("Solving it here marks that round as assisted.");
  assert.deepEqual(await app.names(".tile"), dealt);
  await app.click("Solve");
  await app.untilText("Shortest: 3 presses");
  await app.keys("Escape");
  await untilScreen(app, "Solve");
  await app.keys("Escape");
  await untilHome(app);
  await app.click("Continue");
  await app.untilText("Warm-up Assisted");
});
