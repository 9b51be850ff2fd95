/** What is on show about the board in play: its figures, its rule and its marks. */

import { el, setAttributes, setChildren, setText } from "../../app/dom.js";
import { boardPicture } from "../../board/lamps.js";
import { goalLights, marksOn, pressMarks, readBoard } from "../../board/reading.js";
import { boardWords } from "../../words/board.js";
import { clock, common, sentences } from "../../words/common.js";
import { playWords as words } from "../../words/play.js";
import { ruleWords } from "../../words/rules.js";

/** @param {string} name its class */
function figure(name) {
  const label = el("span");
  const value = el("b");
  const element = el("p", { class: name }, label, " ", value);
  return {
    element,
    /** @type {(labelText: string, valueText: string | number) => void} */
    show(labelText, valueText) {
      setText(label, labelText);
      setText(value, `${valueText}`);
    },
  };
}

export function createFigures() {
  const [par, presses, time, place] = ["par", "presses", "time", "place"].map(figure);
  const parts = [par, presses, time, place].map(({ element }) => element);
  return {
    element: el("div", { class: "figures" }, ...parts),
    /** @param {Rust.PlayView} view */
    show(view) {
      if (view.sandbox) par.show(words.sandbox, words.endless);
      else par.show(words.parLabel(view.bestKnown), view.par);
      presses.show(words.presses, view.presses);
      time.show(words.time, clock(view.ms));
      const isMode = typeof view.kind === "string" && view.kind in common.modes;
      if (isMode) place.show(words.board, words.boardOf(view));
      else place.show(...words.kindInParts(view.kind));
    },
  };
}

/** @param {Rust.PlayView} view */
function ruleOf({ board, newcomer, sandbox, canCoach }) {
  if (!board) return "";
  if (canCoach) return newcomer && !sandbox ? words.rule : "";
  return sentences(!sandbox && ruleWords.goal(board), ruleWords.press(board));
}

/** The rule, for a newcomer or where it is not the usual one. */
export function createCaption() {
  const element = el("div", { class: "caption" });
  let rule = "";
  let drawn = "";
  return {
    element,
    spoken: () => rule,
    /** @param {Rust.PlayView} view */
    show(view) {
      if (view.phase === "paused") return;
      rule = view.phase === "playing" ? ruleOf(view) : "";
      setAttributes(element, { hidden: !rule });
      if (drawn === rule + view.code) return;
      drawn = rule + view.code;
      const goal = view.board && goalLights(view.board);
      const label = goal ? `${ruleWords.goalPicture}. ${readBoard(goal)}` : "";
      setChildren(element, goal && boardPicture(goal, { label }), el("p", {}, rule));
    },
  };
}

/**
 * @param {Rust.PlayView} view
 * @returns {import("../../board/reading.js").Marks[]}
 */
export function marksOf({ board, solution, hint, coach }) {
  if (!board) return [];
  const { marks } = boardWords;
  return [
    solution && pressMarks(solution),
    hint !== null && marksOn(board, "target", marks.hint, [hint]),
    coach && marksOn(board, "target", marks.coach, [coach.press]),
  ].flatMap((some) => some || []);
}
