/** The names of keys. */

import { named } from "./messages.js";

const NAMED = /** @type {const} */ ([
  "Alt",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "Arrows",
  "Cmd",
  "Comma",
  "Ctrl",
  "End",
  "Enter",
  "Equals",
  "Escape",
  "Home",
  "Minus",
  "Option",
  "Period",
  "Plus",
  "Space",
]);

/** @type {Record<string, string | undefined>} a screen reader may pass over the sign itself */
const SIGNS = { ",": "Comma", "-": "Minus", ".": "Period", "=": "Equals" };

/** @type {(chord: string, isApple: boolean) => string} as the player's keyboard has it */
export function chordName(chord, isApple) {
  /** @type {Record<string, string | undefined>} */
  const own = { ...SIGNS, ...(isApple ? { Mod: "Cmd", Alt: "Option" } : { Mod: "Ctrl" }) };
  const names = Object.fromEntries(named("keys", NAMED));
  return chord
    .split("+")
    .map((key) => names[own[key] ?? key] ?? key)
    .join("+");
}
