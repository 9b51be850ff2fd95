/** The Levels screen: every level as a small picture, with its stars. */

import { button, el, setAvailable, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { icon, stars } from "../parts/icons.js";
import { page } from "../parts/page.js";
import { startPlaying } from "../parts/playing.js";
import { common } from "../words/common.js";
import { levelWords as words } from "../words/progress.js";

export const styles = ["progress.css"];

/** @typedef {import("../app/app.js").App} App */

/** @type {(app: App, number: number) => Promise<void>} */
const open = (app, number) => startPlaying(app, { type: "open-level", number });

/**
 * @param {App} app
 * @param {Rust.LevelView} level
 */
function levelButton(app, level) {
  const { number, side, cells } = level;
  const face = level.open
    ? [boardPicture({ rows: side, columns: side, states: 2, cells }), stars(level.stars)]
    : [icon("lock")];
  const control = button([el("b", {}, `${number}`), ...face], () => open(app, number), {
    class: "level",
    "aria-label": words.name(level),
    // Locked levels can be read, but Tab need not pass through a hundred of them.
    tabindex: level.open ? null : -1,
  });
  setAvailable(control, level.open);
  return control;
}

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const content = el("div", { class: "stack" });
  const headline = el("p", { class: "headline" });

  async function show() {
    const { levels } = (await app.door.act("levels", { type: "show" })).view;
    const earned = levels.reduce((sum, level) => sum + level.stars, 0);
    const playable = levels.filter((level) => level.open);
    const next = playable.find((level) => level.stars === 0) ?? playable.find((l) => l.stars < 3);
    const groups = [...new Set(levels.map(({ side }) => side))].flatMap((side) => [
      el("h2", {}, words.group(side)),
      el(
        "div",
        { class: "levels" },
        ...levels.filter((l) => l.side === side).map((l) => levelButton(app, l)),
      ),
    ]);
    setText(headline, words.summary(earned, 3 * levels.length));
    const summary = el(
      "div",
      { class: "card stack" },
      headline,
      el("p", { class: "muted" }, words.about),
      next && button(words.play(next.number), () => open(app, next.number), { class: "primary" }),
    );
    setChildren(content, summary, ...groups);
  }
  return {
    element: page(app, common.screens.levels, content),
    show,
    gist: () => headline.textContent,
  };
}
