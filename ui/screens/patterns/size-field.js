/** The field in which a size is typed. */

import { el, idOf, setAttributes } from "../../app/dom.js";
import { number, t } from "../../words/messages.js";
import { patternWords as words } from "../../words/patterns.js";
import { parseSize } from "./sizes.js";

/** @typedef {import("../../app/app.js").App} App */

/** A size is taken once typing has paused for this long, so that 4000 is not also 4, 40 and 400. */
const PAUSE_MS = 700;

/**
 * @param {App} app
 * @param {{ onShow(): number, largest(): number, choose(size: number): void }} options
 */
export function createSizeField(app, { onShow, largest, choose }) {
  const field = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
  });
  // Inside its label, WebKit would add its value to its name.
  const label = el("label", { for: idOf(field) }, t("patterns.size"));
  let shown = 0;
  let pause = 0;

  function take() {
    clearTimeout(pause);
    const size = parseSize(field.value);
    const isValid = size !== undefined && size >= 1 && size <= largest();
    setAttributes(field, { "aria-invalid": isValid ? null : true });
    if (!isValid) return app.announcer.say(words.badSize(size, largest(), onShow()));
    shown = size;
    choose(size);
  }

  /** An unfinished size, such as "4,", is no fault until the player has left it. */
  function takeIfWhole() {
    if (field.isConnected && parseSize(field.value)) take();
  }

  field.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(takeIfWhole, PAUSE_MS);
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    take();
    field.select();
  });
  field.addEventListener("change", () => {
    if (field.hasAttribute("aria-invalid") || parseSize(field.value) !== shown) take();
  });
  field.addEventListener("focus", () => field.select());
  // In WebKit, the click that brings the focus would go on to undo that selection.
  field.addEventListener("mousedown", (event) => {
    if (document.activeElement === field) return;
    event.preventDefault();
    field.focus();
  });

  return {
    element: el("div", { class: "size-field" }, label, field),
    field,
    /** @param {number} size */
    show(size) {
      clearTimeout(pause);
      shown = size;
      field.value = number(size);
      setAttributes(field, { "aria-invalid": null });
    },
  };
}
