/**
 * What a desktop's screen shows, read straight from its display's memory. Unlike WebDriver, this
 * sees the window before its page has loaded, and takes next to no time from the app.
 *
 *     const desktop = await startDesktop(t, { watched: true });
 *     desktop.start(appBinary());
 *     await watchScreen(desktop, (rows) => shows(rows, LAMP_CORE));
 */

import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "./until.js";

/** The colour at the centre of a lit tile, which nothing else has. */
export const LAMP_CORE = 0xfffdf2;

/** Less than the height of a lamp's core on a Hard board, so that none falls between two rows. */
const ROWS_APART = 25;
const LOOK_EVERY_MS = 4;

/** @type {(rows: Uint32Array[], colour: number) => boolean} */
export const shows = (rows, colour) =>
  rows.some((row) => row.includes(colour) || row.includes(0xff000000 + colour));

/**
 * Looks at the screen again and again, until `isDone`.
 *
 * @param {Awaited<ReturnType<typeof import("./desktop.js").startDesktop>>} desktop
 * @param {(rows: Uint32Array[]) => boolean} isDone gets evenly spaced rows of 0x??RRGGBB pixels
 */
export async function watchScreen(desktop, isDone) {
  const file = openSync(join(desktop.home, "Xvfb_screen0"));
  try {
    // An X window dump: a header of big-endian words, 12 bytes for each colour, then the pixels.
    const header = Buffer.alloc(80);
    readSync(file, header);
    const [size, width, height, stride, colours] = [0, 4, 5, 12, 19].map((word) =>
      header.readUInt32BE(4 * word),
    );
    const rows = Array.from({ length: height / ROWS_APART }, () => new Uint32Array(width));
    const deadline = performance.now() + PATIENCE_MS;
    while (performance.now() < deadline) {
      for (const [index, row] of rows.entries()) {
        readSync(file, row, { position: size + 12 * colours + index * ROWS_APART * stride });
      }
      if (isDone(rows)) return;
      await sleep(LOOK_EVERY_MS);
    }
    throw new Error(`Gave up watching the screen for ${isDone}\n${desktop.output}`);
  } finally {
    closeSync(file);
  }
}
