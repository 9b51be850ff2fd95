/** The score that a round has earned, however long this machine took to play it. */

import assert from "node:assert/strict";
import { playView } from "./saved.js";

/**
 * Works out the score of the round that has just ended, by the formula of `docs/playing.md`. Only
 * the boards' times come from the game, and they are held against the test's own clock.
 *
 * @param {(number | null)[]} pars of each board that was cleared at par; null for one given up
 * @param {number} began `performance.now()` from before the round was on show
 */
export async function scoreEarned(app, pars, began) {
  const { boards } = await app.until(async () => (await playView(app)).result, "a result");
  const played = boards.reduce((sum, { ms }) => sum + ms, 0);
  assert.ok(played > 0 && played <= performance.now() - began, `${played} ms were counted`);
  const pace = (par, { ms }) => Math.min(1, (15_000 + 8000 * par) / ms);
  const points = pars.map((par, at) => (par === null ? 0 : 72 + 23 + 5 * pace(par, boards[at])));
  return Math.round(points.reduce((a, b) => a + b) / pars.length);
}
