/** The Solver's paste preview on a small phone: its notes, its offers and its fields. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAboveFold, assertFits, button, untilFocus, untilText } from "../support/measure.js";
import { choose, openSolver, paste, textbox } from "../support/solver.js";

const fill = (page, text) => textbox(page, "A board or a share code").fill(text);
const untilPicture = (page, name) => page.getByRole("img", { name, exact: true }).waitFor();

test("the preview says what it passed over, and one tap settles what it cannot", async (t) => {
  const { page, violations } = await openSolver(t);
  const use = button(page, "Use this board");
  await paste(page, "Level 3\n111\n101\n110");
  await untilText(page, "Passed over line 1, “Level 3”.");
  await assertAboveFold(use);

  for (const [text, offer, rows] of [
    ["101100011", "Make it 3 by 3", "Row 1: 1, 3. Row 2: 1. Row 3: 2, 3."],
    ["1 0 1\n0   1\n1 1 0", "It is a ring of 8", "Ring: 1, 3, 4, 6, 7."],
    [
      "[1, 7, 25]",
      "It lists lit cells, 1 to 25",
      "Row 1: 1. Row 2: 2. Row 3: dark. Row 4: dark. Row 5: 5.",
    ],
    [
      "2\n011\n100\n001\n110\n000\n101",
      "Split into boards of 3 by 3",
      "Row 1: 2, 3. Row 2: 1. Row 3: 3.",
    ],
  ]) {
    await button(page, "Cancel").tap();
    await paste(page, text);
    await assertAboveFold(button(page, offer));
    await button(page, offer).tap();
    await untilPicture(page, rows);
    await untilFocus(use);
  }
  assert.equal(await button(page, "How to read it").getAttribute("aria-expanded"), "false");
  await choose(page, "Which board", "2 of 2");
  await untilPicture(page, "Row 1: 1, 2. Row 2: dark. Row 3: 1, 3.");
  await assertFits(page, "two boards");
  assert.deepEqual(await violations(), []);
  await use.tap();
  await untilText(page, "Shortest: 3 presses");
});

test("one offer leads on to the next, by keyboard", async (t) => {
  const { page } = await openSolver(t);
  await paste(page, "first\n#O#\nOOO\n#O#\nsecond\nOO#\nO##\n##O");
  await button(page, "Split into boards of 3 by 3").waitFor();
  for (const [key, name] of [
    ["Tab", "Split into boards of 3 by 3"],
    ["Enter", "# is lit"],
    ["Tab", "O is lit"],
    ["Enter", "Use this board"],
  ]) {
    await page.keyboard.press(key);
    await untilFocus(button(page, name));
  }
  await untilPicture(page, "Row 1: 2. Row 2: all. Row 3: 2.");
});

test("a refusal that no tap settles names its fields, and unfolds them", async (t) => {
  const { page, violations } = await openSolver(t);
  await button(page, "Four dials").tap();
  await paste(page, "A D C C");
  await untilText(page, "Under “How to read it”, try “Symbols”");
  await assertFits(page, "the fields");
  assert.deepEqual(await violations(), []);
  await textbox(page, "Symbols").pressSequentially("A, B, C, D");
  await untilText(page, "Read A, B, C, D as 0 to 3.");
  await untilText(page, "Read 1 by 4, 3 lit.");

  await fill(page, "0 5");
  await choose(page, "The text holds", "The lit cells’ numbers, from 0");
  await choose(page, "Rows", "2");
  await untilText(page, "Read 2 by 4, 2 lit.");
  await untilText(page, "Read as lit cells, counted from 0.");
});

test("a note quotes markup as text, and a long word does not widen the page", async (t) => {
  const { page } = await openSolver(t);
  await paste(page, `a<b&c ${"w".repeat(50)}\n111\n101\n110`);
  await untilText(page, "Passed over line 1, “a<b&c www");
  await assertFits(page, "a long note");
});
