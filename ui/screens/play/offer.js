/** The offer of help to a player who is well past par. It takes no focus and blocks nothing. */

import { button, el } from "../../app/dom.js";
import { go } from "../../app/router.js";
import { playWords } from "../../words/play.js";

const words = playWords.offer;

/**
 * @param {(action: Rust.PlayAction) => void} play
 * @param {() => void} backToBoard
 */
export function createOffer(play, backToBoard) {
  const close = () => {
    element.hidden = true;
  };
  const decline = () => {
    backToBoard();
    close();
  };
  const element = el(
    "section",
    { class: "banner", "aria-label": words.title, hidden: true },
    el("p", {}, words.text),
    button(words.hint, () => play({ type: "help", help: "hint", confirmed: false })),
    button(words.learn, () => go("learn")),
    button(words.decline, decline, { class: "quiet" }),
  );
  return {
    element,
    close,
    open() {
      element.hidden = false;
    },
  };
}
