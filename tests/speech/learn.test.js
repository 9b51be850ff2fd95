/** Lessons by ear: every press here follows from what Orca has said. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { savedRound, WARM_UP } from "../support/games.js";
import { boardFromSpeech } from "../support/hearing.js";
import { listenToApp } from "../support/orca.js";
import { keysToPress, shortestSolution } from "../support/tiles.js";

const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** Opens the Learn screen with these steps passed, and goes on with that lesson. */
async function resume(t, lessonSteps, arrival) {
  const files = savedRound("warm-up", [WARM_UP], { version: 2, lessonSteps });
  const orca = await listenToApp(t, { files });
  await orca.hear(/Row 1, column 1/);
  await orca.goHome();
  await orca.choose("Learn", "Shift+Tab", /^Learn.*0 of 9 lessons finished/);
  await orca.say("Tab", /Continue lesson/);
  await orca.say("Enter", arrival);
  return orca;
}

async function goOn(orca, arrival) {
  await orca.settle();
  await orca.say("Enter", arrival);
}

/** Presses below the lights that were last spoken of, until the step is done. */
async function chase(orca, row, columns) {
  for (let made = 0; made < 16; made++) {
    const next = /Row (\d) is lit in columns? ([^.]+)\.|Next.* push button.*Done\./;
    const [, litRow, lit] = await orca.say(keysToPress([[row + 1, columns[0]]]), next);
    if (!lit) return;
    [row, columns] = [Number(litRow), numbersIn(lit)];
  }
  assert.fail("the chase went on too long");
}

/** Chases the board that has just been read out. */
function chaseFromTop(orca) {
  return chase(orca, 1, numbersIn(orca.heard().match(/Row 1: ([^.]+)\./)[1]));
}

test("a listener finishes the lesson on the chase", async (t) => {
  const orca = await resume(t, { 3: 1 }, /Lesson 3, Chase the lights\. Step 2 of 4/);
  await orca.say("Alt+,", /Step 1 of 4\..*press the tile below it.*Row 1: 2, 3\./);
  await orca.say(keysToPress([[1, 2]]), /never on it\. Row 1 is lit in columns 2 and 3/);
  await chase(orca, 1, [2, 3]);
  await orca.hear(/Row 1 is dark.*looking worse is fine/);

  await goOn(orca, /Step 2 of 4\..*This is the chase.*Row 4/);
  await chaseFromTop(orca);
  await orca.hear(/One chase clears any 4 by 4 board.*you made 6 presses, and par is 4/);

  await goOn(orca, /Step 3 of 4\..*Row 3/);
  await chaseFromTop(orca);

  await goOn(orca, /Step 4 of 4\..*Row 3: all/);
  await orca.say("Alt+h", /Row 1, column 2, off, hint/);
  const [, lit] = await orca.say("Enter", /Row 1 is lit in columns ([^.]+)\./);
  await chase(orca, 1, numbersIn(lit));
  await orca.hear(/Next lesson.*Lesson finished/);
});

test("a listener finishes the lesson on 3 by 3", async (t) => {
  const orca = await resume(t, { 9: 2 }, /Lesson 4, Three by three\. Step 3 of 3.*Row 3: all/);
  const top = numbersIn(orca.heard().match(/Row 1: ([^.]+)\./)[1]);
  await orca.say(keysToPress(top.map((column) => [2, column])), /Row 2 is lit in column 2\./);
  await orca.say(keysToPress([[3, 2]]), /lit in columns 1 and 3\. For each, press the top/);
  await orca.say(keysToPress([[1, 1]]), /Row 1 is lit in columns 1 and 2\./);
  await orca.say(keysToPress([[1, 3]]), /Row 1 is lit in columns 1 and 3\./);
  await chase(orca, 1, [1, 3]);
  await orca.hear(/You can now clear every Warm-up.*Lesson finished/);
});

test("a listener shortens a plan, and reaches par on a fresh board", async (t) => {
  const orca = await resume(t, { 8: 2 }, /Lesson 7, Reach par\. Step 3 of 4.*makes it 6, 14 or 18/);
  await orca.say("Alt+q", /6 presses push button.*4 fewer, with pattern 1/);
  await orca.say("Enter", /Added pattern 1\..*No quiet pattern shortens it/);
  await orca.say("Alt+y", /Done\. Cleared in 6 presses, which is par/);

  await goOn(orca, /Step 4 of 4\..*a fresh board of par \d+.*Plan is on/);
  const board = boardFromSpeech(orca.heard().match(/Row 1: .*?Row 5: [^.]+\./)[0], 5);
  await orca.say(keysToPress(shortestSolution(board)), /It would clear the board\. No quiet/);
  await orca.say("Alt+y", /Par, all by yourself.*Lesson finished/);
});

test("a listener follows the elimination to the solution", async (t) => {
  const orca = await resume(
    t,
    { 7: 2 },
    /Step 3 of 8.*add equation 1, x1.\+.x2.\+.x4.=.1, to 2 and 4/,
  );
  await orca.say("ArrowRight", /Row 1, column 2, on, equation 2: x1.\+.x2.\+.x3.\+.x5.=.1/);
  await orca.say("Enter", /Added equation 1 to 2\. Now equation 2: x3.\+.x4.\+.x5.=.0/);
  await orca.say(keysToPress([[2, 1]]), /Done\. Only equation 1 has x1 now/);

  await goOn(orca, /Step 4 of 8.*Equation 2 has no x2: swap it with 3, 4 or 5/);
  for (let made = 0; !/Done\./.test(orca.heard()); made++) {
    assert.ok(made < 18, "a swap and an addition for each unknown are enough");
    await orca.say("Alt+w", /(Swapped|Added) equation|Done\./);
  }
  await goOn(orca, /Step 5 of 8/);
  await orca.say("Alt+s", /Equation 9: x9/);
  const ones = [...orca.heard().matchAll(/x(\d).=.1/g)].map(([, tile]) => tile - 1);
  const places = ones.map((cell) => [Math.floor(cell / 3) + 1, (cell % 3) + 1]);
  await orca.say(keysToPress(places), /Done\..*exactly one solution/);
});
