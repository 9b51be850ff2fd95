/** The Settings screen. Each change is applied and saved at once. */

import { el } from "../app/dom.js";
import { canVibrate } from "../app/feedback.js";
import { TEXT_SIZES } from "../app/settings.js";
import { optionsOf, radioGroup, toggle } from "../parts/choices.js";
import { page } from "../parts/page.js";
import { common } from "../words/common.js";
import { settingsWords as words } from "../words/menus.js";

/** @typedef {import("../app/app.js").App} App */

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const theme = radioGroup(words.theme, optionsOf(words.themes), (theme) =>
    app.settings.change({ theme }),
  );
  const textSize = radioGroup(
    words.textSize,
    TEXT_SIZES.map((size) => [size, words.percent(size)]),
    (textSize) => app.settings.change({ textSize }),
  );
  const speech = radioGroup(words.speech, optionsOf(words.speeches), (speech) =>
    app.settings.change({ speech }),
  );
  const names = /** @type {const} */ (["coordinates", "hideClock", "sound", "vibration"]);
  const toggles = names
    .filter((name) => name !== "vibration" || canVibrate)
    .map((name) => ({
      name,
      ...toggle(words.toggles[name], (on) => {
        const saved = app.settings.change({ [name]: on });
        if (on && (name === "sound" || name === "vibration")) app.feedback.cue("cleared");
        return saved;
      }),
    }));

  function show() {
    theme.show(app.settings.current().theme);
    textSize.show(app.settings.current().textSize);
    speech.show(app.settings.current().speech);
    for (const { name, show } of toggles) show(app.settings.current()[name]);
  }
  app.settings.onChange(show);

  const element = page(
    app,
    common.screens.settings,
    theme.element,
    textSize.element,
    el("div", { class: "card rows" }, ...toggles.map(({ element }) => element)),
    speech.element,
    el("p", { class: "small muted" }, words.speechExample),
  );
  return { element, show };
}
