/** The Patterns screen in the real window: known figures, and pictures that clear their boards. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { launchApp } from "../support/app.js";
import { answerPicker } from "../support/picker.js";
import { viaHome } from "../support/ways.js";

/** The cells of a square one-bit PNG, read at the middle of each. */
function cellsOfPng(png, size) {
  const side = png.readUInt32BE(16);
  assert.deepEqual([png.readUInt32BE(20), side % size, png[24], png[25]], [side, 0, 1, 0]);
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    if (png.toString("latin1", at + 4, at + 8) === "IDAT") chunks.push(data);
  }
  const lines = inflateSync(Buffer.concat(chunks));
  const stride = 1 + Math.ceil(side / 8);
  for (let start = 0; start < lines.length; start += stride) {
    if (lines[start] === 0) continue;
    assert.equal(lines[start], 2, "a line is plain, or a difference from the one above");
    for (let at = start + 1; at < start + stride; at++) lines[at] += lines[at - stride];
  }
  const pixel = (cell) => Math.floor(((cell + 0.5) * side) / size);
  return Array.from({ length: size }, (_, row) =>
    new Uint8Array(size).map((_, column) => {
      const x = pixel(column);
      return (lines[pixel(row) * stride + 1 + (x >> 3)] >> (7 - (x % 8))) & 1;
    }),
  );
}

/** Runs in the page: the cells on the canvas, read at the middle of each. */
function cellsOnScreen(size) {
  const canvas = document.querySelector("canvas");
  const pixel = (cell) => Math.floor(((cell + 0.5) * canvas.width) / size);
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.width);
  const isLit = (row, column) => data[4 * (pixel(row) * canvas.width + pixel(column))] > 127;
  const places = [...Array(size).keys()];
  return places.map((row) => places.map((column) => Number(isLit(row, column))));
}

/** Fails unless the presses change every cell, and returns how many there are. */
function replay(cells) {
  let presses = 0;
  for (const [at, row] of cells.entries()) {
    const [above = [], below = []] = [cells[at - 1], cells[at + 1]];
    const changes = (own, x) => own ^ row[x - 1] ^ row[x + 1] ^ above[x] ^ below[x];
    assert.ok(row.every(changes), `Row ${at + 1} is left with a light`);
    presses += row.reduce((a, b) => a + b);
  }
  return presses;
}

test("Patterns", async (t) => {
  const app = await launchApp(t);
  await viaHome(app, "Solve", "Patterns");
  await app.untilFocus("Picture of the presses");

  async function show(size, figures) {
    await app.click("Show it all");
    await app.click("Size");
    await app.type(`${size}\n`);
    await app.untilText(figures);
  }

  async function save(size) {
    const path = join(app.desktop.home, `${size}.png`);
    await answerPicker(app, () => app.click("Save as PNG"), path);
    await app.untilText(`Saved the ${size.toLocaleString("en")} by`);
    return cellsOfPng(readFileSync(path), size);
  }

  await t.test("gives the known figures", async () => {
    await show(5, "Presses 15 Share of the board 60% Solutions 4 Shortest Proven");
    await show(400, "Presses 80,744 Share of the board 50.5% Solutions 1 Shortest Proven");
    await show(64, "2 to the power 28 Shortest Not proven");
    await app.until(() => app.names(".chart").then(([name]) => /^Chart of the share/.test(name)));
    assert.deepEqual(await app.violations(), []);
  });

  await t.test("saves the shortest solution, just as it is on show", async () => {
    await show(30, "Presses 376 Share of the board 41.8% Solutions 1,048,576 Shortest Proven");
    const onScreen = await app.evaluate(cellsOnScreen, 30);
    const saved = await save(30);
    assert.equal(replay(saved), 376);
    assert.deepEqual(
      saved.map((row) => [...row]),
      onScreen,
    );
  });

  await t.test("draws and saves the largest size", async () => {
    await show("4,000", "Presses 8,005,320 Share of the board 50% Solutions 1");
    assert.equal(replay(await save(4000)), 8_005_320);
    await app.keys("Alt+.");
    await app.untilText("4,000 by 4,000 is the largest board here.");
  });
});
