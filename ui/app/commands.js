/** The one table of commands, which feeds the key handler, their buttons and the list of keys. */

import { chordName } from "../words/commands.js";
import { plainDigits } from "../words/common.js";
import { t } from "../words/messages.js";
import { button } from "./dom.js";

/**
 * Screen readers keep plain letters and digits for themselves, VoiceOver takes Control+Option,
 * AltGr arrives as Control+Alt, and Alt+Shift changes the keyboard layout. Alt with a letter is
 * left. `Mod` is Command on Apple's systems and Control elsewhere. The picture's keys are plain
 * ones, and act only while it or one of its buttons has focus.
 * NVDA keeps the first Escape for itself, so Back has a chord too.
 * Only a command that `repeats` runs again while its key is held.
 */
export const COMMANDS = /** @type {const} */ ([
  { id: "read-board", group: "reading", keys: ["Alt+B"] },
  { id: "read-row", group: "reading", keys: ["Alt+R"] },
  { id: "read-column", group: "reading", keys: ["Alt+C"] },
  { id: "read-neighbours", group: "reading", keys: ["Alt+A"] },
  { id: "next-lit", group: "reading", keys: ["Alt+L"], repeats: true },
  { id: "previous-lit", group: "reading", keys: ["Alt+K"], repeats: true },
  { id: "status", group: "reading", keys: ["Alt+S"] },
  { id: "repeat", group: "reading", keys: ["Alt+M"] },
  { id: "go-to", group: "reading", keys: ["Alt+G"] },
  { id: "undo", group: "playing", keys: ["Alt+U", "Mod+Z"] },
  { id: "reset", group: "playing", keys: ["Alt+E"] },
  { id: "pause", group: "playing", keys: ["Alt+P"] },
  { id: "plan", group: "playing", keys: ["Alt+I"] },
  { id: "play-plan", group: "playing", keys: ["Alt+Y"] },
  { id: "clear-plan", group: "playing", keys: ["Alt+X"] },
  { id: "quiet", group: "playing", keys: ["Alt+Q"] },
  { id: "hint", group: "playing", keys: ["Alt+H"] },
  { id: "solution", group: "playing", keys: ["Alt+O"] },
  { id: "coach", group: "playing", keys: ["Alt+T"] },
  { id: "new-round", group: "playing", keys: ["Alt+N"] },
  { id: "previous-step", group: "stepping", keys: ["Alt+,"], repeats: true },
  { id: "next-step", group: "stepping", keys: ["Alt+."], repeats: true },
  { id: "work", group: "stepping", keys: ["Alt+W"] },
  { id: "film", group: "patterns", keys: ["Alt+V"] },
  { id: "save-picture", group: "patterns", keys: ["Mod+S"] },
  { id: "zoom-in", group: "picture", keys: ["Plus", "="], repeats: true },
  { id: "zoom-out", group: "picture", keys: ["-"], repeats: true },
  { id: "zoom-to-fit", group: "picture", keys: ["0", "Home"], repeats: true },
  { id: "pan-left", group: "picture", keys: ["ArrowLeft"], repeats: true },
  { id: "pan-right", group: "picture", keys: ["ArrowRight"], repeats: true },
  { id: "pan-up", group: "picture", keys: ["ArrowUp"], repeats: true },
  { id: "pan-down", group: "picture", keys: ["ArrowDown"], repeats: true },
  { id: "back", group: "anywhere", keys: ["Escape", "Alt+ArrowLeft"] },
  { id: "keys", group: "anywhere", keys: ["F1", "?"] },
  { id: "read-on", group: "anywhere", keys: ["Alt+F"], inDialogs: true },
  { id: "read-back", group: "anywhere", keys: ["Alt+D"], inDialogs: true },
  {
    id: "larger-text",
    group: "anywhere",
    keys: ["Mod+Plus", "Mod+="],
    repeats: true,
    inDialogs: true,
  },
  { id: "smaller-text", group: "anywhere", keys: ["Mod+-"], repeats: true, inDialogs: true },
  { id: "normal-text", group: "anywhere", keys: ["Mod+0"], repeats: true, inDialogs: true },
]);

/** @typedef {typeof COMMANDS[number]["id"]} CommandId */
/** @typedef {Partial<Record<CommandId, () => unknown>>} Handlers */

export const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** What the web view would do with these (reload, print, find) is of no use in a game. */
const BROWSER_KEYS = /^(F3|F5|F7|Mod\+(Shift\+)?(F5|[FGPR]))$/;

/** @param {CommandId} id */
const firstKey = (id) => COMMANDS.find((command) => command.id === id)?.keys[0] ?? "";

/** @param {CommandId} id its key, as the player's keyboard has it */
export const keyName = (id) => chordName(firstKey(id), isApple);

/** @param {CommandId} id its key, as `aria-keyshortcuts` has it */
export const shortcutOf = (id) => firstKey(id).replace("Mod", isApple ? "Meta" : "Control");

/** @type {Record<number | string, string | undefined>} by the old `keyCode`, and by `code` */
const PUNCTUATION = { 188: ",", 190: ".", Comma: ",", Period: "." };

/**
 * The key of a chord that has typed some other character, or none. `keyCode` follows the layout, as
 * AZERTY and Dvorak need. Where it has no answer, the key's place on the keyboard decides.
 *
 * @param {KeyboardEvent} event
 */
function keyBeneath({ keyCode, code }) {
  const byLayout = PUNCTUATION[keyCode] ?? String.fromCharCode(keyCode).match(/[A-Z0-9]/)?.[0];
  return byLayout ?? PUNCTUATION[code] ?? code.match(/^(?:Key|Digit)(.)$/)?.[1];
}

/** What a dead key and an input method give in place of a character. */
const UNNAMED = ["Dead", "Process"];

/** @param {KeyboardEvent} event */
function chordOf(event) {
  const mod = isApple ? event.metaKey : event.ctrlKey;
  const other = isApple ? event.ctrlKey : event.metaKey;
  if (other || (mod && event.altKey)) return "";
  let key =
    event.key.length === 1 ? plainDigits(event.key).toUpperCase().replace("+", "Plus") : event.key;
  // Option and other scripts type other characters: Hebrew even has an apostrophe on W.
  const isDisguised = event.altKey
    ? !/^[A-Z,.]$/.test(key)
    : mod && /^([^ -~]+|Process)$/.test(key);
  const isNamed = /^[A-Z][A-Za-z0-9]/.test(event.key) && !UNNAMED.includes(event.key);
  if (isDisguised && !isNamed) key = keyBeneath(event) ?? key;
  if (event.shiftKey && /^[A-Z]$/.test(key)) key = `Shift+${key}`;
  return `${mod ? "Mod+" : ""}${event.altKey ? "Alt+" : ""}${key}`;
}

/** @param {EventTarget | null} target */
const takesText = (target) =>
  target instanceof Element && target.matches("textarea, [type=text], [type=number]");

/** @param {KeyboardEvent} event the command that it asks for, unless it is typing */
export function commandOf(event) {
  // Escape, for one, then belongs to the input method.
  if (event.isComposing) return undefined;
  const chord = chordOf(event);
  const typing = chord === "?" || chord === "Mod+Z" || (isApple && event.altKey);
  if (typing && takesText(event.target)) return undefined;
  return COMMANDS.find(({ keys }) => keys.some((key) => key === chord));
}

/** Keeps the app's web view from acting like a browser. */
export function hideWebView() {
  addEventListener("keydown", (event) => {
    if (BROWSER_KEYS.test(chordOf(event))) event.preventDefault();
  });
  // Text fields keep their menu, which is how a phone pastes.
  addEventListener("contextmenu", (event) => {
    if (!takesText(event.target)) event.preventDefault();
  });
}

/** @typedef {ReturnType<typeof createCommands>} Commands */

/** @param {import("./queue.js").Queue} queue */
export function createCommands(queue) {
  /** @type {Handlers} */
  let appHandlers = {};
  /** @type {Handlers} */
  let screenHandlers = {};

  /** @param {CommandId} id */
  function run(id) {
    queue.add(() => (screenHandlers[id] ?? appHandlers[id])?.());
  }

  /**
   * A button that does what the command's key does.
   *
   * @param {CommandId} id
   * @param {import("./dom.js").Child[]} [content] in place of the command's name
   */
  function commandButton(id, content = [t(`commands.names.${id}`)]) {
    return button(content, () => run(id), { "aria-keyshortcuts": shortcutOf(id) });
  }

  /** @param {KeyboardEvent} event */
  function handleKey(event) {
    const command = event.defaultPrevented ? undefined : commandOf(event);
    if (!command || (document.querySelector("dialog[open]") && !("inDialogs" in command))) return;
    if (command.group === "picture" && !document.activeElement?.closest(".viewer")) return;
    event.preventDefault();
    // What is typed next is meant for the field, and text cannot wait in the queue.
    if (command.id === "go-to") screenHandlers["go-to"]?.();
    else if (!event.repeat || "repeats" in command) run(command.id);
  }

  addEventListener("keydown", handleKey);

  return {
    button: commandButton,
    /** @param {Handlers} handlers */
    setForApp(handlers) {
      appHandlers = handlers;
    },
    /** @param {Handlers} handlers these come before the app's */
    setForScreen(handlers) {
      screenHandlers = handlers;
    },
  };
}
