/** Noticing that the date has changed under a screen that shows it. */

/** A timer set for midnight would miss sleep, a journey and a change of the system's clock. */
const LOOK_EVERY_MS = 5000;

/**
 * Start it in the screen's `show`, and stop it in `hide`.
 *
 * @template {{ today: Rust.Day }} View
 * @param {import("../app/app.js").App} app
 * @param {object} screen
 * @param {() => View} screen.shown the view that is on show
 * @param {() => Promise<View>} screen.ask gets the same view, as it is now
 * @param {(view: View) => void} screen.onChange
 */
export function createDateWatch({ presence }, { shown, ask, onChange }) {
  let timer = 0;

  const isWatching = () => timer !== 0 && presence.isInView();

  async function look() {
    if (!isWatching()) return;
    const before = shown();
    // The player asked for nothing, so a failure is left to the next look.
    const now = await ask().catch(() => undefined);
    if (!now || !isWatching() || shown() !== before) return;
    if (now.today.date !== before.today.date) onChange(now);
  }

  presence.onChange(look);

  return {
    start() {
      timer ||= setInterval(look, LOOK_EVERY_MS);
    },
    stop() {
      clearInterval(timer);
      timer = 0;
    },
  };
}
