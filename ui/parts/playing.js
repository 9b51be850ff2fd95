/** Putting a board on the play screen from another screen. */

import { announce } from "../app/announcer.js";
import { ask } from "../app/dialog.js";
import { act } from "../app/door.js";
import { goHome } from "../app/router.js";
import { playWords as words } from "../words/play.js";

/**
 * Goes to the play screen, unless Rust refuses or the player thinks better of it.
 *
 * @param {Rust.PlayAction} action
 * @returns {Promise<void>}
 */
export async function startPlaying(action) {
  const [event] = (await act("play", action)).events;
  if (event?.type === "refused") return announce(words.refusal(event.reason));
  if (event?.type !== "confirm" || !("confirmed" in action)) return goHome();
  if (await ask(words.questions[event.question]))
    await startPlaying({ ...action, confirmed: true });
}
