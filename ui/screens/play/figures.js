/** The figures over a board in play. */

import { el, setAttributes, setText } from "../../app/dom.js";
import { t } from "../../words/messages.js";
import { measure } from "../../words/play.js";

/** @param {string} name its class */
function figure(name) {
  const label = el("span");
  const value = el("b");
  const element = el("p", { class: name }, label, " ", value);
  return {
    element,
    /** @type {(labelText: string, valueText: string | number) => void} */
    show(labelText, valueText) {
      setText(label, labelText);
      setText(value, `${valueText}`);
    },
  };
}

export function createFigures() {
  const [presses, par, time] = ["presses", "par", "time"].map(figure);
  return {
    element: el("div", { class: "figures" }, presses.element, par.element, time.element),
    /** @param {string} text */
    showTime: (text) => time.show(t("play.time"), text),
    /** @param {Rust.PlayView} view */
    show(view) {
      presses.show(t("play.presses"), view.presses);
      par.show(t(`play.${measure(view.bestKnown)}.label`), view.par);
      setAttributes(par.element, { hidden: view.sandbox });
    },
  };
}
