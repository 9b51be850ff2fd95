/** The board in play, with its marks, and what covers it during a pause. */

import { button, el, setAttributes } from "../../app/dom.js";
import { Board } from "../../board/board.js";
import { marksOn, pressMarks, stepMarks, totalOf } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { boardWords } from "../../words/board.js";
import { playWords as words } from "../../words/play.js";

/** @type {(board: Rust.BoardView, plan: Rust.PlanView) => import("../../board/reading.js").Marks} */
function planMarks(board, { marks, order }) {
  const look = /** @type {const} */ ({ style: "plan", word: boardWords.marks.plan });
  return order ? stepMarks(board, order, look) : { ...look, counts: marks, exact: true };
}

/**
 * The plan comes last, so that a marked tile's name ends with it.
 *
 * @type {(board: Rust.BoardView, view: Rust.PlayView) => import("../../board/reading.js").Marks[]}
 */
function marksOf(board, { solution, order, hint, coach, plan }) {
  const { marks } = boardWords;
  /** @type {(import("../../board/reading.js").Marks | false | null)[]} */
  const layers = [
    order ? stepMarks(board, order) : solution && pressMarks(solution),
    hint !== null && marksOn(board, "target", marks.hint, [hint]),
    coach && marksOn(board, "target", marks.coach, [coach.press]),
    plan && totalOf(plan.marks) > 0 && planMarks(board, plan),
  ];
  return layers.flatMap((layer) => layer || []);
}

/**
 * @param {import("../../app/app.js").App} app
 * @param {object} handlers
 * @param {(cell: number) => unknown} handlers.onTile
 * @param {() => unknown} handlers.onResume
 */
export function createStage(app, { onTile, onResume }) {
  const board = new Board(app, { onPress: onTile });
  const resume = button([icon("play"), words.resume], onResume, { class: "primary" });
  const cover = el("div", { class: "pause-cover" }, el("p", {}, words.pausedTitle), resume);
  return {
    element: el("div", { class: "stage" }, board.element, cover),
    board,
    resume,
    /** @param {Rust.PlayView} view */
    show(view) {
      const shown = view.plan?.preview ?? view.board;
      if (shown) board.show(shown, marksOf(shown, view));
      else board.clear();
      board.setNumbered(view.aid === "coach");
      setAttributes(board.element, {
        inert: view.phase !== "playing",
        "data-planning": view.plan?.on ?? false,
        "data-preview": Boolean(view.plan?.preview),
      });
      setAttributes(cover, { hidden: view.phase !== "paused" });
    },
  };
}
