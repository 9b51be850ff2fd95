/** The Solver under switches, other shapes and rules of order, on a phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAboveFold,
  assertFits,
  button,
  chooseFrom,
  tile,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";
import { choose, openSolver, paste, textbox } from "../support/solver.js";

test("switches are tapped in, show up as text, and go on to Free play", async (t) => {
  const { page, violations } = await openSolver(t);
  await button(page, "Four dials").tap();
  await button(page, "Size and pattern").tap();
  await choose(page, "Pattern", "Switches");
  await button(page, "Tap them in").tap();
  await untilText(page, "Tap each light that it changes. Tap again for a larger step.");
  await tile(page, 1, 1).tap();
  await button(page, "Add a switch").tap();
  await untilSaid(page, "Added a switch.");
  await tile(page, 1, 2).tap();
  await untilSaid(page, "It adds 1 to row 1, column 2.");
  await page.keyboard.press("Space");
  await untilSaid(page, "It adds 2 to row 1, column 2.");
  await assertFits(page, "tapping switches in");
  assert.deepEqual(await violations(), []);

  await button(page, "Rules").tap();
  await untilText(page, "The switches stop at cell 2");
  assert.equal(await textbox(page, "Switches").inputValue(), "1\n2*2");
  assert.equal(await page.getByRole("combobox", { name: "Allowed presses" }).count(), 0);
  await button(page, "Use in Free play").tap();
  await chooseFrom(page, "Menu", "Rules");
  await untilText(page, "1 by 4, 4 states, 2 switches");
});

test("links are made by keyboard alone, and Escape lets go of the chosen tile", async (t) => {
  const { page } = await openSolver(t, {}, { touch: false });
  await button(page, "Size and pattern").click();
  await choose(page, "Pattern", "Links");
  await button(page, "Tap them in").press("Enter");
  await untilFocus(tile(page, 1, 1));
  for (const key of ["Space", "Space", "ArrowRight", "Space", "Alt+.", "Space", "Escape"]) {
    await page.keyboard.press(key);
  }
  await untilSaid(page, "Tap a tile to choose it.");
  await button(page, "Rules").click();
  await untilText(page, "The links stop at cell 2");
  assert.equal(await textbox(page, "Links").inputValue(), "1:1,2\n2:2");
});

test("an order is numbered, listed and followed, and a dark tile says why not", async (t) => {
  const { page, violations } = await openSolver(t);
  await button(page, "Lit only").tap();
  await untilText(page, "Only a lit tile");
  await assertAboveFold(button(page, "Enter the lights"));
  await paste(page, "100/000/000");
  await button(page, "Use this board").tap();
  await untilText(page, "Shortest: 9 presses");
  const steps = await page.locator("ol:visible > li").allTextContents();
  assert.equal(steps.length, 9);
  assert.equal(await button(page, "Next").count(), 0);
  assert.deepEqual(await violations(), []);
  await button(page, "Follow the checklist").tap();
  await tile(page, 3, 3).tap();
  await untilSaid(page, /only a lit/i);
  for (const step of steps) await button(page, new RegExp(`^${step},`)).tap();
  await untilText(page, "In 9 presses");
});

test("a net is offered as a cube, whose presses are listed by face", async (t) => {
  const { page, violations } = await openSolver(t);
  const [short, long] = ["   111\n".repeat(3), "111111111111\n".repeat(3)];
  await paste(page, short + long + short);
  await button(page, "It is a cube").tap();
  await untilText(page, "Read six faces of 3 by 3, 54 lit.");
  await button(page, "Use this board").tap();
  await untilText(page, "Shortest: 14 presses");
  assert.match(await page.locator(".press-list:visible").innerText(), /^Top face, row \d: \d/);
  await assertFits(page, "the cube's solution");
  assert.deepEqual(await violations(), []);
});

test("long notes on a paste leave the way on in view", async (t) => {
  const { page, violations } = await openSolver(t);
  const aside = "and here is a long remark about the board";
  await paste(page, `A title, ${aside}\nA second, ${aside}\n111\n101\n110\nA third, ${aside}`);
  await untilText(page, "Passed over line 6");
  await assertAboveFold(button(page, "Use this board"));
  assert.deepEqual(await violations(), []);
});
