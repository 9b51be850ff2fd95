/** The Settings screen. Each change is applied and saved at once. */

import { el } from "../app/dom.js";
import { canVibrate, cue } from "../app/feedback.js";
import { changeSettings, onSettingsChange, settings, TEXT_SIZES } from "../app/settings.js";
import { optionsOf, radioGroup, toggle } from "../parts/choices.js";
import { page } from "../parts/page.js";
import { common } from "../words/common.js";
import { settingsWords as words } from "../words/menus.js";

/** @returns {import("../app/router.js").Screen} */
export function createScreen() {
  const theme = radioGroup(words.theme, optionsOf(words.themes), (theme) =>
    changeSettings({ theme }),
  );
  const textSize = radioGroup(
    words.textSize,
    TEXT_SIZES.map((size) => [size, words.percent(size)]),
    (textSize) => changeSettings({ textSize }),
  );
  const speech = radioGroup(words.speech, optionsOf(words.speeches), (speech) =>
    changeSettings({ speech }),
  );
  const names = /** @type {const} */ (["coordinates", "hideClock", "sound", "vibration"]);
  const toggles = names
    .filter((name) => name !== "vibration" || canVibrate)
    .map((name) => ({
      name,
      ...toggle(words.toggles[name], (on) => {
        const saved = changeSettings({ [name]: on });
        if (on && (name === "sound" || name === "vibration")) cue("cleared");
        return saved;
      }),
    }));

  function show() {
    theme.show(settings().theme);
    textSize.show(settings().textSize);
    speech.show(settings().speech);
    for (const { name, show } of toggles) show(settings()[name]);
  }
  onSettingsChange(show);

  const element = page(
    common.screens.settings,
    theme.element,
    textSize.element,
    el("div", { class: "card rows" }, ...toggles.map(({ element }) => element)),
    speech.element,
    el("p", { class: "small muted" }, words.speechExample),
  );
  return { element, show };
}
