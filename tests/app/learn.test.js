/** The lessons in the real window, by keyboard. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { LESSONS, movesOf, wayOn } from "../support/lessons.js";
import { boardOf, keysToPress } from "../support/tiles.js";
import { viaHome } from "../support/ways.js";

const CHORDS = { Chase: "Alt+w", Eliminate: "Alt+w", Plan: "Alt+i" };

/** Does a step that is about to be shown, and waits until the way on takes input. */
async function doStep(app, lesson, step) {
  const place = `Step ${step + 1} of ${LESSONS[lesson].steps.length}.`;
  await app.until(async () => (await app.names(".lesson-progress"))[0] === place, place);
  await app.untilFocus(/^Row 1, column 1,/);
  for (const move of movesOf(LESSONS[lesson].steps[step], boardOf(await app.names()))) {
    if (Array.isArray(move)) await app.keys(...keysToPress([move]));
    else if (move in CHORDS) await app.keys(CHORDS[move]);
    else await app.click(move);
  }
  await app.untilFocus(wayOn(lesson, step));
  await app.until(() => app.evaluate(() => !document.querySelector(".arriving")), "the way on");
}

test("every lesson can be finished, and progress outlasts a restart and a kill", async (t) => {
  const app = await launchApp(t);
  await viaHome(app, "Learn", "Start lesson 1");
  for (const [lesson, { title, steps }] of LESSONS.entries()) {
    for (const step of steps.keys()) {
      await doStep(app, lesson, step);
      if (title === "The last row" && step === 1) {
        await app.kill();
        await app.launch();
        await app.click("Back");
        await app.untilText(/4 of 9 lessons finished.*2 of 5 steps done/);
        await app.click("Continue lesson 5");
      } else {
        await app.keys("Enter");
      }
    }
  }
  await app.untilText("9 of 9 lessons finished");
  await app.restart();
  await app.untilText("9 of 9 lessons finished");
  assert.deepEqual(await app.violations(), []);
});
