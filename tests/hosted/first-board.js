/**
 * The very first launch opens a Warm-up board, with focus on its first tile. No number of presses
 * there can clear it, since its par is 2.
 */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/until.js";

/** How that tile's name begins, and its number in the saved game. */
export const TILE = { name: "Row 1, column 1,", cell: 0 };

/** So that a key which did arrive is seldom sent again before it has been saved. */
const RESEND_MS = 1000;

/** @typedef {() => string} ReadSave gives the text of `save.json` */

/** @param {ReadSave} readSave */
const lastMove = (readSave) => JSON.parse(readSave()).rounds[0].boards[0].log.at(-1);

/**
 * @param {ReadSave} readSave
 * @param {number | "undo"} move
 * @param {string} what
 */
export const untilSaved = (readSave, move, what) =>
  until(() => lastMove(readSave) === move, `${what} to be saved`, readSave);

/**
 * Refuses a folder that holds somebody's game.
 *
 * @param {string} folder
 * @returns {ReadSave}
 */
export function freshSave(folder) {
  const path = join(folder, "save.json");
  assert.ok(!existsSync(path), `This test needs a first launch, but ${path} exists`);
  return () => readFileSync(path, "utf8");
}

/**
 * Presses the tile, undoes that, and presses it again. If the Alt chord opened the window's menu,
 * as Windows might have it do, the menu would take the last key.
 *
 * @param {ReadSave} readSave
 * @param {{ space: () => unknown, altU: () => unknown }} keyboard
 */
export async function playByKeyboard(readSave, { space, altU }) {
  // Nothing outside the page says when it is ready, and an earlier key is lost.
  const isPressed = async () => {
    await space();
    await sleep(RESEND_MS);
    return lastMove(readSave) === TILE.cell;
  };
  await until(isPressed, "Space to press the tile", readSave);
  await altU();
  await untilSaved(readSave, "undo", "the undo by Alt+U");
  await space();
  await untilSaved(
    readSave,
    TILE.cell,
    "the press after an Alt chord, unless a menu took its key,",
  );
}
