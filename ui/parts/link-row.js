/** A wide button that leads somewhere: a picture, a title and a line about it. */

import { button, el, idOf } from "../app/dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} LinkRowOptions
 * @property {Node} picture
 * @property {string} title the button's name
 * @property {string} detail its description
 * @property {() => unknown} onClick
 */

/** @param {LinkRowOptions} options */
export function linkRow({ picture, title, detail, onClick }) {
  const name = el("b", {}, title);
  const description = el("span", { class: "small muted", "aria-hidden": true }, detail);
  const text = el("span", { class: "text" }, name, description);
  return button([picture, text, icon("forward")], onClick, {
    class: "link-row",
    "aria-describedby": idOf(description),
  });
}
