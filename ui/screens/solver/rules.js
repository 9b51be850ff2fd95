/** The Solver's first step: the rules. */

import { button, el, setAvailable, setText } from "../../app/dom.js";
import { formLayout } from "../../parts/page.js";
import { createRulesForm } from "../../parts/rules-form.js";
import { sentence, sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { formWords } from "../../words/rules-form.js";
import { createLinksField } from "./links.js";
import { undoneText } from "./parts.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @returns {import("./step.js").Step<"rules">}
 */
export function createRulesStep(app, send) {
  const links = createLinksField(app, send, "links");
  const switches = createLinksField(app, send, "switches");
  const form = createRulesForm(
    (change) =>
      send(
        change.field === "preset"
          ? { type: "choose-preset", preset: change.value }
          : { type: "change-rules", change },
      ),
    { links, switches },
  );
  const toLights = button(t("solver.toLights"), () => send({ type: "go-to", step: "lights" }), {
    class: "primary",
  });
  const undo = app.commands.button("undo");
  undo.classList.add("quiet");
  // Not a message, whose bar would cover the way on where the screen is small.
  const cleared = el("p", { class: "fault" });
  const paste = () => send({ type: "go-to", step: "paste" });
  return {
    element: formLayout(
      [el("h2", { class: "rules-prompt" }, t("solver.rulesPrompt")), form.element],
      [
        toLights,
        cleared,
        el(
          "div",
          { class: "other-controls" },
          button(t("paste.openLong"), paste, { class: "quiet" }),
          undo,
        ),
      ],
    ),
    draw(view, event) {
      form.show(view.rules, event.type === "rules-changed" ? event.misfits : [], view);
      setAvailable(undo, view.canUndo);
      setText(cleared, event.type === "preset-chosen" && event.cleared ? t("solver.cleared") : "");
      for (const field of [links, switches]) field.show(view, event);
    },
    arrive({ fault, switches: typed }, lead) {
      const { field } = typed === null ? links : switches;
      if (fault) return app.focus.moveTo(field, formWords.fault(fault), { lead });
      app.focus.moveTo(form.first(), "", {
        lead: sentences(lead, sentence(t("solver.rulesPrompt")), form.spoken()),
      });
    },
    tell({ board }, event) {
      if (event.type === "typed" && document.activeElement?.matches("textarea")) return;
      const lead = sentences(event.type === "undone" && t("solver.undone"), form.spoken());
      // The button that offered a size has gone, and its focus with it.
      if (event.type === "rules-changed" && document.activeElement === document.body)
        return app.focus.moveTo(toLights, "", { lead });
      // An untick changes nothing that this step shows.
      if (event.type === "taken-back") return app.announcer.say(undoneText(board, event));
      app.announcer.sayUnseen(sentences(lead, cleared.textContent));
    },
    status: form.spoken,
  };
}
