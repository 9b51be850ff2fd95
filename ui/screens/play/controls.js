/** The buttons under a board in play. While Plan is on, its own two stand either side of it. */

import { button, el, setAttributes, setAvailable, setText } from "../../app/dom.js";
import { totalOf } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { commandWords } from "../../words/commands.js";
import { playWords as words } from "../../words/play.js";

/**
 * What a button of the bar holds.
 *
 * @type {(picture: import("../../parts/icons.js").IconName, label: string) => Element[]}
 */
export const face = (picture, label) => [icon(picture), el("span", {}, label)];

/**
 * @param {import("../../app/app.js").App} app
 * @param {() => unknown} onHelp
 */
export function createControls({ commands }, onHelp) {
  const { names } = commandWords;
  const undo = commands.button("undo", face("undo", names.undo));
  const plan = commands.button("plan", face("plan", names.plan));
  const help = button(face("hint", words.help), onHelp);
  const clearPlan = commands.button("clear-plan", face("eraser", names["clear-plan"]));
  const playPlan = commands.button("play-plan", face("play", names["play-plan"]));
  playPlan.classList.add("primary");

  const resetFace = face("reset", names.reset);
  const reset = commands.button("reset", resetFace);
  const pause = commands.button("pause", face("pause", names.pause));
  for (const control of [reset, pause]) control.classList.add("quiet");

  const element = el(
    "div",
    { class: "controls" },
    el("div", { class: "bar" }, undo, clearPlan, plan, help, playPlan),
    el("div", { class: "buttons needs-room" }, reset, pause),
  );
  return {
    element,
    /** @param {boolean} offered whether Help lights up, as it does well past par */
    offerHelp: (offered) => help.classList.toggle("offered", offered),
    /** @param {Rust.PlayView} view */
    show(view) {
      const playing = view.phase === "playing";
      const planning = view.plan?.on ?? false;
      setAttributes(element, { hidden: !playing && view.phase !== "paused" });
      for (const control of [undo, help]) setAttributes(control, { hidden: planning });
      for (const control of [clearPlan, playPlan]) {
        setAttributes(control, { hidden: !planning });
        setAvailable(control, totalOf(view.plan?.marks ?? []) > 0);
      }
      setAvailable(undo, view.canUndo);
      for (const control of [plan, help, reset]) setAvailable(control, playing);
      setAttributes(plan, { "aria-pressed": planning });
      setAttributes(pause, { "aria-pressed": view.phase === "paused" });
      setText(resetFace[1], view.restarts ? words.restart : names.reset);
    },
  };
}
