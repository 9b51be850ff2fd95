/** The strip that tells the player about their saved data. */

import { sentences } from "../words/common.js";
import { t } from "../words/messages.js";
import { noticeText } from "../words/notices.js";
import { button, el, keepScrollable, setAttributes, setChildren } from "./dom.js";

/** @typedef {import("../words/notices.js").Notice} Notice */

/** These come once, and can be dismissed. The others come with every reply while they hold. */
const PASSING = ["restored", "started-afresh", "records-dropped", "not-kept"];

/**
 * @param {object} services
 * @param {import("./announcer.js").Announcer} services.announcer
 * @param {import("./door.js").Door} services.door
 * @param {import("./focus.js").Focus} services.focus
 * @param {import("./settings.js").Settings} services.settings
 */
export function showNotices({ announcer, door, focus, settings }) {
  const strip = el("aside", { class: "notices" });
  keepScrollable(strip, strip);

  /** @type {Notice[]} */
  let passing = [];
  /** @type {Notice[]} */
  let holding = [];

  const { browser } = door;
  /** @param {...Notice} notices */
  const word = (...notices) =>
    sentences(...notices.map((notice) => noticeText(notice, browser ? "browser" : "app")));

  function draw() {
    const texts = [word(...holding), ...passing.map((notice) => word(notice))].filter(Boolean);
    const isLocked = holding.some(({ type }) => type === "locked");
    setAttributes(strip, { lang: document.documentElement.lang, "aria-label": t("notices.title") });
    setChildren(
      strip,
      ...texts.map((text) => el("p", {}, text)),
      isLocked && browser && button(t("notices.takeOver"), browser.takeOver),
      passing.length > 0 && button(t("notices.dismiss"), dismiss),
    );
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
    const news = notices.filter(({ type }) => PASSING.includes(type));
    const before = word(...holding);
    passing.push(...news);
    holding = notices.filter(({ type }) => !PASSING.includes(type));
    const now = word(...holding);
    const change = now !== before && (now || t("notices.savingAgain"));
    if (news.length === 0 && !change) return;
    draw();
    announcer.sayNews(sentences(word(...news), change));
  }

  // The language is one of them.
  settings.onChange(() => strip.lang !== document.documentElement.lang && draw());
  door.onNotices(show);
  door.onNotice((notice) => show(PASSING.includes(notice.type) ? [...holding, notice] : [notice]));
}
