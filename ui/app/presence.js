/** Whether the player can see the screen: no dialog over it, and the app not put away. */

import { onShown } from "./door.js";

/** @type {Set<string>} */
const covers = new Set();
/** @type {(() => void)[]} */
const listeners = [];

/**
 * @param {"dialog" | "page hidden" | "window hidden"} cover
 * @param {boolean} covered
 */
export function setCovered(cover, covered) {
  if (covered) covers.add(cover);
  else covers.delete(cover);
  for (const listener of listeners) listener();
}

export const isInView = () => covers.size === 0;

/** @param {() => void} listener */
export function onViewChange(listener) {
  listeners.push(listener);
}

document.addEventListener("visibilitychange", () => setCovered("page hidden", document.hidden));
onShown((shown) => setCovered("window hidden", !shown));
