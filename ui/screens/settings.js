/** The Settings screen. Each change is applied and saved at once. */

import { el } from "../app/dom.js";
import { canVibrate } from "../app/feedback.js";
import { changeLanguage } from "../app/loader.js";
import { TEXT_SIZES } from "../app/settings.js";
import { dropdown, radioGroup, toggle } from "../parts/choices.js";
import { page } from "../parts/page.js";
import { percent } from "../words/common.js";
import { LANGUAGES } from "../words/languages.js";
import { named, t } from "../words/messages.js";

/** @typedef {import("../app/app.js").App} App */
/** @typedef {import("../words/messages.js").NamesIn<"settings.toggles">} Switch */

/** @type {Switch[]} saved as what is turned off, but worded as what is turned on */
const INVERTED = ["hideClock", "skipHelpQuestion"];

/** @param {App} app each is listed in its own words, and so is spoken in its own voice */
function languageField(app) {
  const field = dropdown(t("settings.language"), (/** @type {string} */ choice) =>
    changeLanguage(app, choice),
  );
  /** @type {[string, string][]} */
  const options = [["system", t("settings.systemLanguage")]];
  for (const { tag, name } of LANGUAGES) options.push([tag, name]);
  field.show(options, "system");
  field.element.querySelector("select")?.setAttribute("name", "language");
  const [, ...listed] = field.element.querySelectorAll("option");
  for (const [at, option] of listed.entries()) option.lang = LANGUAGES[at].tag;
  return {
    element: field.element,
    /** @param {string} choice one that this version lacks is as good as the system's */
    show: (choice) =>
      field.show(options, options.some(([tag]) => tag === choice) ? choice : "system"),
  };
}

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const language = languageField(app);
  const theme = radioGroup(
    t("settings.theme"),
    named("settings.themes", ["system", "light", "dark", "high-contrast"]),
    (theme) => app.settings.change({ theme }),
  );
  const textSize = radioGroup(
    t("settings.textSize"),
    TEXT_SIZES.map((size) => [size, percent(size / 100)]),
    (textSize) => app.settings.change({ textSize }),
  );
  const speech = radioGroup(
    t("settings.speech"),
    named("settings.speeches", ["brief", "detailed"]),
    (speech) => app.settings.change({ speech }),
  );
  /** @type {(() => void)[]} */
  const redraws = [];

  /** @param {Switch} name */
  function switchFor(name) {
    const isInverted = INVERTED.includes(name);
    const { element, show } = toggle(t(`settings.toggles.${name}`), (on) => {
      const saved = app.settings.change({ [name]: on !== isInverted });
      if (on && (name === "sound" || name === "vibration")) app.feedback.cue("cleared");
      return saved;
    });
    redraws.push(() => show(app.settings.current()[name] !== isInverted));
    return element;
  }

  /** @param {Switch[]} names */
  const switches = (...names) =>
    el(
      "div",
      { class: "card rows" },
      ...names.filter((name) => name !== "vibration" || canVibrate).map(switchFor),
    );

  function show() {
    language.show(app.settings.current().language);
    theme.show(app.settings.current().theme);
    textSize.show(app.settings.current().textSize);
    speech.show(app.settings.current().speech);
    for (const redraw of redraws) redraw();
  }
  app.settings.onChange(show);

  const element = page(
    app,
    t("common.screens.settings"),
    language.element,
    el("p", { class: "small muted" }, t("settings.machineTranslated")),
    theme.element,
    textSize.element,
    switches("coordinates", "hideClock", "skipHelpQuestion", "sound", "vibration"),
    speech.element,
    el("p", { class: "small muted" }, t("settings.speechExample")),
    el("h2", {}, t("settings.unsteadyHands")),
    switches("ignoreRepeats", "selectFirst"),
  );
  return { element, show };
}
