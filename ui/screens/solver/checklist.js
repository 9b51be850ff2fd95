/** The Solver's last step: the presses, ticked off as they are made in the other game. */

import { button, el, setAvailable } from "../../app/dom.js";
import {
  marksOn,
  placeName,
  pressMarks,
  stepMarks,
  switchAt,
  totalOf,
} from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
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
  const tick = app.commands.button("next-step", [icon("check"), t("checklist.tick")]);
  tick.classList.add("primary");
  const another = button(t("checklist.another"), () => send({ type: "another" }), {
    class: "primary",
  });
  const undo = app.commands.button("undo");
  const startOver = button(t("checklist.startOver"), () => send({ type: "start-over" }));
  const list = createPressList();
  const rule = createRuleLine();
  let hadFocus = false;

  /** The way on, which at a dead end is back. */
  const primary = () => [tick, another].find((control) => !control.hidden) ?? undo;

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
    draw({ board: lights, counts, order, next, made, stuck, canUndo }) {
      if (stuck) heading.show(t(`checklist.stuck.${stuck}`), t("checklist.wayBack"));
      else if (next === null) heading.show(t("checklist.finished"), words.made(made));
      else
        heading.show(
          t("checklist.next", { place: placeName(lights, next) }),
          words.left(totalOf(counts), order ? 1 : counts[next], !!switchAt(lights, next)),
        );
      const target = marksOn(lights, "target", t("board.marks.next"), next === null ? [] : [next]);
      const presses = order ? stepMarks(lights, order) : pressMarks(counts);
      board.show(lights, next === null ? [] : [presses, target]);
      rule.show(lights);
      list.show(lights, presses);
      hadFocus = document.activeElement === tick || document.activeElement === another;
      tick.hidden = next === null;
      another.hidden = !tick.hidden || !!stuck;
      setAvailable(undo, canUndo);
      setAvailable(startOver, made > 0);
    },
    arrive({ next }, lead) {
      const prompt = next === null ? "" : t("checklist.prompt");
      app.focus.moveTo(primary(), prompt, {
        lead: sentences(lead, heading.spoken()),
        preventScroll: true,
      });
      primary().scrollIntoView({ block: "nearest" });
    },
    tell({ board: lights, order, next, stuck }, event) {
      const place = "cell" in event ? placeName(lights, event.cell) : "";
      const message = sentences(
        event.type === "pressed" &&
          words.verdict(event.verdict, place, { isOrdered: !!order, isStuck: !!stuck }),
        event.type === "started-over" && t("checklist.startedOver"),
        undoneText(lights, event),
        heading.spoken(),
      );
      if (event.type === "pressed" && next === null && !stuck) {
        board.celebrate(event.cell, false);
        app.slips.guardArrival(another);
      }
      if (hadFocus && document.activeElement !== primary()) app.focus.moveTo(primary(), message);
      else app.announcer.say(message);
    },
    status: heading.spoken,
  };
}
