/** Which tab may save the game, and whether the browser will keep it. */

const LOCK = "lights-out";
const TOLD = "lights-out-told-not-kept";

/** After a reload, the page that was here may take a moment to let go. */
const PATIENCE_MS = 1000;

/** @typedef {"ours" | "elsewhere" | "denied"} Hold */

/**
 * Takes the saved game for as long as this tab lives, unless another has it.
 *
 * @param {() => void} onLoss hears of another tab taking over
 * @returns {Promise<Hold>}
 */
export function holdSavedGame(onLoss) {
  return new Promise((settle) => {
    // Only a secure page has locks.
    if (!navigator.locks) return settle("denied");
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
    let wasOurs = false;
    function hold() {
      clearTimeout(timer);
      wasOurs = true;
      settle("ours");
      return new Promise(() => {});
    }
    navigator.locks.request(LOCK, { signal: waiting.signal }, hold).catch(() => {
      if (wasOurs) onLoss();
      else settle(waiting.signal.aborted ? "elsewhere" : "denied");
    });
  });
}

/** It does not ask, since a tab in the background may be frozen. Every action there is saved. */
export const stealSavedGame = () => navigator.locks.request(LOCK, { steal: true }, () => {});

/**
 * Asks the browser not to clear the saved game by itself.
 *
 * @param {() => void} onRefusal is called only the first time
 */
export async function askToKeep(onRefusal) {
  if ((await navigator.storage?.persist?.()) || localStorage.getItem(TOLD)) return;
  onRefusal();
  localStorage.setItem(TOLD, "yes");
}
