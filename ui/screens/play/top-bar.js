/** The play screen's top bar: the way Home, what is being played, and the Menu. */

import { button, el, setText } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";
import { t } from "../../words/messages.js";
import { playWords as words } from "../../words/play.js";

/** @type {(element: HTMLElement, text: string) => void} a Chinese or Japanese sign counts as two */
function setLine(element, text) {
  setText(element, text);
  element.style.setProperty("--letters", `${text.replace(/[\u3000-\u9fff]/g, "..").length || 1}`);
}

/**
 * @param {object} handlers
 * @param {() => unknown} handlers.onHome
 * @param {() => unknown} handlers.onMenu
 */
export function createTopBar({ onHome, onMenu }) {
  const title = el("h1");
  const detail = el("p");
  const element = el(
    "header",
    { class: "play-top" },
    button([icon("home"), el("span", {}, t("play.home"))], onHome, { class: "quiet" }),
    el("div", {}, title, detail),
    button([icon("menu"), el("span", {}, t("play.menu"))], onMenu, { class: "quiet" }),
  );
  return {
    element,
    /** @param {Rust.PlayView} view */
    show(view) {
      setLine(title, words.kind(view));
      setLine(detail, words.detail(view));
    },
  };
}
