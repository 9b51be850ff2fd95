/** The buttons under a board in play. */

import { button, el, setAttributes, setAvailable, setText } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";
import { commandWords } from "../../words/commands.js";
import { common } from "../../words/common.js";
import { playWords as words } from "../../words/play.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {"undo" | "reset" | "pause" | "hint"} id
 */
function mainButton(app, id) {
  const label = el("span", {}, commandWords.names[id]);
  return { label, element: app.commands.button(id, [icon(id), label]) };
}

/**
 * @param {App} app
 * @param {(action: Rust.PlayAction) => void} play
 * @param {() => unknown} onShare
 */
export function createControls(app, play, onShare) {
  const main = /** @type {const} */ (["undo", "reset", "pause", "hint"]).map((id) =>
    mainButton(app, id),
  );
  const [undo, reset, pause, hint] = main;
  hint.element.toggleAttribute("data-offered");
  const solution = app.commands.button("solution");
  const coach = app.commands.button("coach");
  const share = button(words.share, onShare);
  const giveUp = button(words.giveUp, () => play({ type: "give-up", confirmed: false }));
  const newRound = app.commands.button("new-round");
  const rules = button(words.rules, () => app.router.go("free-play"));
  const others = [rules, solution, coach, share, giveUp, newRound];
  for (const control of others) control.classList.add("quiet");
  const assisted = el("p", { class: "assisted" }, words.assisted);

  const element = el(
    "div",
    { class: "controls" },
    el("div", { class: "main-controls" }, ...main.map((control) => control.element)),
    el("div", { class: "other-controls" }, ...others),
    assisted,
    el("p", { class: "offer" }, words.offer),
  );
  return {
    element,
    /** @param {Rust.PlayView} view */
    show(view) {
      const playing = view.phase === "playing";
      setAttributes(element, { hidden: !playing && view.phase !== "paused" });
      setText(reset.label, view.restarts ? words.restart : commandWords.names.reset);
      setAvailable(undo.element, view.canUndo);
      for (const control of [reset.element, hint.element, solution, coach, share]) {
        setAvailable(control, playing);
      }
      const isMode = typeof view.kind === "string" && view.kind in common.modes;
      setAttributes(pause.element, { "aria-pressed": view.phase === "paused" });
      setAttributes(solution, { "aria-pressed": view.aid === "solution" });
      setAttributes(coach, { "aria-pressed": view.aid === "coach", hidden: !view.canCoach });
      setAttributes(rules, { hidden: view.kind !== "free-play" });
      setAttributes(giveUp, { hidden: view.sandbox });
      setAttributes(newRound, { hidden: !isMode });
      setAttributes(assisted, { hidden: !view.assisted });
    },
  };
}
