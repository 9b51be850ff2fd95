/**
 * Every harness names keys as the page and Playwright do: "ArrowRight", "Space", "F1", "?",
 * "Alt+b", "Control+Shift+Home". This module translates for WebDriver and xdotool. WebDriver sends
 * "Control++" as "Control+=", so type that one with `desktop.keys`.
 */

/** Each name's WebDriver code and X keysym. */
const KEYS = {
  Alt: ["\uE00A", "alt"],
  ArrowDown: ["\uE015", "Down"],
  ArrowLeft: ["\uE012", "Left"],
  ArrowRight: ["\uE014", "Right"],
  ArrowUp: ["\uE013", "Up"],
  Backspace: ["\uE003", "BackSpace"],
  Control: ["\uE009", "ctrl"],
  Delete: ["\uE017", "Delete"],
  End: ["\uE010", "End"],
  Enter: ["\uE006", "Return"],
  Escape: ["\uE00C", "Escape"],
  Home: ["\uE011", "Home"],
  Meta: ["\uE03D", "super"],
  PageDown: ["\uE00F", "Next"],
  PageUp: ["\uE00E", "Prior"],
  Shift: ["\uE008", "shift"],
  Space: ["\uE00D", "space"],
  Tab: ["\uE004", "Tab"],
};
for (let n = 1; n <= 12; n++) KEYS[`F${n}`] = [String.fromCharCode(0xe030 + n), `F${n}`];

/** @param {string} chord */
const keysOf = (chord) => chord.split(/\+(?!$)/);

/**
 * The WebDriver key actions that press and release a chord.
 *
 * @param {string} chord
 */
export function webDriverChord(chord) {
  const values = keysOf(chord).map((key) => {
    if (!KEYS[key] && [...key].length > 1) throw new Error(`There is no key named ${key}`);
    return KEYS[key]?.[0] ?? key;
  });
  return [
    ...values.map((value) => ({ type: "keyDown", value })),
    ...values.reverse().map((value) => ({ type: "keyUp", value })),
  ];
}

/**
 * A chord for xdotool. Its own names, such as "KP_Enter", pass through.
 *
 * @param {string} chord
 */
export function xdotoolChord(chord) {
  const keysym = (key) => (/^\W$/.test(key) ? `0x${key.charCodeAt(0).toString(16)}` : key);
  return keysOf(chord)
    .map((key) => KEYS[key]?.[1] ?? keysym(key))
    .join("+");
}
