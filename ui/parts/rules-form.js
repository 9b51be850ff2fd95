/** The form in which Free play and the Solver choose rules: presets first, the rest on request. */

import { el, idOf, setAttributes, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { marksOn } from "../board/reading.js";
import { sentences } from "../words/common.js";
import { formWords as words } from "../words/rules-form.js";
import { choiceButtons, dropdown, labelled, optionsOf, toggle, VERBATIM } from "./choices.js";
import { disclosure } from "./disclosure.js";

/** @typedef {import("../app/app.js").App} App */

/** @type {(first: number, last: number) => [number, string][]} */
const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, step) => [first + step, `${first + step}`]);

export const STATE_OPTIONS = range(2, 6);

/** @param {Rust.RulesView} rules one press on a dark board */
function examplePicture({ setup, example, examplePress }) {
  const lights = { ...setup, states: 2, cells: example };
  const pressed = examplePress === null ? [] : [examplePress];
  return boardPicture(lights, { marks: [marksOn(lights, "press", "", pressed)] });
}

/**
 * @param {App} app
 * @param {(text: string) => unknown} onType
 */
function linksField(app, onType) {
  const help = el("p", { class: "small muted" });
  const fault = el("p", { class: "fault" });
  const field = el("textarea", {
    rows: 4,
    "aria-describedby": `${idOf(fault)} ${idOf(help)}`,
    ...VERBATIM,
  });
  field.addEventListener("input", () => onType(field.value));
  // Half a link is always wrong, so a fault is spoken only once the typing is over.
  field.addEventListener(
    "change",
    () => fault.textContent && app.announcer.sayNews(fault.textContent),
  );
  const label = labelled(words.links, field);
  return { element: el("div", { class: "rows" }, label, fault, help), field, help, fault };
}

/**
 * @param {App} app
 * @param {(change: Rust.RulesChange) => unknown} onChange
 * @param {(text: string | null) => unknown} [onLinks] where links and a goal picture can be entered
 */
export function createRulesForm(app, onChange, onLinks) {
  const presets = choiceButtons(words.presetsLabel, optionsOf(words.presets), (value) =>
    onChange({ field: "preset", value }),
  );
  presets.element.className = "presets";
  const summary = el("div", { class: "card pictured" });
  const [rows, columns, states] = /** @type {const} */ (["rows", "columns", "states"]).map(
    (field) => dropdown(words[field], (/** @type {number} */ value) => onChange({ field, value })),
  );
  const pattern = dropdown(words.pattern, (/** @type {Rust.Pattern | "links"} */ value) =>
    value === "links" ? onLinks?.(null) : onChange({ field: "pattern", value }),
  );
  const goal = dropdown(words.goal, (/** @type {Rust.GoalKind} */ value) =>
    onChange({ field: "goal", value }),
  );
  const wrap = toggle(words.wrap, (value) => onChange({ field: "wrap", value }));
  const own = toggle(words.includeSelf, (value) => onChange({ field: "include-self", value }));
  const switches = el("div", {}, wrap.element, own.element);
  const links = linksField(app, (text) => onLinks?.(text));
  const pictureHelp = el("p", { class: "small muted" }, words.pictureHelp);
  const misfitNote = el("p", { class: "fault" });
  const details = disclosure(
    words.more,
    el(
      "div",
      { class: "stack" },
      el("div", { class: "fields" }, rows.element, columns.element, states.element),
      misfitNote,
      el("div", { class: "fields wider" }, pattern.element, goal.element),
      pictureHelp,
      switches,
      links.element,
    ),
  );
  let spoken = "";

  return {
    element: el("div", { class: "stack rules-form" }, presets.element, summary, details.element),
    linksField: links.field,
    /** Where focus starts. */
    first: presets.chosen,
    spoken: () => spoken,
    /**
     * @param {Rust.RulesView} rules
     * @param {Rust.Misfit[]} misfits what the last change could not keep
     * @param {{ links: string | null, fault: Rust.RulesFault | null }} [typed]
     */
    show(rules, misfits, typed) {
      const { setup, largestSide } = rules;
      const isLinked = setup.links !== null || typeof typed?.links === "string";
      const goalKind = typeof setup.goal === "string" ? setup.goal : "picture";
      presets.show(typed?.fault ? null : rules.preset);
      if (!rules.preset || typed?.fault) details.open();

      const size = words.size(setup);
      const rule = typed?.fault ? words.linksWanted : words.rule(rules);
      setText(misfitNote, words.misfits(misfits));
      spoken = sentences(`${size}.`, misfitNote.textContent, rule);
      const text = el("div", {}, el("b", {}, size), el("p", {}, rule));
      setChildren(summary, !typed?.fault && examplePicture(rules), text);

      rows.show(range(1, largestSide), setup.rows);
      columns.show(range(1, largestSide), setup.columns);
      states.show(STATE_OPTIONS, setup.states);
      pattern.show(
        optionsOf(words.patterns).filter(([name]) => name !== "links" || onLinks || isLinked),
        isLinked ? "links" : setup.pattern,
      );
      goal.show(
        optionsOf(words.goals).filter(
          ([kind]) => kind !== "picture" || onLinks || kind === goalKind,
        ),
        goalKind,
      );
      wrap.show(setup.wrap);
      own.show(setup.include_self);
      switches.hidden = isLinked;
      pictureHelp.hidden = !onLinks || goalKind !== "picture";

      links.element.hidden = !onLinks || !isLinked;
      setText(links.help, words.linksHelp(setup));
      setText(links.fault, typed?.fault ? words.fault(typed.fault) : "");
      setAttributes(links.field, { "aria-invalid": !!typed?.fault });
    },
  };
}
