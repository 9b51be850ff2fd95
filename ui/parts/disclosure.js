/** A button that unfolds something. Orca 43 says neither the role nor the state of a `summary`. */

import { button, el, idOf, setAttributes } from "../app/dom.js";
import { icon } from "./icons.js";

/** @type {(label: string, panel: HTMLElement) => { element: HTMLElement, unfold(open: boolean): void }} */
export function disclosure(label, panel) {
  const control = button([icon("forward"), label], () => unfold(!!panel.hidden), {
    class: "quiet disclosure",
    "aria-controls": idOf(panel),
  });
  /** @param {boolean} open */
  function unfold(open) {
    panel.hidden = !open;
    setAttributes(control, { "aria-expanded": open });
  }
  unfold(false);
  return { element: el("div", { class: "rows" }, control, panel), unfold };
}
