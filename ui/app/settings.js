/** The player's settings as Rust last gave them, and their effect on the whole page. */

import { percent } from "../words/common.js";
import { t } from "../words/messages.js";
import { el, setAttributes } from "./dom.js";

export const TEXT_SIZES = [100, 125, 150, 175, 200];

/** iOS gives its text size only through a font keyword. Elsewhere it is the default size. */
function followSystemText() {
  if (!CSS.supports("-webkit-touch-callout", "none")) return;
  const probe = document.body.appendChild(el("span", { class: "system-text" }));
  document.documentElement.style.setProperty("--system-text", getComputedStyle(probe).fontSize);
  probe.remove();
}

/** @typedef {Awaited<ReturnType<typeof loadSettings>>} Settings */

/** @param {import("./door.js").Door} door */
export async function loadSettings(door) {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const prefersContrast = matchMedia("(prefers-contrast: more)");
  /** @type {(() => void)[]} */
  const listeners = [];
  let current = (await door.act("settings", { type: "show" })).view;

  function systemTheme() {
    if (prefersContrast.matches) return "high-contrast";
    return prefersDark.matches ? "dark" : "light";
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

  return {
    current: () => current,
    /** Puts them into effect on the page, and keeps them so as the system's own change. */
    follow() {
      followSystemText();
      apply();
      prefersDark.addEventListener("change", apply);
      prefersContrast.addEventListener("change", apply);
      document.addEventListener("visibilitychange", followSystemText);
    },
    /** @param {Partial<Rust.Settings>} changes */
    async change(changes) {
      current = { ...current, ...changes };
      apply();
      await door.act("settings", { type: "change", settings: current });
    },
    /** @param {() => void} listener */
    onChange(listener) {
      listeners.push(listener);
    },
  };
}

/**
 * @param {Settings} settings
 * @param {import("./announcer.js").Announcer} announcer
 * @returns {import("./commands.js").Handlers}
 */
export function textSizeCommands(settings, announcer) {
  const present = () => settings.current().textSize;

  /** @param {number} [textSize] the present size if there is no further step */
  function setTextSize(textSize = present()) {
    announcer.say(t("common.textSize", { size: percent(textSize / 100) }));
    return settings.change({ textSize });
  }

  return {
    "larger-text": () => setTextSize(TEXT_SIZES.find((size) => size > present())),
    "smaller-text": () => setTextSize(TEXT_SIZES.filter((size) => size < present()).pop()),
    "normal-text": () => setTextSize(TEXT_SIZES[0]),
  };
}
