/** Playing in the real window. Each function takes an app from `launchApp`. */

import { boardOf, keysToPress, shortestSolution } from "./tiles.js";

export const FIRST_TILE = /^Row 1, column 1, (on|off)$/;

/** Waits until a board is over and what follows it takes input. */
export const untilSettled = (app) =>
  app.until(
    () => app.evaluate(() => !!document.querySelector(".result:not([hidden], .arriving)")),
    "the board to be over",
  );

/** Clears the focused board by keyboard in the fewest presses, and returns how many that took. */
export async function clearBoard(app) {
  const solution = shortestSolution(boardOf(await app.names(".tile")));
  await app.keys(...keysToPress(solution));
  await untilSettled(app);
  return solution.length;
}
