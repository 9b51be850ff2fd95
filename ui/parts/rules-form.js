/** The form in which Free play and the Solver choose rules: presets first, the rest on request. */

import { el, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { goalLights, marksOn, readBoard } from "../board/reading.js";
import { sentences } from "../words/common.js";
import { formWords as words } from "../words/rules-form.js";
import { choiceButtons, dropdown, optionsOf, toggle } from "./choices.js";
import { disclosure } from "./disclosure.js";

/** @type {(first: number, last: number) => [number, string][]} */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, step) => [first + step, `${first + step}`]);

export const STATE_OPTIONS = range(2, 6);

/** @param {Rust.RulesView} rules one press on a dark board */
function examplePicture({ setup, example, examplePress }) {
  const lights = { ...setup, states: 2, cells: example };
  const pressed = examplePress === null ? [] : [examplePress];
  const picture = boardPicture(lights, { marks: [marksOn(lights, "press", "", pressed)] });
  return el("div", { class: "captioned", "aria-hidden": true }, picture, words.example);
}

/** @typedef {Parameters<typeof goalLights>[0]} WithGoal */

/** @param {WithGoal} board its goal in words, where that is a picture */
export function readGoal(board) {
  const lights = goalLights(board);
  return lights ? words.goalPicture(readBoard(lights)) : "";
}

/** @param {WithGoal} board its goal, where that is a picture */
export function goalPicture(board) {
  const lights = goalLights(board);
  return lights && boardPicture(lights, { label: readGoal(board) });
}

/**
 * @param {(change: Rust.RulesChange) => unknown} onChange
 * @param {{ element: HTMLElement, choose(): unknown }} [links] the field for links, where they and
 *   a goal picture can be entered
 */
export function createRulesForm(onChange, links) {
  const presets = choiceButtons(words.presetsLabel, optionsOf(words.presets), (value) =>
    onChange({ field: "preset", value }),
  );
  presets.element.className = "presets";
  const summary = el("div", { class: "card pictured" });
  const [rows, columns, states] = /** @type {const} */ (["rows", "columns", "states"]).map(
    (field) => dropdown(words[field], (/** @type {number} */ value) => onChange({ field, value })),
  );
  const pattern = dropdown(words.pattern, (/** @type {Rust.Pattern | "links"} */ value) =>
    value === "links" ? links?.choose() : onChange({ field: "pattern", value }),
  );
  const goal = dropdown(words.goal, (/** @type {Rust.GoalKind} */ value) =>
    onChange({ field: "goal", value }),
  );
  goal.element.classList.add("inline");
  const wrap = toggle(words.wrap, (value) => onChange({ field: "wrap", value }));
  const own = toggle(words.includeSelf, (value) => onChange({ field: "include-self", value }));
  const switches = el("div", {}, wrap.element, own.element);
  const target = el("div");
  const pictureHelp = el("p", { class: "small muted" }, words.pictureHelp);
  const misfitNote = el("p", { class: "fault" });
  const details = disclosure(
    words.more,
    el(
      "div",
      { class: "stack" },
      el("div", { class: "fields" }, rows.element, columns.element, states.element),
      pattern.element,
      misfitNote,
      switches,
      links?.element,
    ),
  );
  const goalRow = el("div", { class: "goal-row" }, goal.element, target);
  let spoken = "";
  /** The rules last shown, less their goal. */
  let shape = "";

  return {
    element: el(
      "div",
      { class: "stack rules-form" },
      presets.element,
      summary,
      goalRow,
      pictureHelp,
      details.element,
    ),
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
      const lastShape = shape;
      shape = JSON.stringify({ ...setup, goal: null });
      if ((!rules.preset && shape !== lastShape) || typed?.fault) details.unfold(true);

      const size = words.size(setup);
      const rule = typed?.fault ? words.linksWanted : words.rule(rules);
      setText(misfitNote, words.misfits(misfits));
      spoken = sentences(`${size}.`, misfitNote.textContent, rule, readGoal(setup));
      const text = el("div", {}, el("b", {}, size), el("p", {}, rule));
      setChildren(summary, !typed?.fault && examplePicture(rules), text);

      rows.show(range(1, largestSide), setup.rows);
      columns.show(range(1, largestSide), setup.columns);
      states.show(STATE_OPTIONS, setup.states);
      pattern.show(
        optionsOf(words.patterns).filter(([name]) => name !== "links" || links || isLinked),
        isLinked ? "links" : setup.pattern,
      );
      goal.show(
        optionsOf(words.goals(setup.states)).filter(
          ([kind]) => kind !== "picture" || links || kind === goalKind,
        ),
        goalKind,
      );
      setChildren(target, goalPicture(setup));
      target.hidden = goalKind !== "picture";
      wrap.show(setup.wrap);
      own.show(setup.include_self);
      switches.hidden = isLinked;
      pictureHelp.hidden = !links || target.hidden || rules.preset !== null;
      if (links) links.element.hidden = !isLinked;
    },
  };
}
