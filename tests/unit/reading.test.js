import assert from "node:assert/strict";
import { test } from "node:test";
import { nearestLit, parsePlace } from "../../ui/board/moving.js";
import { pressMarks, readBoard, readColumn, readRow, tileName } from "../../ui/board/reading.js";
import { boardFromSpeech } from "../support/hearing.js";
import { speak } from "../support/languages.js";

speak("en");

function lights(text, states = 2) {
  const rows = text.split("/");
  const cells = [...rows.join("")].map((digit) => (digit === "." ? null : Number(digit)));
  return { rows: rows.length, columns: rows[0].length, states, cells };
}

test("a board is read in the documented form", () => {
  assert.equal(
    readBoard(lights("01001/00000/01111/11111")),
    "Row 1: 2, 5. Row 2: dark. Row 3: all but 1. Row 4: all.",
  );
});

test("the spoken form of any board gives that board back", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  for (let trial = 0; trial < 5000; trial++) {
    const [rows, columns] = trial % 2 ? [5, 5] : [1 + below(12), 1 + below(12)];
    const density = below(11);
    const cells = Array.from({ length: rows * columns }, () => Number(below(10) < density));
    const spoken = readBoard({ rows, columns, states: 2, cells });
    assert.deepEqual(boardFromSpeech(spoken, columns).flat().map(Number), cells, spoken);
  }
});

test("no 5×5 board takes more than 30 words, since no row takes more than 6", () => {
  for (let bits = 0; bits < 32; bits++) {
    const spoken = readBoard(lights(Array(5).fill(bits.toString(2).padStart(5, "0")).join("/")));
    assert.ok(spoken.split(" ").length <= 30, spoken);
  }
});

test("states, holes and marks are all spoken", () => {
  const board = lights("02./110", 3);
  const marks = [pressMarks([0, 2, 0, 1, 0, 1])];
  assert.equal(tileName(board, marks, 1), "Row 1, column 2, state 2, press twice");
  assert.equal(tileName(board, marks, 2), "Row 1, column 3, hole");
  assert.equal(readRow(board, marks, 3), "Row 2: states 1, 1, 0. Press: 1, 3.");
  assert.equal(readColumn(lights("1/./0"), [], 0), "Column 1: 1; hole at 2.");
  assert.match(readBoard(board, marks), / Press: row 1: 2 twice; row 2: 1, 3\.$/);
});

test("Go to reads a place as people type it", () => {
  for (const text of [
    "2 3",
    "r2c3",
    "2,3",
    " R2 C3 ",
    "2, 3",
    "row 2, column 3",
    "23",
    "２ ３",
    "٢ ٣",
    "٢،٣",
    "2x3",
    "row 2 col 3",
  ]) {
    assert.deepEqual(parsePlace(text), { row: 1, column: 2 }, text);
  }
  assert.deepEqual(parsePlace("12 10"), { row: 11, column: 9 });
  for (const text of ["", "2", "123", "c3r2", "2 3 4", "two three"]) {
    assert.equal(parsePlace(text), undefined, text);
  }
});

test("the next and previous lit tile go round the ends", () => {
  const board = lights("010/000/100");
  const found = [nearestLit(board, 1, 1), nearestLit(board, 6, 1), nearestLit(board, 0, -1)];
  assert.deepEqual(found, [6, 1, 6]);
  assert.equal(nearestLit(lights("00/00"), 0, 1), undefined);
});
