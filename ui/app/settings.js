/** The player's settings as Rust last gave them, and their effect on the whole page. */

import { common } from "../words/common.js";
import { announce } from "./announcer.js";
import { el, setAttributes } from "./dom.js";
import { act } from "./door.js";

export const TEXT_SIZES = [100, 125, 150, 175, 200];

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersContrast = matchMedia("(prefers-contrast: more)");

/** @type {Rust.Settings} */
let current;
/** @type {(() => void)[]} */
const listeners = [];

export const settings = () => current;

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  listeners.push(listener);
}

function systemTheme() {
  if (prefersContrast.matches) return "high-contrast";
  return prefersDark.matches ? "dark" : "light";
}

/** iOS gives its text size only through a font keyword. Elsewhere it is the default size. */
function followSystemText() {
  if (!CSS.supports("-webkit-touch-callout", "none")) return;
  const probe = document.body.appendChild(el("span", { class: "system-text" }));
  root.style.setProperty("--system-text", getComputedStyle(probe).fontSize);
  probe.remove();
}

function apply() {
  setAttributes(root, {
    "data-theme": current.theme === "system" ? systemTheme() : current.theme,
    "data-coordinates": current.coordinates,
    "data-hide-clock": current.hideClock,
  });
  root.style.setProperty("--text-scale", `${current.textSize / 100}`);
  for (const listener of listeners) listener();
}

export async function loadSettings() {
  current = (await act("settings", { type: "show" })).view;
  followSystemText();
  apply();
  prefersDark.addEventListener("change", apply);
  prefersContrast.addEventListener("change", apply);
  document.addEventListener("visibilitychange", followSystemText);
}

/** @param {Partial<Rust.Settings>} changes */
export async function changeSettings(changes) {
  current = { ...current, ...changes };
  apply();
  await act("settings", { type: "change", settings: current });
}

/** @param {number} [textSize] the present size if there is no further step */
function setTextSize(textSize = current.textSize) {
  announce(common.textSize(textSize));
  return changeSettings({ textSize });
}

/** @type {import("./commands.js").Handlers} */
export const textSizeCommands = {
  "larger-text": () => setTextSize(TEXT_SIZES.find((size) => size > current.textSize)),
  "smaller-text": () => setTextSize(TEXT_SIZES.filter((size) => size < current.textSize).pop()),
  "normal-text": () => setTextSize(TEXT_SIZES[0]),
};
