/** The Solver's first step: the rules. */

import { button, el, setAvailable } from "../../app/dom.js";
import { formLayout } from "../../parts/page.js";
import { createRulesForm } from "../../parts/rules-form.js";
import { sentences } from "../../words/common.js";
import { formWords } from "../../words/rules-form.js";
import { solverWords as words } from "../../words/solver.js";
import { pasteWords } from "../../words/solver-paste.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @returns {import("./step.js").Step<"rules">}
 */
export function createRulesStep(app, send) {
  const form = createRulesForm(
    app,
    (change) => send({ type: "change-rules", change }),
    (text) => send({ type: "type-links", text }),
  );
  const undo = app.commands.button("undo");
  undo.classList.add("quiet");
  const paste = () => send({ type: "go-to", step: "paste" });
  return {
    element: formLayout(
      [el("h2", {}, words.rulesPrompt), form.element],
      [
        button(words.toLights, () => send({ type: "go-to", step: "lights" }), { class: "primary" }),
        el(
          "div",
          { class: "other-controls" },
          button(pasteWords.openLong, paste, { class: "quiet" }),
          undo,
        ),
      ],
    ),
    draw(view, event) {
      form.show(view.rules, event.type === "rules-changed" ? event.misfits : [], view);
      setAvailable(undo, view.canUndo);
      // The answer to one keystroke must not overwrite the next.
      const isTyping = event.type === "typed" && document.activeElement === form.linksField;
      if (!isTyping) form.linksField.value = view.links ?? "";
    },
    arrive({ fault }, lead) {
      if (fault) return app.focus.moveTo(form.linksField, formWords.fault(fault), { lead });
      app.focus.moveTo(form.first(), "", {
        lead: sentences(lead, `${words.rulesPrompt}.`, form.spoken()),
      });
    },
    tell(_, { type }) {
      if (type !== "typed")
        app.announcer.sayUnseen(sentences(type === "undone" && words.undone, form.spoken()));
    },
    status: form.spoken,
  };
}
