/** Home: the round to continue, and one tap to everything else that can be played. */

import { button, el, idOf, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { createDateWatch } from "../parts/date-watch.js";
import { icon } from "../parts/icons.js";
import { emblem } from "../parts/pictures.js";
import { openDay, startPlaying } from "../parts/playing.js";
import { tabPage } from "../parts/tabs.js";
import { dailyWords } from "../words/daily.js";
import { homeWords as words } from "../words/home.js";
import { t } from "../words/messages.js";

export const styles = ["tabs.css", "home.css"];

/** @typedef {import("../app/app.js").App} App */

const DIFFICULTIES = /** @type {const} */ ([
  { mode: "warm-up", rows: "010/111/010" },
  { mode: "standard", rows: "1100/1001/0011/0001" },
  { mode: "hard", rows: "10101/01110/11011/01110/10101" },
]);

/** @param {Rust.HomeView} view today's board or, once that is over, its twist until that is too */
const dayToPlay = ({ today, twist }) => (today.result && !twist.result ? twist : today);

/**
 * A button that starts play. It is patched and never replaced, so that focus can come back to it.
 *
 * @param {string} look its class
 * @param {Node} picture
 * @param {string} name
 * @param {() => unknown} onClick
 */
function entry(look, picture, name, onClick) {
  const title = el("b", {}, name);
  const detail = el("span", { class: "detail", "aria-hidden": true });
  const element = button([picture, el("span", { class: "text" }, title, detail)], onClick, {
    class: look,
    "aria-describedby": idOf(detail),
  });
  return { element, title, detail };
}

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.HomeView} */
  let view;

  const ask = async () => (await app.door.act("home", { type: "show" })).view;
  /** @param {Rust.PlayAction} action */
  const play = (action) => () => app.queue.add(() => startPlaying(app, action));

  // The date is asked for again, since midnight may have passed a moment ago.
  async function playToday() {
    return startPlaying(app, openDay(dayToPlay(await ask())));
  }

  async function playNextLevel() {
    const number = (await ask()).nextLevel;
    if (number === null) app.router.go("levels");
    else await startPlaying(app, { type: "open-level", number });
  }

  const picture = el("span", { class: "continue-picture" });
  const resume = entry("continue", picture, t("home.continue"), play({ type: "continue" }));
  resume.element.append(el("span", { class: "go" }, icon("play")));
  resume.element.hidden = true;

  /** @type {(look: string, picture: Node, mode: Rust.Mode) => ReturnType<typeof entry>} */
  const modeEntry = (look, picture, mode) =>
    entry(look, picture, t(`common.modes.${mode}`), play({ type: "choose-mode", mode }));
  const difficulties = new Map(
    DIFFICULTIES.map(({ mode, rows }) => [mode, modeEntry("difficulty", emblem(rows), mode)]),
  );
  const today = entry("way", icon("daily"), t("daily.board"), () => app.queue.add(playToday));
  const level = entry("way", icon("levels"), words.level(null), () => app.queue.add(playNextLevel));
  const freePlay = modeEntry("way", icon("settings"), "free-play");

  /** @type {(label: string, name: "daily" | "levels" | "free-play") => HTMLElement} */
  const aside = (label, name) => button(label, () => app.router.go(name), { class: "quiet" });
  const rules = aside(t("home.rules"), "free-play");
  rules.setAttribute("aria-label", t("common.screens.free-play"));

  /** @param {Rust.HomeView} next */
  function draw(next) {
    view = next;
    const round = view.toContinue;
    resume.element.hidden = !round;
    if (round) {
      setChildren(picture, round.board ? boardPicture(round.board) : icon("pause"));
      setText(resume.detail, words.round(round));
    }
    for (const one of view.modes) {
      const card = one.mode === "free-play" ? undefined : difficulties.get(one.mode);
      if (card) setText(card.detail, words.mode(one));
      else setText(freePlay.detail, words.freePlay(one));
    }
    setText(today.title, words.today(dayToPlay(view)));
    setText(today.detail, words.todayDetail(dayToPlay(view), view.streak));
    setText(level.title, words.level(view.nextLevelName));
    setText(level.detail, words.levelDetail(view.nextLevel));
  }

  const dateWatch = createDateWatch(app, {
    shown: () => view,
    ask,
    onChange(next) {
      draw(next);
      app.announcer.sayUnseen(dailyWords.newDate(view));
    },
  });

  const cards = [...difficulties.values()].map(({ element }) => element);
  const element = tabPage(
    app,
    "home",
    el("div", { class: "stack" }, resume.element, el("div", { class: "difficulties" }, ...cards)),
    el(
      "div",
      { class: "ways" },
      today.element,
      aside(t("home.otherDays"), "daily"),
      level.element,
      aside(t("home.allLevels"), "levels"),
      freePlay.element,
      rules,
    ),
  );
  return {
    element,
    async show() {
      draw(await ask());
      dateWatch.start();
    },
    gist: () => t("home.gist"),
    hide: dateWatch.stop,
  };
}
