/** The buttons under a board in play. */

import { button, el, setAttributes, setAvailable, setText } from "../../app/dom.js";
import { face } from "../../parts/icons.js";
import { createPlanButtons } from "../../parts/plan.js";
import { t } from "../../words/messages.js";

/**
 * @param {import("../../app/app.js").App} app
 * @param {() => unknown} onHelp
 */
export function createControls(app, onHelp) {
  const { commands } = app;
  const undo = commands.button("undo", face("undo", t("commands.names.undo")));
  const plan = createPlanButtons(app);
  const help = button(face("hint", t("play.help")), onHelp);

  const resetFace = face("reset", t("commands.names.reset"));
  const reset = commands.button("reset", resetFace);
  const pause = commands.button("pause", face("pause", t("commands.names.pause")));
  for (const control of [reset, pause]) control.classList.add("quiet");

  const element = el(
    "div",
    { class: "controls" },
    el("div", { class: "bar" }, undo, plan.clear, plan.toggle, help, plan.play),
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
      plan.show(view);
      setAvailable(undo, view.canUndo);
      for (const control of [help, reset]) setAvailable(control, playing);
      setAttributes(pause, { "aria-pressed": view.phase === "paused" });
      setText(resetFace[1], view.restarts ? t("play.restart") : t("commands.names.reset"));
    },
  };
}
