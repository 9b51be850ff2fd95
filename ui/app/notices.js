/** The strip that tells the player about their saved data. */

import { t } from "../words/messages.js";
import { noticeText } from "../words/notices.js";
import { button, el, keepScrollable, setChildren } from "./dom.js";

/** @typedef {import("../words/notices.js").Notice} Notice */

/** These come once, and can be dismissed. The others come with every reply while they hold. */
const PASSING = ["restored", "started-afresh", "records-dropped", "not-kept"];

/**
 * @param {object} services
 * @param {import("./announcer.js").Announcer} services.announcer
 * @param {import("./door.js").Door} services.door
 * @param {import("./focus.js").Focus} services.focus
 */
export function showNotices({ announcer, door, focus }) {
  const strip = el("aside", { class: "notices", "aria-label": t("notices.title") });
  keepScrollable(strip, strip);

  /** @type {string[]} */
  let passing = [];
  let standing = "";
  /** @type {Notice[]} */
  let holding = [];

  const { browser } = door;
  /** @param {Notice} notice */
  const word = (notice) => noticeText(notice, browser ? "browser" : "app");
  const takeOver = browser && button(t("notices.takeOver"), browser.takeOver);

  function draw() {
    const texts = [standing, ...passing].filter(Boolean);
    const paragraphs = texts.map((text) => el("p", {}, text));
    const isLocked = holding.some(({ type }) => type === "locked");
    const dismissal = passing.length > 0 && button(t("notices.dismiss"), dismiss);
    setChildren(strip, ...paragraphs, isLocked && takeOver, dismissal);
    if (texts.length > 0) document.body.append(strip);
    else strip.remove();
  }

  function dismiss() {
    passing = [];
    draw();
    const main = document.querySelector("main");
    const next = main?.querySelector('.tile[tabindex="0"]') ?? main?.querySelector("button");
    if (next instanceof HTMLElement) focus.moveTo(next);
  }

  /** @param {Notice[]} notices all that hold now, and any that are new */
  function show(notices) {
    const news = notices.filter(({ type }) => PASSING.includes(type)).map(word);
    passing.push(...news);
    holding = notices.filter(({ type }) => !PASSING.includes(type));
    const nowStanding = holding.map(word).join(" ");
    if (nowStanding !== standing) news.push(nowStanding || t("notices.savingAgain"));
    standing = nowStanding;
    if (news.length === 0) return;
    draw();
    announcer.sayNews(news.join(" "));
  }

  door.onNotices(show);
  door.onNotice((notice) => show(PASSING.includes(notice.type) ? [...holding, notice] : [notice]));
}
