/** Newer and Older, for a list that comes in pages. */

import { button, el, setAttributes, setAvailable, setText } from "../app/dom.js";
import { sentence } from "../words/common.js";
import { t } from "../words/messages.js";

/** @typedef {import("../app/app.js").App} App */

/**
 * @param {App} app
 * @param {(page: number) => Promise<unknown>} turnTo should end by calling `show`
 */
export function createPager(app, turnTo) {
  let current = 0;
  let length = 1;
  const place = el("span", { class: "small muted" });

  /** @param {number} step */
  async function turn(step) {
    const page = current + step;
    if (page < 0 || page >= length) return app.announcer.say(t("common.noMorePages"));
    await turnTo(page);
    app.announcer.sayUnseen(sentence(place.textContent));
  }
  const newer = button(t("common.newer"), () => turn(-1));
  const older = button(t("common.older"), () => turn(1));
  const element = el("div", { class: "pager" }, newer, place, older);
  return {
    element,
    /** @type {(page: number, pages: number, label: string) => void} */
    show(page, pages, label) {
      [current, length] = [page, pages];
      setText(place, label);
      setAvailable(newer, page > 0);
      setAvailable(older, page + 1 < pages);
      setAttributes(element, { hidden: pages <= 1 });
    },
  };
}
