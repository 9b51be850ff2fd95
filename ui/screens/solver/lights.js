/** The Solver's second step: tapping in the lights, the holes and a goal picture. */

import { button, el, setAvailable } from "../../app/dom.js";
import { stateName } from "../../board/reading.js";
import { choiceButtons, optionsOf } from "../../parts/choices.js";
import { capitalised, sentences } from "../../words/common.js";
import { lightsWords as words } from "../../words/solver.js";
import { pasteWords } from "../../words/solver-paste.js";
import { createRuleLine, createWaysOut, undoneText } from "./parts.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @param {import("../../board/board.js").Board} board
 * @returns {import("./step.js").Step<"lights">}
 */
export function createLightsStep(app, send, board) {
  const layers = choiceButtons(words.layersLabel, optionsOf(words.layers), (layer) =>
    send({ type: "choose-layer", layer }),
  );
  const [fill, clear, invert] = optionsOf(words.sweeps).map(([sweep, label]) =>
    button(label, () => send({ type: "sweep", sweep })),
  );
  const undo = app.commands.button("undo");
  const paste = button(pasteWords.open, () => send({ type: "go-to", step: "paste" }));
  const solve = button(words.solve, () => send({ type: "go-to", step: "solution" }), {
    class: "primary",
  });
  const ways = createWaysOut(app);
  const rule = createRuleLine();
  const label = el("span", { class: "small muted", "aria-hidden": true }, words.layersLabel);

  return {
    heading: el("div", { class: "layers" }, label, layers.element),
    element: el(
      "div",
      { class: "rows" },
      el("div", { class: "buttons" }, paste, solve),
      el("div", { class: "main-controls" }, fill, clear, invert, undo),
      rule.element,
      el("div", { class: "other-controls" }, ways.play, ways.share),
    ),
    draw(view) {
      // While entering, a tile's name is its own state alone, without the goal's.
      board.show({ ...view.board, goal: "off" });
      const offered = view.layers.map((layer) => [layer, words.layers[layer]]);
      layers.show(view.layer, Object.fromEntries(offered));
      for (const control of [fill, invert]) setAvailable(control, view.layer !== "holes");
      setAvailable(undo, view.canUndo);
      rule.show(view.board);
      ways.show(view);
    },
    arrive(view, lead) {
      board.focus(view.inPlay ? words.inPlay : words.prompt(view.layer, view.board.states), {
        lead: sentences(lead, words.tally(view.layer, view.board)),
      });
    },
    tell(view, event) {
      app.announcer.say(
        sentences(
          event.type === "layer-chosen" && words.prompt(view.layer, view.board.states),
          event.type === "set" && `${capitalised(stateName(view.board, event.cell))}.`,
          event.type === "swept" && words.swept[event.sweep],
          undoneText(view.board, event),
          words.tally(view.layer, view.board),
          view.inPlay && words.inPlay,
        ),
      );
    },
    status: (view) =>
      sentences(
        words.tally(view.layer, view.board),
        words.prompt(view.layer, view.board.states),
        rule.spoken(),
      ),
  };
}
