/** The board in play, with its marks, and what covers it during a pause. */

import { button, el, setAttributes } from "../../app/dom.js";
import { Board } from "../../board/board.js";
import { marksOn, pressMarks, stepMarks } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { showWithPlan } from "../../parts/plan.js";
import { t } from "../../words/messages.js";

/** @type {(board: Rust.BoardView, view: Rust.PlayView) => import("../../board/reading.js").Marks[]} */
function marksOf(board, { solution, order, hint, reason, coach }) {
  const clues = reason?.cells.filter((cell) => cell !== hint);
  /** @type {(import("../../board/reading.js").Marks | false | null)[]} */
  const layers = [
    order ? stepMarks(board, order) : solution && pressMarks(solution),
    !!clues?.length && marksOn(board, "outline", t("board.marks.clue"), clues),
    hint !== null && marksOn(board, "target", t("board.marks.hint"), [hint]),
    coach && marksOn(board, "target", t("board.marks.coach"), [coach.press]),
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
  const resume = button([icon("play"), t("play.resume")], onResume, { class: "primary" });
  const cover = el("div", { class: "pause-cover" }, el("p", {}, t("play.pausedTitle")), resume);
  return {
    element: el("div", { class: "stage" }, board.element, cover),
    board,
    resume,
    /** @param {Rust.PlayView} view */
    show(view) {
      showWithPlan(board, view, (shown) => marksOf(shown, view));
      board.setNumbered(view.aid === "coach");
      setAttributes(board.element, { inert: view.phase !== "playing" });
      setAttributes(cover, { hidden: view.phase !== "paused" });
    },
  };
}
