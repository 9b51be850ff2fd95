/** Waiting for what the page has put off: a message held back, or a guard against slips. */

/** Above any such delay, and below the second between two changes of the clock, which never end. */
const BRIEF_MS = 750;

/**
 * Counts the page's brief timers from now on, and leaves them to run as they would.
 *
 * @returns {Promise<() => Promise<unknown>>} waits until none is pending
 */
export async function watchTimers(app) {
  await app.evaluate((briefMs) => {
    const [set, clear] = [setTimeout, clearTimeout];
    const pending = new Set();
    window.briefTimers = pending;
    window.setTimeout = (run, ms = 0, ...args) => {
      const id = set(() => {
        pending.delete(id);
        run(...args);
      }, ms);
      if (ms < briefMs) pending.add(id);
      return id;
    };
    window.clearTimeout = (id) => {
      pending.delete(id);
      clear(id);
    };
  }, BRIEF_MS);
  return () => app.until(() => app.evaluate("briefTimers.size === 0"), "the page's timers to run");
}
