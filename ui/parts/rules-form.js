/** The form in which Free play and the Solver choose rules: presets first, the rest on request. */

import { el, setChildren, setText } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { goalLights, marksOn, readBoard } from "../board/reading.js";
import { sentence, sentences } from "../words/common.js";
import { named, t } from "../words/messages.js";
import { formWords as words } from "../words/rules-form.js";
import { choiceButtons, dropdown, optionsOf, toggle } from "./choices.js";
import { disclosure } from "./disclosure.js";

/** @type {(first: number, last: number) => [number, string][]} */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, step) => [first + step, `${first + step}`]);

export const STATE_OPTIONS = range(2, 6);

/** A preset whose name has more characters than this takes more of its line. */
const LONG_NAME = 16;

/** @param {Rust.RulesView} rules one press on a plain board */
function examplePicture({ board, examplePress }) {
  const lights = { ...board, states: 2, wanted: null };
  const pressed = examplePress === null ? [] : [examplePress];
  const picture = boardPicture(lights, { marks: [marksOn(lights, "press", "", pressed)] });
  return el("div", { class: "captioned", "aria-hidden": true }, picture, t("form.example"));
}

/** @typedef {Parameters<typeof goalLights>[0]} WithGoal */

/** @param {WithGoal} board its goal in words, where that is a picture */
export function readGoal(board) {
  const lights = goalLights(board);
  return lights ? sentences(t("form.goalPicture"), readBoard(lights)) : "";
}

/** @param {WithGoal} board its goal, where that is a picture */
export function goalPicture(board) {
  const lights = goalLights(board);
  return lights && boardPicture(lights, { label: readGoal(board) });
}

/** @typedef {"links" | "switches"} Listed */
/** @typedef {Record<Listed, string | null> & { fault: Rust.RulesFault | null }} Typed */
/** @typedef {import("../words/messages.js").NamesIn<"form.patterns">} Pressing */

/** @type {(rules: Rust.RulesView, typed?: Typed) => Pressing} what says what a press changes */
function pressingOf({ press }, typed) {
  if (typeof typed?.links === "string") return "links";
  if (typeof typed?.switches === "string") return "switches";
  if (press.type === "pattern") return press.pattern;
  if (press.type === "lines") return "line-switches";
  return press.type === "buttons" ? "switches" : "links";
}

/** @type {(pressing: Pressing) => pressing is Listed} */
const isListed = (pressing) => pressing === "links" || pressing === "switches";

/**
 * @param {(change: Rust.RulesChange) => unknown} onChange
 * @param {Record<Listed, { element: HTMLElement, choose(): unknown }>} [lists] the fields for links
 *   and switches, where they and a goal picture can be entered
 */
export function createRulesForm(onChange, lists) {
  const presets = choiceButtons(
    t("form.presetsLabel"),
    named("form.presets", [
      "classic",
      "mini",
      "6x6",
      "knight",
      "merlin",
      "three-states",
      "ring-of-eight",
      "four-dials",
      "hexagons",
      "cube",
      "line-switches",
      "lit-only",
      "alternating",
    ]),
    (value) => onChange({ field: "preset", value }),
  );
  presets.element.className = "presets";
  for (const preset of presets.element.children) {
    preset.classList.toggle("long", preset.textContent.length > LONG_NAME);
  }
  const summary = el("div", { class: "card pictured" });
  const [rows, columns, side, states] = /** @type {const} */ ([
    "rows",
    "columns",
    "side",
    "states",
  ]).map((field) =>
    dropdown(t(`form.${field}`), (/** @type {number} */ value) => onChange({ field, value })),
  );
  const pattern = dropdown(t("form.pattern"), (/** @type {Pressing} */ value) => {
    if (isListed(value)) return lists?.[value].choose();
    return onChange(value === "line-switches" ? { field: value } : { field: "pattern", value });
  });
  const allow = dropdown(t("form.allow"), (/** @type {Rust.Allow} */ value) =>
    onChange({ field: "allow", value }),
  );
  const goal = dropdown(t("form.goal"), (/** @type {Rust.GoalKind} */ value) =>
    onChange({ field: "goal", value }),
  );
  goal.element.classList.add("inline");
  const wrap = toggle(t("form.wrap"), (value) => onChange({ field: "wrap", value }));
  const own = toggle(t("form.includeSelf"), (value) => onChange({ field: "include-self", value }));
  const toggles = el("div", {}, wrap.element, own.element);
  const target = el("div");
  const pictureHelp = el("p", { class: "small muted" }, t("form.pictureHelp"));
  const misfitNote = el("p", { class: "fault" });
  const details = disclosure(
    t("form.more"),
    el(
      "div",
      { class: "stack" },
      el("div", { class: "fields" }, rows.element, columns.element, side.element, states.element),
      pattern.element,
      misfitNote,
      toggles,
      lists?.links.element,
      lists?.switches.element,
      allow.element,
      !lists && el("p", { class: "small muted" }, t("form.ownInSolver")),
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
     * @param {Typed} [typed]
     */
    show(rules, misfits, typed) {
      const { setup, board, largestSide, cube } = rules;
      const pressing = pressingOf(rules, typed);
      const goalKind = typeof setup.goal === "string" ? setup.goal : "picture";
      presets.show(typed?.fault ? null : rules.preset);
      const lastShape = shape;
      shape = JSON.stringify({ ...setup, goal: null });
      if ((!rules.preset && shape !== lastShape) || typed?.fault) details.unfold(true);

      const size = words.size(board);
      const rule =
        typed?.fault && isListed(pressing) ? t(`form.wanted.${pressing}`) : words.rule(board);
      setText(misfitNote, words.misfits(misfits));
      spoken = sentences(sentence(size), misfitNote.textContent, rule, readGoal(board));
      const text = el("div", {}, el("b", {}, size), el("p", {}, rule));
      setChildren(summary, !typed?.fault && examplePicture(rules), text);

      rows.show(range(1, largestSide), setup.rows);
      columns.show(range(1, largestSide), setup.columns);
      rows.element.hidden = columns.element.hidden = !!cube;
      if (cube) side.show(range(1, cube.largest), cube.side);
      side.element.hidden = !cube;
      states.show(STATE_OPTIONS, setup.states);
      pattern.show(
        named("form.patterns", [
          "plus",
          "diagonal",
          "knight",
          "square",
          "lines",
          "hex",
          "cube",
          "line-switches",
          "links",
          "switches",
        ]).filter(([name]) => !isListed(name) || lists || name === pressing),
        pressing,
      );
      allow.show(named("form.allows", ["any", "lit", "alternating"]), board.allow);
      allow.element.hidden = !rules.canLimit || pressing === "switches";
      goal.show(
        optionsOf(words.goals(setup.states)).filter(
          ([kind]) => kind !== "picture" || lists || kind === goalKind,
        ),
        goalKind,
      );
      setChildren(target, goalPicture(board));
      target.hidden = goalKind !== "picture";
      wrap.show(setup.wrap);
      own.show(setup.include_self);
      toggles.hidden = isListed(pressing) || pressing === "line-switches";
      wrap.element.hidden = !!cube;
      pictureHelp.hidden = !lists || target.hidden || rules.preset !== null;
      for (const [kind, { element }] of Object.entries(lists ?? {}))
        element.hidden = kind !== pressing;
    },
  };
}
