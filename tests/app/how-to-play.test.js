/** The method on the How to play page, taken from the screen and then followed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { FIRST_TILE, untilSettled } from "../support/playing.js";
import { boardOf, keysToPress, shortestSolution } from "../support/tiles.js";
import { untilHome, untilScreen, viaHome } from "../support/ways.js";

const STEPS = /Press below each light in row 1\..* press its columns in row (\d)\. Chase .* again/;
const ONE_CHASE = /On (\d) by \1, the first chase is enough/;
const BY_RULE =
  /On (\d) by \1, chase, then for each light left press the tile in row (\d) of its column( and those beside that tile)?, and chase again/;

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const litColumns = (row) => row.flatMap((lit, at) => (lit ? [at + 1] : []));
const isDark = (board) => !board.flat().includes(true);

/** By a board's side, what the page says to press for the columns that a chase leaves lit. */
async function readFixes(app) {
  const [, tableRow] = await app.untilText(STEPS);
  const [, tableSide] = await app.untilText(/The chase table for (\d) by \1/);
  const [, easySide] = await app.untilText(ONE_CHASE);
  const [, ruleSide, ruleRow, beside] = await app.untilText(BY_RULE);
  const lines = await app.evaluate(() => {
    const { rows } = [...document.querySelectorAll("tbody")].at(-1);
    return [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent));
  });
  const table = new Map(lines.map(([lit, press]) => [`${numbersIn(lit)}`, numbersIn(press)]));
  const inRow = (row, columns) => columns.map((column) => [Number(row), column]);
  const around = (column) => (beside ? [column - 1, column, column + 1] : [column]);
  const isOnBoard = (column) => column >= 1 && column <= ruleSide;
  return {
    [easySide]: () => [],
    [tableSide]: (lit) => inRow(tableRow, table.get(`${lit}`) ?? []),
    [ruleSide]: (lit) => inRow(ruleRow, lit.flatMap(around).filter(isOnBoard)),
  };
}

/** Chases, fixes and chases again. It changes `board`, and returns the presses. */
function follow(board, fix) {
  const presses = [];
  function press([row, column]) {
    if (isDark(board)) return;
    presses.push([row, column]);
    for (const [y, cells] of board.entries()) {
      for (const x of cells.keys()) {
        if (Math.abs(y + 1 - row) + Math.abs(x + 1 - column) <= 1) cells[x] = !cells[x];
      }
    }
  }
  function chase() {
    for (let row = 2; row <= board.length; row++) {
      for (const column of litColumns(board[row - 2])) press([row, column]);
    }
  }
  chase();
  for (const position of fix(litColumns(board.at(-1)))) press(position);
  chase();
  return presses;
}

test("How to play", async (t) => {
  const app = await launchApp(t);
  await viaHome(app, "Learn", "How to play");
  const fixes = await readFixes(app);
  assert.deepEqual(Object.keys(fixes), ["3", "4", "5"]);

  // A chase leaves nothing lit above the last row, so these boards stand for all.
  await t.test("clears every last row that can be cleared, and offers nothing for others", () => {
    for (const [side, fix] of Object.entries(fixes)) {
      const places = [...Array(Number(side)).keys()];
      for (let bits = 1; bits < 2 ** side; bits++) {
        const board = places.map((y) => places.map((x) => y === side - 1 && !!((bits >> x) & 1)));
        const lit = litColumns(board.at(-1));
        if (fix(lit).length === 0) {
          assert.throws(() => shortestSolution(board), /no solution/, `${side}: columns ${lit}`);
        } else {
          follow(board, fix);
          assert.ok(isDark(board), `${side}: columns ${lit}`);
        }
      }
    }
  });

  await t.test("clears a board of each size in the game", async () => {
    await app.click("Back");
    await app.click("Play");
    for (const mode of ["Warm-up", "Standard", "Hard"]) {
      await untilHome(app);
      await app.click(mode);
      await untilScreen(app, mode);
      await app.untilFocus(FIRST_TILE);
      const board = boardOf(await app.names(".tile"));
      const presses = follow(board, fixes[board.length]);
      await app.keys(...keysToPress(presses));
      await untilSettled(app);
      await app.untilDescription(new RegExp(`cleared in ${presses.length} presses`));
      await app.keys("Escape");
    }
  });
});
