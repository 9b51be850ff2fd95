/** The Solver, on a phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { HARD } from "../support/games.js";
import {
  assertAboveFold,
  assertBoardInView,
  assertFits,
  button,
  tile,
  tileNames,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";
import { untilPractising } from "../support/navigate.js";
import { choose, openSolver, paste, textbox } from "../support/solver.js";

for (const [theme, textSize] of [
  ["light", 100],
  ["dark", 200],
  ["high-contrast", 100],
]) {
  test(`every step passes axe and fits 320 px in ${theme} at ${textSize}%`, async (t) => {
    const { page, violations } = await openSolver(t, { theme, textSize });
    async function check(text) {
      await untilText(page, text);
      await assertFits(page, text);
      assert.deepEqual(await violations(), [], text);
    }
    await page.getByText("Size and pattern").tap();
    await check("Wrap round the edges");
    await choose(page, "Pattern", "Links");
    await textbox(page, "Links").fill("1: 26");
    await check("The links name cell 26, but the cells are 1 to 25.");
    await button(page, "Classic").tap();
    await button(page, "Enter the lights").tap();
    await tile(page, 1, 1).tap();
    await check("On. 1 lit.");
    await button(page, "Solve").tap();
    await check("It is 1 now, but at the goal it would be 0, which is even.");
    await paste(page, "1 0\n? 1");
    await check("Line 2 has “?”");
    await textbox(page, "A board or a share code").fill(HARD[0]);
    await check("Read 5 by 5, 15 lit.");
    await button(page, "Use this board").tap();
    await check("Shortest: 9 presses");
    await button(page, "Follow the checklist").tap();
    await check("9 presses left");
  });
}

test("a 12×12 board of six states is whole on screen, with tiles of 24 px", async (t) => {
  const { page } = await openSolver(t);
  await page.getByText("Size and pattern").tap();
  await choose(page, "Rows", "12");
  await choose(page, "Columns", "12");
  await choose(page, "States", "6");
  await button(page, "Board").tap();
  await tile(page, 12, 12).tap();
  await button(page, "Row 12, column 12, state 1").waitFor();
  for (const [step, text] of [
    ["Board", "A tap adds 1"],
    ["Solution", /^(Shortest|No solution)/],
  ]) {
    await button(page, step).tap();
    await untilText(page, text);
    await assertBoardInView(page, 24, step);
    await assertFits(page, step);
  }
});

test("a paste asks which symbol is lit, and can be swapped before it is used", async (t) => {
  const { page } = await openSolver(t);
  await paste(page, "O O X\nX O X\nX X");
  await untilText(page, "Row 3, on line 3, has 2 cells, but the board has 3 in a row.");
  await textbox(page, "A board or a share code").pressSequentially(" X");
  await button(page, "X is lit").tap();
  await untilFocus(button(page, "Use this board"));
  await page.getByRole("img", { name: "Row 1: 3. Row 2: 1, 3. Row 3: all." }).waitFor();
  await page.getByRole("checkbox", { name: "Swap lit and dark" }).tap();
  await page.getByRole("img", { name: "Row 1: 1, 2. Row 2: 2. Row 3: dark." }).waitFor();
  await button(page, "Use this board").tap();
  await untilText(page, "The only solution");
  assert.equal((await tileNames(page)).filter((name) => name.includes(", on")).length, 3);
});

test("a miscopied light is found, and the mended board can be browsed and played", async (t) => {
  const { page } = await openSolver(t);
  await paste(page, HARD[0].replace("0", "1"));
  await button(page, "Use this board").tap();
  await button(page, "Row 1, column 1, on, suspect, framed").tap();
  await untilText(page, "Row 1, column 1 is now off. Shortest: 9 presses. Solution 1 of 4.");
  await button(page, "Next").tap();
  await untilText(page, "Solution 2 of 4");
  await button(page, "Quiet patterns").tap();
  await untilText(page, "Quiet pattern 1 of 2");
  await button(page, "Play this board").tap();
  await untilPractising(page, HARD[0], 9);
});

test("links, holes and a goal picture travel in a share code", async (t) => {
  const { page } = await openSolver(t);
  await button(page, "Four dials").tap();
  await page.getByText("Size and pattern").tap();
  await choose(page, "Goal", "A picture");
  await choose(page, "Pattern", "Links");
  await button(page, "Solution").tap();
  await untilFocus(textbox(page, "Links"));
  await page.keyboard.type("1: 1, 2\n2: 2, 3\n3: 3");
  await button(page, "Board").tap();
  await button(page, "Holes").tap();
  await tile(page, 1, 4).tap();
  await button(page, "Goal").tap();
  await tile(page, 1, 1).tap();
  await button(page, "Share").tap();
  const [code] = (await page.getByText(/Copied/).textContent()).match(/LO1[-\w]+/);

  const { page: other } = await openSolver(t);
  await other.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
  await untilText(other, "The code brings its own rules.");
  await button(other, "Use this board").tap();
  await button(other, "Solve").tap();
  await untilText(other, "Shortest: 5 presses");
  assert.deepEqual(await tileNames(other), [
    "Row 1, column 1, state 0, goal state 1, press",
    "Row 1, column 2, state 0, goal state 0, press three times",
    "Row 1, column 3, state 0, goal state 0, press",
    "Row 1, column 4, hole",
  ]);
});

test("a paste and a resize say what they drop, and the solution names its rules", async (t) => {
  const { page } = await openSolver(t);
  const dropped = "so they are dropped. The goal picture is dropped.";
  await button(page, "Merlin").tap();
  await page.getByText("Size and pattern").tap();
  await choose(page, "Rows", "4");
  await page.locator(".fault", { hasText: dropped }).waitFor();
  await button(page, "Merlin").tap();
  await paste(page, "1111/1000/1100/0111");
  await page.locator(".preview", { hasText: dropped }).waitFor();
  await untilText(page, "Rules: Turn every light off.");
  await button(page, "Use this board").tap();
  await untilFocus(page.locator(".tile"));
  await untilText(page, "Rules: Turn every light off. A press flips its tile and the tiles above");
});

test("on small tiles of several states, the large digit is how often to press", async (t) => {
  const { page } = await openSolver(t);
  await button(page, "Three states").tap();
  const top = ["220000000022", "200000000002"];
  const dark = Array(8).fill("0".repeat(12));
  await paste(page, [...top, ...dark, "100000000000", "110000000000"].join("\n"));
  await button(page, "Use this board").tap();
  await untilText(page, "Press each marked tile as often as its mark’s number says");
  const marks = await page.locator(".tile[data-marks]").evaluateAll((tiles) =>
    tiles.map((one) => {
      const { content, fontSize } = getComputedStyle(one, "::after");
      return [content, Number.parseFloat(fontSize) >= 16];
    }),
  );
  assert.deepEqual(marks, [
    ['"1"', true],
    ['"1"', true],
    ['"2"', true],
  ]);
});

test("on a phone held sideways, the way on needs no scrolling", async (t) => {
  const { page } = await openSolver(t);
  await page.setViewportSize({ width: 844, height: 390 });
  await assertAboveFold(button(page, "Enter the lights"));
  await paste(page, HARD[0]);
  await untilText(page, "Read 5 by 5");
  await assertAboveFold(button(page, "Use this board"));
});

test("the buttons under the board stand apart, and its four tools share a line", async (t) => {
  const { page } = await openSolver(t);
  await button(page, "Board").tap();
  await untilText(page, "Tap in the lights");
  const [above, fill, clear, undo] = await Promise.all(
    ["Paste", "Fill", "Clear", "Undo"].map((name) => button(page, name).boundingBox()),
  );
  assert.equal(undo.y, fill.y);
  assert.ok(fill.y - above.y - above.height >= 4 && clear.x - fill.x - fill.width >= 4);
});

test("the goal is in plain sight, with its picture if it has one", async (t) => {
  const { page } = await openSolver(t);
  const goal = page.getByRole("combobox", { name: "Goal" });
  await button(page, "Four dials").tap();
  await untilText(page, "Make every tile the same.");
  await assertAboveFold(goal);
  await choose(page, "Goal", "All at 3");
  await untilText(page, "Bring every tile to 3.");
  assert.equal(await button(page, "Size and pattern").getAttribute("aria-expanded"), "false");

  await button(page, "Merlin").tap();
  const picture = page.getByRole("img", {
    name: "Goal picture. Row 1: all. Row 2: 1, 3. Row 3: all.",
  });
  await assertAboveFold(picture);
  for (const [step, text] of [
    ["Board", "Tap in the lights"],
    ["Solution", "Shortest: 8 presses"],
    ["Checklist", "8 presses left"],
  ]) {
    await button(page, step).tap();
    await untilText(page, text);
    await picture.waitFor();
  }
});

test("a solution is only for looking, and Undo there takes back one tick", async (t) => {
  const { page } = await openSolver(t);
  await paste(page, "111/101/110");
  await button(page, "Use this board").tap();
  await tile(page, 1, 1).tap();
  await untilText(page, "This step is only for looking.");
  await button(page, "Follow the checklist").tap();
  await untilText(page, "3 presses left");
  await tile(page, 1, 1).tap();
  await tile(page, 3, 2).tap();
  await button(page, "Solution").tap();
  await untilText(page, "Shortest: 1 press");
  await page.keyboard.press("Control+z");
  await untilText(page, "Unticked row 3, column 2. Shortest: 2 presses.");
});

test("a preset, another board and a cancelled paste each start clean", async (t) => {
  const { page } = await openSolver(t);
  const untilDark = async () => {
    await untilText(page, "Tap in the lights");
    assert.deepEqual(
      (await tileNames(page)).filter((name) => !name.endsWith(", off")),
      [],
    );
  };
  await paste(page, "1 1\n1 ?");
  await button(page, "? is a hole").tap();
  await untilFocus(button(page, "Use this board"));
  await button(page, "Use this board").tap();
  await button(page, "Follow the checklist").tap();
  await button(page, "Tick it off").tap();
  await untilFocus(button(page, "Enter another board"));
  await page.locator(".arriving").waitFor({ state: "detached" });
  await button(page, "Enter another board").tap();
  await untilDark();

  await tile(page, 1, 1).tap();
  await button(page, "Rules").tap();
  await button(page, "Mini").tap();
  await untilText(page, "The earlier board is cleared. Undo brings it back.");
  await button(page, "Board").tap();
  await untilDark();

  await paste(page, "O X\nX X");
  await button(page, "O is lit").tap();
  await page.getByRole("checkbox", { name: "Swap lit and dark" }).tap();
  await button(page, "Cancel").tap();
  await paste(page, "1 0\n0 0");
  await page.getByRole("img", { name: "Row 1: 1. Row 2: dark." }).waitFor();
});

test("the note that a preset cleared the board does not cover the way on", async (t) => {
  const { page } = await openSolver(t);
  await button(page, "Board").tap();
  await tile(page, 1, 1).tap();
  await button(page, "Rules").tap();
  await button(page, "Mini").tap();
  await untilSaid(page, "The earlier board is cleared.");
  // A locator's tap would first scroll the button clear.
  const { x, y, width, height } = await button(page, "Enter the lights").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await untilText(page, "Tap in the lights");
});

test("links for five levers offer a board of five", async (t) => {
  const { page } = await openSolver(t);
  await button(page, "Size and pattern").tap();
  await choose(page, "Pattern", "Links");
  await textbox(page, "Links").fill("1: 1, 2\n2: 1, 2, 3\n3: 2, 3, 4\n4: 3, 4, 5\n5: 4, 5, 4");
  await untilText(page, "The link of cell 5 names cell 4 again, but it counts only once.");
  await untilText(page, "The links stop at cell 5, but the board has 25 places.");
  await button(page, "Make it 1 by 5").tap();
  await untilFocus(button(page, "Enter the lights"));
  await button(page, "Enter the lights").tap();
  await untilText(page, "Tap in the lights");
  assert.equal((await tileNames(page)).length, 5);
});
