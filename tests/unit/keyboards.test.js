/** Key events as other keyboards send them, and the commands that they come to. */

import assert from "node:assert/strict";
import { test } from "node:test";

globalThis.Element = class {};

async function commandsOn(userAgent) {
  Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
  return import(`../../ui/app/commands.js?${userAgent}`);
}

const ALT = { altKey: true };
const CONTROL = { ctrlKey: true };

/** Each is a name, the modifiers, `key`, `keyCode`, `code`, and the command. */
const CASES = {
  Macintosh: [
    ["Option+B", ALT, "∫", 66, "KeyB", "read-board"],
    ["Option+comma", ALT, "≤", 188, "Comma", "previous-step"],
    ["Option+comma on AZERTY", ALT, "∞", 188, "KeyM", "previous-step"],
    ["Option+M on AZERTY", ALT, "µ", 77, "Semicolon", "repeat"],
    ["Option+comma on Dvorak", ALT, "≤", 188, "KeyW", "previous-step"],
    ["Option+full stop on Dvorak", ALT, "≥", 190, "KeyE", "next-step"],
    ["Option+L in German", ALT, "@", 76, "KeyL", "next-lit"],
    ["a dead key", ALT, "Dead", 85, "KeyU", "undo"],
    ["a dead key that an input method has taken", ALT, "Dead", 229, "KeyE", "reset"],
    ["a dead key on Dvorak", ALT, "Dead", 78, "KeyL", "new-round"],
    ["Option+Left", ALT, "ArrowLeft", 37, "ArrowLeft", "back"],
    ["VoiceOver's own chord", { ...ALT, ...CONTROL }, "b", 66, "KeyB", undefined],
  ],
  Windows: [
    ["Alt+W in Hebrew", ALT, "'", 87, "KeyW", "work"],
    ["Alt+comma in Hebrew", ALT, ",", 222, "Quote", "previous-step"],
    ["Alt+A on AZERTY", ALT, "a", 65, "KeyQ", "read-neighbours"],
    ["Alt+F4", ALT, "F4", 115, "F4", undefined],
    ["Alt+Tab", ALT, "Tab", 9, "Tab", undefined],
    ["AltGr+E", { ...ALT, ...CONTROL }, "€", 69, "KeyE", undefined],
    ["Control+Z in Russian", CONTROL, "я", 90, "KeyZ", "undo"],
    ["Control+semicolon on Dvorak", CONTROL, ";", 186, "KeyZ", undefined],
    ["Alt+B in Arabic, where that key types two letters", ALT, "لا", 66, "KeyB", "read-board"],
    ["Alt+comma in Arabic", ALT, "و", 188, "Comma", "previous-step"],
    ["Arabic's question mark", {}, "؟", 191, "Slash", "keys"],
    ["Control with an Arabic zero", CONTROL, "٠", 48, "Digit0", "normal-text"],
    ["Alt+H under an input method", ALT, "Process", 229, "KeyH", "hint"],
    ["Control+Z under an input method", CONTROL, "Process", 229, "KeyZ", "undo"],
    ["a letter that an input method has taken", {}, "Process", 229, "KeyH", undefined],
    ["Escape while it is composing", { isComposing: true }, "Escape", 229, "Escape", undefined],
    ["Alt+Y in German, where Z would be", ALT, "y", 89, "KeyZ", "play-plan"],
    [
      "Control+plus in German, Spanish and Portuguese",
      CONTROL,
      "+",
      187,
      "BracketRight",
      "larger-text",
    ],
    ["a plain Russian letter", {}, "и", 66, "KeyB", undefined],
  ],
  Linux: [
    ["Alt+W in Hebrew", ALT, "'", 222, "KeyW", "work"],
    ["Alt+B in Russian, with no keyCode", ALT, "и", 0, "KeyB", "read-board"],
    ["Alt+full stop in Russian, with no keyCode", ALT, "ю", 0, "Period", "next-step"],
  ],
};

for (const [system, cases] of Object.entries(CASES)) {
  test(`chords on ${system} reach their commands`, async () => {
    const { commandOf } = await commandsOn(system);
    for (const [name, modifiers, key, keyCode, code, command] of cases) {
      assert.equal(commandOf({ ...modifiers, key, keyCode, code })?.id, command, name);
    }
  });
}
