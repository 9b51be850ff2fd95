/** The chapters and their levels. */

import { t } from "./messages.js";
import { playWords } from "./play.js";

export const levelWords = {
  /** @param {Rust.LevelName} name where the chapter is not in sight */
  playAnywhere: (name) =>
    name.chapter
      ? t("levels.playAnywhere", { level: playWords.level(name) })
      : t("levels.play", { number: name.number }),

  /** @param {Rust.LevelView} level */
  name({ name: { number }, par, open, stars, presses: made }) {
    if (!open) return t("levels.locked", { number });
    if (made === null) return t("levels.notCleared", { number, par });
    return t("levels.cleared", { number, par, stars, count: made });
  },
};
