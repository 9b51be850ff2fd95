/** The Learn screen: every lesson, with how far the learner has come in it. */

import { button, el, setChildren, setText } from "../app/dom.js";
import { icon } from "../parts/icons.js";
import { linkRow } from "../parts/link-row.js";
import { tabPage } from "../parts/tabs.js";
import { sentence } from "../words/common.js";
import { learnWords as words } from "../words/learn.js";
import { t } from "../words/messages.js";

export const styles = ["tabs.css", "learn.css"];

/** @typedef {import("../app/app.js").App} App */

/** @param {Rust.LessonView} lesson */
const isFinished = ({ steps, passed }) => passed === steps;

/**
 * @param {App} app
 * @param {Rust.LessonView} lesson
 */
function lessonRow(app, lesson) {
  const finished = isFinished(lesson);
  const badge = { class: "lesson-badge", "data-finished": finished, "aria-hidden": true };
  return linkRow({
    picture: el("span", badge, finished ? icon("check") : `${lesson.place}`),
    title: words.title(lesson.number),
    detail: words.detail(lesson),
    onClick: () => app.router.go("lesson", lesson.number),
  });
}

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.LessonView | undefined} */
  let next;
  const summary = el("p", { class: "headline" });
  const begin = button("", () => app.router.go("lesson", next?.number), { class: "primary" });
  const rows = el("div", { class: "rows" });
  const howToPlay = linkRow({
    picture: icon("how-to-play"),
    title: t("common.screens.how-to-play"),
    detail: t("tabs.about.how-to-play"),
    onClick: () => app.router.go("how-to-play"),
  });

  async function show() {
    const { view } = await app.door.act("learn", { type: "show" });
    const lessons = view.lessons.sort((one, other) => one.place - other.place);
    const unfinished = lessons.filter((lesson) => !isFinished(lesson));
    next = unfinished.find(({ passed }) => passed > 0) ?? unfinished[0];
    setText(
      summary,
      t("learn.summary", { finished: lessons.length - unfinished.length, all: lessons.length }),
    );
    begin.hidden = !next;
    if (next) setText(begin, words.begin(next));
    setChildren(rows, ...lessons.map((lesson) => lessonRow(app, lesson)));
  }

  const intro = el("p", { class: "muted" }, t("learn.intro"));
  const card = el("div", { class: "card stack" }, summary, intro, begin);
  return {
    element: tabPage(app, "learn", card, rows, howToPlay),
    show,
    gist: () => sentence(summary.textContent),
  };
}
