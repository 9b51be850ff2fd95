/** The Solver's last step: the presses, ticked off as they are made in the other game. */

import { button, el, setAvailable } from "../../app/dom.js";
import { marksOn, placeName, pressMarks, totalOf } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { boardWords } from "../../words/board.js";
import { sentences } from "../../words/common.js";
import { checklistWords as words } from "../../words/solver.js";
import { createHeading, createPressList, createRuleLine, undoneText } from "./parts.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @param {import("../../board/board.js").Board} board
 * @returns {import("./step.js").Step<"checklist">}
 */
export function createChecklistStep(app, send, board) {
  const heading = createHeading();
  const tick = app.commands.button("next-step", [icon("check"), words.tick]);
  tick.classList.add("primary");
  const another = button(words.another, () => send({ type: "another" }), {
    class: "primary",
  });
  const undo = app.commands.button("undo");
  const startOver = button(words.startOver, () => send({ type: "start-over" }));
  const list = createPressList();
  const rule = createRuleLine();
  let hadFocus = false;

  const primary = () => (tick.hidden ? another : tick);

  return {
    heading: heading.element,
    element: el(
      "div",
      { class: "rows" },
      tick,
      another,
      el("div", { class: "buttons" }, undo, startOver),
      list.element,
      rule.element,
    ),
    draw({ board: lights, counts, next, made, canUndo }) {
      if (next === null) heading.show(words.finished, words.made(made));
      else
        heading.show(
          words.next(placeName(lights, next)),
          words.left(totalOf(counts), counts[next]),
        );
      const target = marksOn(lights, "target", boardWords.marks.next, next === null ? [] : [next]);
      board.show(lights, next === null ? [] : [pressMarks(counts), target]);
      rule.show(lights);
      list.show(lights, counts);
      hadFocus = document.activeElement === primary();
      tick.hidden = next === null;
      another.hidden = !tick.hidden;
      setAvailable(undo, canUndo);
      setAvailable(startOver, made > 0);
    },
    arrive({ next }, lead) {
      const prompt = next === null ? "" : words.prompt;
      app.focus.moveTo(primary(), prompt, {
        lead: sentences(lead, heading.spoken()),
        preventScroll: true,
      });
      primary().scrollIntoView({ block: "nearest" });
    },
    tell({ board: lights, next }, event) {
      const place = "cell" in event ? placeName(lights, event.cell) : "";
      const message = sentences(
        event.type === "pressed" && words.verdicts[event.verdict](place),
        event.type === "started-over" && words.startedOver,
        undoneText(lights, event),
        heading.spoken(),
      );
      if (event.type === "pressed" && next === null) {
        board.celebrate(event.cell, false);
        app.slips.guardArrival(another);
      }
      if (hadFocus && document.activeElement !== primary()) app.focus.moveTo(primary(), message);
      else app.announcer.say(message);
    },
    status: heading.spoken,
  };
}
