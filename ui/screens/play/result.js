/** What takes the controls' place once a board is over: the way on, or the round's result. */

import { button, el, setAttributes, setChildren } from "../../app/dom.js";
import { copyDailyButton } from "../../parts/copy-daily.js";
import { stars } from "../../parts/icons.js";
import { table, timeTaken } from "../../parts/table.js";
import { common } from "../../words/common.js";
import { playWords, resultWords as words } from "../../words/play.js";
import { standing } from "./narration.js";

/** @typedef {import("../../app/app.js").App} App */

const PARTS = /** @type {const} */ (["cleared", "efficiency", "pace"]);

/** @param {Rust.Score} score one strip, with a stretch for each part, filled as far as it was earned */
function scoreStrip(score) {
  const stretches = PARTS.map((name) => {
    const stretch = el("span", { class: name });
    stretch.style.setProperty("--most", `${score[name].most}`);
    stretch.style.setProperty("--points", `${score[name].points}`);
    return stretch;
  });
  return el("div", { class: "score-strip", "aria-hidden": true }, ...stretches);
}

/** @param {Rust.Score} score */
const partsTable = (score) =>
  table({
    caption: words.partsCaption,
    columns: words.partColumns,
    rows: PARTS.map((name) => [
      el("span", { class: `swatch ${name}` }, words.parts[name]),
      words.points(score[name]),
    ]),
  });

/** @param {Rust.BoardResult[]} boards */
const boardsTable = (boards) =>
  table({
    caption: words.boardsCaption,
    columns: [
      playWords.board,
      playWords.presses,
      playWords.parLabel(boards[0].bestKnown),
      playWords.time,
    ],
    rows: boards.map((board, index) => [
      `${index + 1}`,
      board.cleared ? `${board.presses}` : words.unfinished,
      `${board.par}`,
      timeTaken(board.ms),
    ]),
  });

/** @param {Rust.ResultView} result */
function headline(result) {
  if (result.type === "score") return [words.score, " ", el("b", {}, `${result.score.total}`)];
  if (result.type === "none") return [words.againstPar(result.boards[0])];
  return [stars(result.type === "level" ? result.stars : result.day.stars)];
}

/**
 * @param {App} app
 * @param {(action: Rust.PlayAction) => void} play
 */
export function createResult(app, play) {
  const element = el("div", { class: "result stack" });
  /** @type {HTMLElement} */
  let primary = element;
  let drawn = "";

  /**
   * The likeliest comes first.
   *
   * @param {Rust.PlayView} view
   */
  function waysOn({ result, kind, restarts }) {
    if (!result) return [button(playWords.nextBoard, () => play({ type: "next-board" }))];
    if (result.type === "daily") {
      return [
        copyDailyButton(app, result.day, result.streak),
        button(words.otherDays, () => app.router.go("daily")),
      ];
    }
    const retry = restarts ? [button(words.retry, () => play({ type: "retry" }))] : [];
    if (kind === "free-play") {
      const rules = button(playWords.rules, () => app.router.go("free-play"));
      return [app.commands.button("new-round"), ...retry, rules];
    }
    if (result.type !== "level") {
      return kind === "practice" ? retry : [app.commands.button("new-round"), ...retry];
    }
    const number = result.next;
    if (number === null) return retry;
    const next = button(words.nextLevel, () => play({ type: "open-level", number }));
    return result.stars > 0 ? [next, ...retry] : [...retry, next];
  }

  /** @param {Rust.PlayView} view */
  function reviewButtons({ result, boardNumber }) {
    const boards = result ? [...result.boards.keys()] : [boardNumber - 1];
    return boards.map((board) => {
      const label = boards.length > 1 ? words.reviewBoard(board + 1) : words.review;
      return button(label, () => app.router.go("review", board));
    });
  }

  /** @param {Rust.PlayView} view */
  function draw(view) {
    const { result } = view;
    const ways = waysOn(view);
    primary = ways[0];
    primary.classList.add("primary");
    const buttons = el("div", { class: "buttons" }, ...ways, ...reviewButtons(view));
    if (!result) return setChildren(element, buttons);

    const score = result.type === "score" ? result.score : undefined;
    const isBest = result.type === "score" && result.personalBest;
    const comparison = standing(view);
    const card = el(
      "div",
      { class: "card verdict" },
      el("h2", {}, ...headline(result)),
      comparison && el("p", { class: isBest ? "badge" : "muted" }, comparison),
      score && scoreStrip(score),
      score && partsTable(score),
    );
    const meaning = score && el("p", { class: "small muted" }, common.scoreMeaning);
    setChildren(element, card, buttons, boardsTable(result.boards), meaning);
  }

  return {
    element,
    primary: () => primary,
    /** @param {Rust.PlayView} view */
    show(view) {
      const isOver = view.phase === "cleared" || view.phase === "finished";
      setAttributes(element, { hidden: !isOver });
      const content = isOver ? JSON.stringify([view.kind, view.code, view.result]) : "";
      if (isOver && content !== drawn) draw(view);
      drawn = content;
    },
  };
}
