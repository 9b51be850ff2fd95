/** Hexagons, the ring, switches and the cube, on the smallest phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { stepOnScreen, tilesInView, WAYS } from "../../ui/board/facing.js";
import { findPlace, nearestLit } from "../../ui/board/moving.js";
import * as reading from "../../ui/board/reading.js";
import { ruleWords } from "../../ui/words/rules.js";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { speak } from "../support/languages.js";
import {
  assertBoardInView,
  assertFits,
  button,
  tile,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";
import { SHAPES, savedShape } from "../support/shapes.js";

speak("en");

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

const named = (page, start) => button(page, new RegExp(`^${start}`));

async function openShape(t, name) {
  const opened = await openPage(t, { ...PHONE, files: savedShape(name) });
  await opened.page.locator(".board[data-shape]").waitFor();
  return opened;
}

/** Each board as Rust gives it to the page. */
async function viewsOf(t) {
  const { invoke } = await openPage(t);
  const views = {};
  for (const [name, lights] of Object.entries(SHAPES)) {
    const request = { area: "play", action: { type: "practise", lights, confirmed: true } };
    views[name] = (await invoke("act", { request })).view.board;
  }
  return views;
}

test("every shape is named, read and found in its own terms", async (t) => {
  const { hexagons, ring, cube, lines, buttons, weights, litOnly } = await viewsOf(t);
  const { tileName, readBoard, readColumn, readMarks, readNeighbours, readRow } = reading;
  const steps = reading.stepMarks(litOnly, [1, 0, 1]);
  const switched = reading.marksOn(lines, "press", "press", [26, 32]);
  for (const [said, expected] of [
    [
      readNeighbours(hexagons, [], 4),
      "Around row 2, column 2: above left off; above right on; left off; right on; below left on; below right on.",
    ],
    [tileName(ring, [], 2), "Tile 3, off"],
    [readBoard(ring), "Ring: 1, 2, 7."],
    [tileName(cube, [], 46), "Back face, row 1, column 2, on"],
    [readRow(cube, [], 40), "Front face, row 1: 1, 2."],
    [readColumn(cube, [], 63), "Front face, column 1: 1, 2."],
    [
      readBoard(cube).split("Back")[0],
      "Top face, row 1: 2. Row 2: dark. Row 3: 1. Left face, row 1: 3. Row 2: dark. Row 3: dark. Front face, row 1: 1, 2. Row 2: 1. Row 3: dark. Right face: dark. ",
    ],
    [tileName(lines, [switched], 32), "Column 3 switch, press"],
    [readRow(lines, [], 26), "Row 2: all but 3."],
    [readMarks(lines, switched), "Press: row switches: 2; column switches: 3."],
    [tileName(buttons, [], 11), "Switch 7, flips columns 1, 3, 5"],
    [readNeighbours(buttons, [], 4), "Row 1, column 5 is changed by switch 6 and switch 7."],
    [tileName(weights, [], 12), "Switch 4, adds 1 to row 3: 3, and adds 2 to row 2: 2"],
    [
      readNeighbours(weights, [], 12),
      "Switch 4: row 2, column 2, state 0, advances by 2; row 3, column 3, state 2.",
    ],
    [tileName(litOnly, [], 3), "Row 1, column 4, off, locked"],
    [tileName(litOnly, [steps], 1), "Row 1, column 2, on, press as steps 1 and 3"],
    [
      readMarks(litOnly, steps),
      "Press in order: row 1, column 2; row 1, column 1; row 1, column 2.",
    ],
    [
      ruleWords.press(weights),
      "Each switch adds 1 or more to the lights that it shows. After 2 comes 0.",
    ],
  ]) {
    assert.equal(said, expected);
  }

  const askFace = "Type a face, a row and a column, such as top 2 3.";
  for (const [board, text, expected] of [
    [cube, "Back 1 2", 46],
    [cube, "t11", 3],
    [cube, "right face, row 1, column 1", 42],
    [cube, "bottom", 88],
    [cube, "r2c3", 53],
    [cube, "b 1 1", askFace],
    [cube, "7", askFace],
    [cube, "top 4 1", "Each face has 3 rows and 3 columns."],
    [ring, "tile 8", 7],
    [ring, "9", "Type a tile’s number, from 1 to 8."],
    [lines, "c3", 32],
    [lines, "r2 c3", 7],
    [buttons, "Switch 7", 11],
    [buttons, "s8", "This board has no such switch."],
  ]) {
    assert.equal(findPlace(board, 39, text), expected, text);
  }
  assert.deepEqual([nearestLit(buttons, 8, 1), nearestLit(buttons, 8, -1)], [1, 4]);
});

test("however the cube lies, an arrow leads to the tile drawn that way, and back", async (t) => {
  const { cube } = await viewsOf(t);
  for (const face of reading.facesOf(cube)) {
    for (const spin of [0, 1, 2, 3]) {
      const seen = tilesInView(cube, { face, spin });
      assert.equal(new Set([...seen.values()].map(({ x, y }) => `${x} ${y}`)).size, 21);
      for (const cell of reading.faceCells(cube, face)) {
        const here = seen.get(cell);
        for (const [heading, [across, down]] of WAYS.entries()) {
          const next = stepOnScreen(cube, spin, cell, heading);
          const there = seen.get(next);
          assert.ok(there.x === here.x + across && there.y === here.y + down);
          assert.ok(cube.reach[cell].includes(next));
          assert.equal(stepOnScreen(cube, there.spin, next, (heading + 2) % 4), cell);
        }
      }
    }
  }
});

test("a plain board loads nothing that only other shapes need", async (t) => {
  const asked = [];
  const prepare = (page) => page.on("request", (request) => asked.push(request.url()));
  const { page } = await openPage(t, { files: savedRound("hard", HARD), prepare });
  await tile(page, 1, 1).click();
  await untilText(page, "Presses 1");
  assert.ok(asked.some((url) => url.endsWith("board.js")));
  assert.deepEqual(
    asked.filter((url) => /shapes|placing|cube/.test(url)),
    [],
  );
});

test("flat shapes fit with tiles of 44 px, pass axe, and answer keys and taps", async (t) => {
  const { page, invoke, violations } = await openShape(t, "moreHexagons");
  async function open(name) {
    const action = { type: "practise", lights: SHAPES[name], confirmed: true };
    await invoke("act", { request: { area: "play", action } });
    await page.reload();
    await page.locator(".board[data-shape]").waitFor();
    await assertBoardInView(page, 44, name);
  }
  async function walk(...steps) {
    for (const [key, name] of steps) {
      await page.keyboard.press(key);
      await untilFocus(named(page, name));
    }
  }

  await assertBoardInView(page, 44, "hexagons");
  assert.deepEqual(await violations(), []);
  // The square boxes overlap here, and the hexagon's tip decides.
  const { x, y, width, height } = await tile(page, 1, 2).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height * 0.98);
  await untilFocus(named(page, "Row 1, column 2, off"));

  await open("ring");
  await walk(["ArrowLeft", "Tile 8"], ["ArrowDown", "Tile 1"], ["End", "Tile 8"]);

  await open("lines");
  await untilFocus(named(page, "Row 1 switch"));
  await walk(["Home", "Row 1, column 1"], ["End", "Row 1 switch"], ["ArrowDown", "Row 2 switch"]);
  for (const name of ["Row 2", "Row 4", "Column 3"]) await named(page, `${name} switch`).tap();
  await page.locator(".result").waitFor();

  await open("weights");
  assert.deepEqual(await violations(), []);
  assert.equal(await named(page, "Switch 1").locator(".on").count(), 3);
  await walk(["End", "Switch 4"]);
  assert.equal(await tile(page, 2, 2).locator(".weight").getAttribute("data-by"), "2");
  await walk(["ArrowUp", "Row 3, column 3"]);
  assert.equal(await tile(page, 3, 3).getAttribute("aria-roledescription"), "light");
});

test("the cube turns by arrow, swipe and net without a press, and by a press on an edge", async (t) => {
  const { page, violations } = await openShape(t, "cube");
  const net = button(page, "Turn the cube");
  assert.equal(await page.locator(".tile:visible").count(), 21);
  await assertBoardInView(page, 44, "the cube");
  await assertFits(page, "the cube");
  assert.deepEqual(await violations(), []);

  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowUp");
  await untilFocus(named(page, "Back face, row 1, column 3"));
  await untilSaid(page, "Row 1 is at the bottom.");
  await page.keyboard.press("Home");
  await untilSaid(page, "Left edge.");

  const { x, y, width, height } = await page.locator(".net .board-picture").boundingBox();
  await page.touchscreen.tap(x + width * 0.12, y + height / 2);
  await untilFocus(named(page, "Left face, row 2, column 2"));

  const device = await page.context().newCDPSession(page);
  const from = await named(page, "Left face, row 2, column 2").boundingBox();
  for (const [type, touchPoints] of [
    ["touchStart", [{ x: from.x + 20, y: from.y + 20 }]],
    ["touchMove", [{ x: from.x + 20, y: from.y - 50 }]],
    ["touchEnd", []],
  ]) {
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await untilFocus(named(page, "Bottom face, row 2, column 2"));

  // As a screen reader does it, with no finger.
  await net.dispatchEvent("click");
  await untilSaid(page, "Top face, row 1: 2. Row 2: dark. Row 3: 1.");
  await untilText(page, "Presses 0");

  await named(page, "Front face, row 1, column 1").tap();
  await untilText(page, "Presses 1");
  await named(page, "Front face, row 3, column 3").waitFor();

  await page.keyboard.press("Alt+o");
  await button(page, "Use help").tap();
  await net.locator('[data-marks="press"]').waitFor();
  await page.keyboard.press("Alt+h");
  await untilFocus(named(page, "Back face, row 1, column 2, on.*hint"));
  await button(page, "Read aloud").tap();
  await button(page, "Read the board").waitFor();
  await assertBoardInView(page, 44, "with the read-aloud buttons");
});
