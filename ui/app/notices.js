/** The strip that tells the player about their saved data. */

import { noticeWords } from "../words/notices.js";
import { button, el, keepScrollable, setChildren } from "./dom.js";

/** These tell of a repair, and come once. The others come with every reply while they hold. */
const REPAIRS = ["restored", "started-afresh", "records-dropped"];

/**
 * @param {object} services
 * @param {import("./announcer.js").Announcer} services.announcer
 * @param {import("./focus.js").Focus} services.focus
 */
export function createNotices({ announcer, focus }) {
  const strip = el("aside", { class: "notices", "aria-label": noticeWords.title });
  keepScrollable(strip, strip);

  /** @type {string[]} */
  let repairs = [];
  let standing = "";

  function draw() {
    const texts = [standing, ...repairs].filter(Boolean);
    const paragraphs = texts.map((text) => el("p", {}, text));
    setChildren(strip, ...paragraphs, repairs.length > 0 && button(noticeWords.dismiss, dismiss));
    if (texts.length > 0) document.body.append(strip);
    else strip.remove();
  }

  function dismiss() {
    repairs = [];
    draw();
    const main = document.querySelector("main");
    const next = main?.querySelector('.tile[tabindex="0"]') ?? main?.querySelector("button");
    if (next instanceof HTMLElement) focus.moveTo(next);
  }

  /** @param {Rust.Notice[]} notices */
  function show(notices) {
    /** @param {boolean} isRepair */
    const worded = (isRepair) =>
      notices.filter(({ type }) => REPAIRS.includes(type) === isRepair).map(noticeWords.notice);
    const news = worded(true);
    repairs.push(...news);
    const nowStanding = worded(false).join(" ");
    if (nowStanding !== standing) news.push(nowStanding || noticeWords.savingAgain);
    standing = nowStanding;
    if (news.length === 0) return;
    draw();
    announcer.sayNews(news.join(" "));
  }

  return { show };
}
