/** The Solver's last step: the presses, ticked off as they are made in the other game. */

import { announce } from "../../app/announcer.js";
import { commandButton } from "../../app/commands.js";
import { button, el, setAvailable } from "../../app/dom.js";
import { focusOn } from "../../app/focus.js";
import { guardArrival } from "../../app/slips.js";
import { marksOn, placeName, pressMarks, totalOf } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { boardWords } from "../../words/board.js";
import { sentences } from "../../words/common.js";
import { solverWords, checklistWords as words } from "../../words/solver.js";
import { createHeading, createPressList } from "./parts.js";

/**
 * @param {import("./step.js").Send} send
 * @param {import("../../board/board.js").Board} board
 * @returns {import("./step.js").Step<"checklist">}
 */
export function createChecklistStep(send, board) {
  const heading = createHeading();
  const tick = commandButton("next-step", [icon("check"), words.tick]);
  tick.classList.add("primary");
  const another = button(words.another, () => send({ type: "go-to", step: "lights" }), {
    class: "primary",
  });
  const undo = commandButton("undo");
  const startOver = button(words.startOver, () => send({ type: "start-over" }));
  const list = createPressList();
  let hadFocus = false;

  const primary = () => (tick.hidden ? another : tick);

  return {
    heading: heading.element,
    element: el(
      "div",
      { class: "controls" },
      tick,
      another,
      el("div", { class: "buttons" }, undo, startOver),
      list.element,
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
      list.show(lights, counts);
      hadFocus = document.activeElement === primary();
      tick.hidden = next === null;
      another.hidden = !tick.hidden;
      setAvailable(undo, canUndo);
      setAvailable(startOver, made > 0);
    },
    arrive({ next }, lead) {
      const prompt = next === null ? "" : words.prompt;
      focusOn(primary(), prompt, { lead: sentences(lead, heading.spoken()), preventScroll: true });
      primary().scrollIntoView({ block: "nearest" });
    },
    tell({ board: lights, next }, event) {
      const place = "cell" in event ? placeName(lights, event.cell) : "";
      const message = sentences(
        event.type === "pressed" && words.verdicts[event.verdict](place),
        event.type === "taken-back" && words.takenBack(place),
        event.type === "started-over" && words.startedOver,
        event.type === "undone" && solverWords.undone,
        heading.spoken(),
      );
      if (event.type === "pressed" && next === null) {
        board.celebrate(event.cell, false);
        guardArrival(another);
      }
      if (hadFocus && document.activeElement !== primary()) focusOn(primary(), message);
      else announce(message);
    },
    status: heading.spoken,
  };
}
