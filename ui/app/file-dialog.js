/** Work that goes through the system's file dialog. */

import { announce } from "./announcer.js";

let isBusy = false;

/**
 * Runs `work`, unless a file dialog is open already, and says how it went.
 *
 * @template Failure
 * @param {() => Promise<string>} work gives its message, which is empty if the player cancelled
 * @param {(failure: Failure) => string} explain words one of Rust's typed errors
 */
export async function useFileDialog(work, explain) {
  if (isBusy) return;
  isBusy = true;
  try {
    const message = await work();
    if (message) announce(message);
  } catch (error) {
    if (!(error instanceof Object && "code" in error)) throw error;
    announce(explain(/** @type {Failure} */ (error)));
  } finally {
    isBusy = false;
  }
}
