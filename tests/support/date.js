/**
 * The game's own date, in its worker. The page's clock is left alone.
 *
 *     const { page } = await openPage(t, { prepare: (page) => startOn(page, "2027-03-10") });
 *     await setDate(page, "2027-03-11");
 */

import { changeWorker, gameWorker } from "./shell.js";

/** Runs in the worker. */
function stopAtNoon(date) {
  Date.now = () => new Date(`${date}T12:00`).getTime();
}

/** @type {(page: import("playwright-core").Page, date: string) => Promise<unknown>} */
export const startOn = (page, date) => changeWorker(page, stopAtNoon, date);

/** @type {typeof startOn} */
export const setDate = (page, date) => gameWorker(page).evaluate(stopAtNoon, date);
