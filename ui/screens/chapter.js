/** One chapter: its idea, and each of its levels as a small picture with its stars. */

import { button, el, setAvailable, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { icon, stars } from "../parts/icons.js";
import { page } from "../parts/page.js";
import { startPlaying } from "../parts/playing.js";
import { worksheetButton } from "../parts/worksheet.js";
import { sentence, sentences } from "../words/common.js";
import { levelWords as words } from "../words/levels.js";
import { t } from "../words/messages.js";

export const styles = ["progress.css"];

/** @typedef {import("../app/app.js").App} App */

/** @type {(app: App, level: Rust.LevelView) => () => Promise<void>} */
const open =
  (app, { number }) =>
  () =>
    startPlaying(app, { type: "open-level", number });

/**
 * @param {App} app
 * @param {Rust.LevelView} level
 */
function levelButton(app, level) {
  const face = level.picture
    ? [el("span", { class: "cover" }, boardPicture(level.picture)), stars(level.stars)]
    : [icon("lock")];
  const control = button([el("b", {}, `${level.name.number}`), ...face], open(app, level), {
    class: "level",
    "aria-label": words.name(level),
    // Locked levels can be read, but Tab need not pass through them.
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
  const headline = el("p", { class: "headline" });
  const idea = el("p", { class: "muted" });
  const content = el("div", { class: "stack" });
  const element = page(app, "", content);

  /** @param {number} number that of any level in the chapter */
  async function show(number) {
    const { view } = await app.door.act("levels", { type: "chapter", level: number });
    const id = view.levels.find((level) => level.number === number)?.chapter;
    const chapter = view.chapters.find((one) => one.chapter === id);
    if (!chapter) throw new Error(`There is no level ${number}.`);
    const levels = view.levels.filter((level) => level.chapter === id);
    const next = levels.find((l) => l.number === chapter.next) ?? levels.find((l) => l.stars < 3);

    const title = t(`common.chapters.${chapter.chapter}`);
    element.querySelector("h1")?.replaceChildren(title);
    setText(headline, t("levels.summary", { stars: chapter.stars, most: chapter.most }));
    setText(idea, t(`levels.ideas.${chapter.chapter}`));
    const play =
      next &&
      button(t("levels.play", { number: next.name.number }), open(app, next), { class: "primary" });
    setChildren(
      content,
      el("div", { class: "card stack" }, headline, idea, play),
      el("div", { class: "levels" }, ...levels.map((level) => levelButton(app, level))),
      worksheetButton(
        app,
        () => ({ choice: { type: "chapter", chapter: chapter.chapter }, title }),
        levels.filter(({ inPlay }) => inPlay).map(({ name }) => name.number),
      ),
    );
  }
  return { element, show, gist: () => sentences(sentence(headline.textContent), idea.textContent) };
}
