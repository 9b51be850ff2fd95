/** Noticing that the date has changed under a screen that shows it. */

/** A timer set for midnight would miss sleep, a journey and a change of the system's clock. */
const LOOK_EVERY_MS = 5000;

/**
 * Start it in the screen's `show`, and stop it in `hide`.
 *
 * @param {import("../app/app.js").App} app
 * @param {() => Rust.DailyView} shown the view that is on show
 * @param {(view: Rust.DailyView) => void} onChange gets the same page, as it is on the new date
 */
export function createDateWatch({ door, presence }, shown, onChange) {
  let timer = 0;

  const isWatching = () => timer !== 0 && presence.isInView();

  async function look() {
    if (!isWatching()) return;
    // The player asked for nothing, so a failure is left to the next look.
    const reply = await door.act("daily", { type: "show", page: shown().page }).catch(() => {});
    if (!reply || !isWatching()) return;
    const { page, today } = shown();
    if (reply.view.page === page && reply.view.today.date !== today.date) onChange(reply.view);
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
