/** Saying what came of work that goes through the system's file dialog. */

/**
 * @template Failure
 * @param {import("../app/app.js").App} app
 * @param {() => Promise<string>} work gives its message, which is empty if the player cancelled
 * @param {(failure: Failure) => string} explain words one of Rust's typed errors
 */
export async function useFileDialog({ announcer }, work, explain) {
  try {
    const message = await work();
    if (message) announcer.say(message);
  } catch (error) {
    if (!(error instanceof Object && "code" in error)) throw error;
    announcer.say(explain(/** @type {Failure} */ (error)));
  }
}
