/** The Levels screen: the level to play next, and every chapter with its picture and its stars. */

import { button, el, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { linkRow } from "../parts/link-row.js";
import { page } from "../parts/page.js";
import { startPlaying } from "../parts/playing.js";
import { levelWords as words } from "../words/levels.js";
import { t } from "../words/messages.js";

export const styles = ["progress.css"];

/** @typedef {import("../app/app.js").App} App */

/** @type {(app: App, view: Rust.ChapterView) => HTMLElement} */
function chapterRow(app, { chapter, first, picture, stars, most }) {
  const row = linkRow({
    picture: el("span", { class: "cover" }, boardPicture(picture)),
    title: t(`common.chapters.${chapter}`),
    detail: t("levels.summary", { stars, most }),
    onClick: () => app.router.go("chapter", first),
  });
  row.style.setProperty("--earned", `${stars / most}`);
  return row;
}

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const content = el("div", { class: "stack" });
  const headline = el("p", { class: "headline" });
  let drawn = "";

  async function show() {
    const { levels, chapters, next } = (await app.door.act("levels", { type: "show" })).view;
    // Focus can come back from a chapter only to a row that is still there.
    const standing = JSON.stringify([next, levels.map(({ stars }) => stars)]);
    if (standing === drawn) return;
    drawn = standing;

    const earned = levels.reduce((sum, level) => sum + level.stars, 0);
    setText(headline, t("levels.summary", { stars: earned, most: 3 * levels.length }));
    const level = levels.find(({ number }) => number === next) ?? levels.find((l) => l.stars < 3);
    const play =
      level &&
      button(
        words.playAnywhere(level.name),
        () => startPlaying(app, { type: "open-level", number: level.number }),
        { class: "primary" },
      );
    /** @param {boolean} classic */
    const rows = (classic) =>
      el(
        "div",
        { class: "rows chapters" },
        ...chapters.filter((one) => one.classic === classic).map((one) => chapterRow(app, one)),
      );
    setChildren(
      content,
      el(
        "div",
        { class: "card stack" },
        headline,
        el("p", { class: "muted" }, t("levels.about")),
        play,
      ),
      el("h2", {}, t("levels.classic")),
      rows(true),
      el("h2", {}, t("levels.others")),
      rows(false),
    );
  }
  return {
    element: page(app, t("common.screens.levels"), content),
    show,
    gist: () => headline.textContent,
  };
}
