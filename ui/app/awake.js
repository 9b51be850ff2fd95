/** Keeps the display from going dark while the player's hands are busy with another game. */

/** @returns {(wanted: boolean) => void} */
export function createKeepAwake() {
  let isWanted = false;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let latest = Promise.resolve();

  async function takeOrRelease() {
    if (!isWanted) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
  }

  function update() {
    // A refusal is left to the next call. WebKit refuses until the first key or tap, and any web
    // view may when the battery is low.
    latest = latest.then(takeOrRelease).catch(() => {});
  }

  // A page that is hidden loses its lock.
  document.addEventListener("visibilitychange", update);

  return (wanted) => {
    isWanted = wanted;
    update();
  };
}
