/** Controls for choosing: the mode buttons, radio groups and switches. */

import { button, el, idOf, setAttributes } from "../app/dom.js";
import { common } from "../words/common.js";

/**
 * Buttons rather than radios, so that passing over a mode by keyboard does not choose it.
 *
 * @param {(mode: Rust.Mode) => unknown} onChoose
 */
export function modeButtons(onChoose) {
  const modes = /** @type {Rust.Mode[]} */ (Object.keys(common.modes));
  const buttons = modes.map((mode) => button(common.modes[mode], () => onChoose(mode)));
  return {
    element: el("div", { class: "segments", role: "group", "aria-label": common.mode }, ...buttons),
    /** @param {Rust.Kind} chosen */
    show(chosen) {
      for (const [index, mode] of modes.entries()) {
        setAttributes(buttons[index], { "aria-pressed": mode === chosen });
      }
    },
  };
}

/**
 * @template Value
 * @param {string} legend
 * @param {[value: Value, label: string][]} options
 * @param {(value: Value) => unknown} onChoose
 */
export function radioGroup(legend, options, onChoose) {
  const segments = el("div", { class: "segments" });
  const element = el("fieldset", {}, el("legend", {}, legend), segments);
  const radios = options.map(([value, label]) => {
    const radio = el("input", { type: "radio", name: idOf(element) });
    radio.addEventListener("change", () => onChoose(value));
    segments.append(el("label", {}, radio, label));
    return radio;
  });
  return {
    element,
    /** @param {Value} chosen */
    show(chosen) {
      for (const [index, [value]] of options.entries()) radios[index].checked = value === chosen;
    },
  };
}

/**
 * A checkbox drawn as a lamp in a slot.
 *
 * @param {string} label
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(label, onChange) {
  const box = el("input", { type: "checkbox" });
  box.addEventListener("change", () => onChange(box.checked));
  return {
    element: el("label", { class: "toggle" }, el("span", {}, label), box),
    /** @param {boolean} on */
    show(on) {
      box.checked = on;
    },
  };
}
