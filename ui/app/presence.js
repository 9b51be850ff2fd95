/** Whether the player can see the screen: no dialog over it, and the app not put away. */

/** @typedef {ReturnType<typeof createPresence>} Presence */

/** @param {import("./door.js").Door} door */
export function createPresence(door) {
  /** @type {Set<string>} */
  const covers = new Set();
  /** @type {(() => void)[]} */
  const listeners = [];

  /**
   * @param {"dialog" | "page hidden" | "window hidden"} cover
   * @param {boolean} covered
   */
  function setCovered(cover, covered) {
    if (covered) covers.add(cover);
    else covers.delete(cover);
    for (const listener of listeners) listener();
  }

  const isInView = () => covers.size === 0;

  /** @param {() => void} listener */
  function onChange(listener) {
    listeners.push(listener);
  }

  document.addEventListener("visibilitychange", () => setCovered("page hidden", document.hidden));
  door.onShown((shown) => setCovered("window hidden", !shown));

  return { isInView, onChange, setCovered };
}
