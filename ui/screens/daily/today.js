/** One of today's two boards: the button that plays it and, once it is over, one that copies its result. */

import { button, el, idOf, setAttributes, setChildren, setText } from "../../app/dom.js";
import { copyDailyButton } from "../../parts/copy-daily.js";
import { stars } from "../../parts/icons.js";
import { dailyWords as words } from "../../words/daily.js";
import { t } from "../../words/messages.js";
import { sign } from "./signs.js";

/**
 * The first button is patched and never replaced, so that it keeps the focus at midnight.
 *
 * @param {import("../../app/app.js").App} app
 * @param {string} title
 * @param {() => unknown} onPlay
 */
export function createTodayCard(app, title, onPlay) {
  const picture = el("span", { class: "sign" });
  const detail = el("span", { class: "small", "aria-hidden": true });
  const description = el("span", { hidden: true });
  const play = button([picture, el("b", {}, title), detail], () => app.queue.add(onPlay), {
    class: "today",
    "aria-describedby": idOf(description),
  });
  const element = el("div", {}, play, description);
  /** @type {HTMLElement | undefined} */
  let copy;
  return {
    element,
    play,
    /** @type {(day: Rust.Day, streak: number) => void} */
    show(day, streak) {
      setChildren(picture, sign(day));
      setChildren(detail, day.result ? stars(day.stars) : words.rule(day));
      setText(description, words.card(day));
      // WebKitGTK misses changes to hidden text, but always reads a label afresh.
      setAttributes(description, { "aria-label": words.card(day) });
      play.classList.toggle("done", !!day.result);
      copy?.remove();
      if (!day.result) return;
      copy = element.appendChild(copyDailyButton(app, day, streak));
      if (day.twist) setText(copy, t("daily.copyTwist"));
    },
  };
}
