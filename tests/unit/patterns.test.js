/** Reading a size, and shading a picture. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { shadesOf } from "../../ui/screens/patterns/shading.js";
import { parseSize } from "../../ui/screens/patterns/sizes.js";
import { WHOLE } from "../../ui/screens/patterns/view.js";

function pictureOf(size, isPressed) {
  const words = 2 * Math.ceil(size / 64);
  const cells = new Uint32Array(size * words);
  let presses = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (!isPressed(row, column)) continue;
      cells[row * words + (column >> 5)] |= 1 << column;
      presses += 1;
    }
  }
  return { size, presses, cells };
}

const scattered = (row, column) => (row * row + 3 * column * column + row * column) % 7 < 3;

test("a size is read as people type it", () => {
  for (const text of [
    "4000",
    " 4,000 ",
    "4 000",
    "4.000",
    "４０００",
    "4000x4000",
    "4,000 by 4000",
  ]) {
    assert.equal(parseSize(text), 4000, text);
  }
  for (const text of ["", "4,", "1.5", "-3", "1e3", "5x7", "5x5x5", "five"]) {
    assert.equal(parseSize(text), undefined, text);
  }
});

test("an enlarged picture has each cell where it belongs, and no shade between", () => {
  const shades = shadesOf(pictureOf(100, scattered), { left: 0.6, top: 0.2, span: 0.1 }, 37);
  for (const [at, shade] of shades.entries()) {
    const [y, x] = [Math.floor(at / 37), at % 37].map((pixel) => Math.floor((pixel + 0.5) / 3.7));
    assert.equal(shade, scattered(20 + y, 60 + x) ? 255 : 0);
  }
});

test("a pixel that covers parts of several cells has the share of it that is pressed", () => {
  const shades = shadesOf(pictureOf(192, scattered), WHOLE, 128);
  for (const [at, shade] of shades.entries()) {
    // A pixel is 3 by 3 half cells.
    const [top, left] = [3 * Math.floor(at / 128), 3 * (at % 128)];
    const halves = [0, 1, 2].flatMap((y) =>
      [0, 1, 2].filter((x) => scattered((top + y) >> 1, (left + x) >> 1)),
    );
    assert.equal(shade, Math.round((255 * halves.length) / 9));
  }
});

test("a shrunken chequerboard is even, where skipping cells would give bands", () => {
  const chequered = pictureOf(1000, (row, column) => (row + column) % 2 === 0);
  const shades = shadesOf(chequered, WHOLE, 97);
  assert.deepEqual(
    shades.filter((shade) => Math.abs(shade - 127.5) > 8),
    new Uint8ClampedArray(),
  );
});
