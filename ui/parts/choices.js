/** Controls for choosing: rows of buttons, dropdowns, radio groups and switches. */

import { button, el, idOf, setAttributes, setText } from "../app/dom.js";
import { named, t } from "../words/messages.js";

/** For a field whose text must stay as it was typed. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
  dir: "ltr",
};

/** @type {(label: string, control: HTMLElement) => HTMLElement} a field under its label */
export const labelled = (label, control) =>
  el("div", { class: "field" }, el("label", { for: idOf(control) }, label), control);

/** @type {<Key extends string>(labels: Record<Key, string>) => [Key, string][]} */
export const optionsOf = (labels) => /** @type {any} */ (Object.entries(labels));

/**
 * Buttons rather than radios, so that passing over one by keyboard does not choose it.
 *
 * @template {string} Value
 * @param {string} label
 * @param {[value: Value, label: string][]} options
 * @param {(value: Value) => unknown} onChoose
 */
export function choiceButtons(label, options, onChoose) {
  const buttons = options.map(([value, name]) => button(name, () => onChoose(value)));
  return {
    element: el("div", { class: "segments", role: "group", "aria-label": label }, ...buttons),
    /** The chosen button, or else the first. */
    chosen: () => buttons.find((one) => one.matches('[aria-pressed="true"]')) ?? buttons[0],
    /**
     * @param {unknown} chosen
     * @param {Partial<Record<Value, string>>} [names] if they vary; an option with none is hidden
     */
    show(chosen, names) {
      for (const [index, [value, usualName]] of options.entries()) {
        const name = names ? names[value] : usualName;
        setAttributes(buttons[index], { "aria-pressed": value === chosen, hidden: !name });
        if (name) setText(buttons[index], name);
      }
    },
  };
}

/** @param {(mode: Rust.Mode) => unknown} onChoose */
export const modeButtons = (onChoose) =>
  choiceButtons(
    t("common.mode"),
    named("common.modes", ["warm-up", "standard", "hard", "free-play"]),
    onChoose,
  );

/**
 * @template Value
 * @param {string} label
 * @param {(value: Value) => unknown} onChoose
 */
export function dropdown(label, onChoose) {
  /** @type {[value: Value, label: string][]} */
  let options = [];
  // Named by its label alone, Orca 43 leaves out which option is chosen.
  const select = el("select", { "aria-label": label });
  select.addEventListener("change", () => onChoose(options[select.selectedIndex][0]));
  return {
    element: labelled(label, select),
    /** @type {(offered: typeof options, chosen: Value) => void} */
    show(offered, chosen) {
      if (`${offered}` !== `${options}`) {
        select.replaceChildren(...offered.map(([, name]) => el("option", {}, name)));
      }
      options = offered;
      select.selectedIndex = options.findIndex(([value]) => value === chosen);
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
