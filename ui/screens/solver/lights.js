/** The Solver's second step: tapping in the lights, the holes, a goal picture and links. */

import { button, el, setAvailable } from "../../app/dom.js";
import { stateName } from "../../board/reading.js";
import { choiceButtons, toggle } from "../../parts/choices.js";
import { sentence, sentences } from "../../words/common.js";
import { named, t } from "../../words/messages.js";
import { lightsWords as words } from "../../words/solver.js";
import { createLinking } from "./linking.js";
import { createRuleLine, createWaysOut, undoneText } from "./parts.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @param {import("../../board/board.js").Board} board
 * @returns {import("./step.js").Step<"lights">}
 */
export function createLightsStep(app, send, board) {
  const layers = choiceButtons(
    t("lights.layersLabel"),
    named("lights.layers", ["lights", "holes", "goal", "links"]),
    (layer) => send({ type: "choose-layer", layer }),
  );
  const [fill, clear, invert] = named("lights.sweeps", ["fill", "clear", "invert"]).map(
    ([sweep, label]) => button(label, () => send({ type: "sweep", sweep })),
  );
  const undo = app.commands.button("undo");
  const paste = button(t("paste.open"), () => send({ type: "go-to", step: "paste" }));
  const solve = button(t("lights.solve"), () => send({ type: "go-to", step: "solution" }), {
    class: "primary",
  });
  const linking = createLinking(send, board);
  const turn = toggle(t("lights.darkNext"), () => send({ type: "pass-turn" }));
  const onward = el("div", { class: "buttons" }, paste, solve);
  const ways = createWaysOut(app);
  const rule = createRuleLine();
  const label = el("span", { class: "small muted", "aria-hidden": true }, t("lights.layersLabel"));

  /** @param {import("./step.js").ViewOf<"lights">} view */
  const prompt = (view) =>
    view.layer === "links" ? linking.status(view) : words.prompt(view.layer, view.board.states);
  /** @param {import("./step.js").ViewOf<"lights">} view */
  const tally = (view) => view.layer !== "links" && words.tally(view.layer, view.board);

  return {
    heading: el("div", { class: "layers" }, label, layers.element),
    element: el(
      "div",
      { class: "rows" },
      linking.element,
      onward,
      el("div", { class: "main-controls" }, fill, clear, invert, undo),
      turn.element,
      rule.element,
      el("div", { class: "other-controls" }, ways.play, ways.share),
    ),
    draw(view) {
      // While entering, a tile's name is its own state alone, without the goal's.
      board.show({ ...view.board, goal: "off" }, [], {
        editing: true,
        chosen: view.chosen ?? undefined,
      });
      /** @param {Rust.Layer} layer */
      const nameOf = (layer) =>
        t(layer === "links" && view.hasSwitches ? "lights.switches" : `lights.layers.${layer}`);
      layers.show(view.layer, Object.fromEntries(view.layers.map((one) => [one, nameOf(one)])));
      linking.draw(view);
      for (const part of [onward, fill, clear, invert]) part.hidden = view.layer === "links";
      for (const control of [fill, invert]) setAvailable(control, view.layer !== "holes");
      turn.show(view.board.wanted === "dark");
      turn.element.hidden = view.board.allow !== "alternating" || view.layer !== "lights";
      setAvailable(undo, view.canUndo);
      rule.show(view.board);
      ways.show(view);
    },
    arrive(view, lead) {
      board.focus(view.inPlay ? t("lights.inPlay") : prompt(view), {
        lead: sentences(lead, tally(view)),
      });
    },
    tell(view, event) {
      if (event.type === "turn-passed") return;
      /** @param {string} [news] */
      function say(news) {
        const message = sentences(
          event.type === "set" && sentence(stateName(view.board, event.cell)),
          event.type === "swept" && t(`lights.swept.${event.sweep}`),
          undoneText(view.board, event),
          news,
          tally(view),
          view.inPlay && t("lights.inPlay"),
        );
        // The button that had focus may have gone with its layer.
        if (document.activeElement?.closest("[hidden]")) board.focus(message);
        else app.announcer.say(message);
      }
      if (view.layer === "links") linking.tell(view, event, say);
      else say(event.type === "layer-chosen" ? prompt(view) : "");
    },
    status: (view) => sentences(tally(view), prompt(view), rule.spoken()),
  };
}
