/** A round's result: the card over its board, and the figures behind a score. */

import { el, setAttributes, setChildren } from "../../app/dom.js";
import { stars } from "../../parts/icons.js";
import { table, timeTaken } from "../../parts/table.js";
import { t } from "../../words/messages.js";
import { measure, resultWords as words } from "../../words/play.js";
import { standing } from "./narration.js";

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
    caption: t("result.partsCaption"),
    columns: [t("result.part"), t("result.pointsColumn")],
    rows: PARTS.map((name) => [
      el("span", { class: `swatch ${name}` }, t(`result.parts.${name}`)),
      t("result.points", score[name]),
    ]),
  });

/** @param {Rust.BoardResult[]} boards */
const boardsTable = (boards) =>
  table({
    caption: t("result.boardsCaption"),
    columns: [
      t("play.board"),
      t("play.presses"),
      t(`play.${measure(boards[0].bestKnown)}.label`),
      t("play.time"),
    ],
    rows: boards.map((board, index) => [
      `${index + 1}`,
      board.cleared ? `${board.presses}` : t("result.unfinished"),
      `${board.par}`,
      timeTaken(board.ms),
    ]),
  });

/** @param {Rust.ResultView} result */
function headline(result) {
  if (result.type === "none" || !result.recorded) return [words.againstPar(result.boards[0])];
  if (result.type === "score")
    return [t("result.score"), " ", el("b", {}, `${result.score.total}`)];
  return [stars(result.stars)];
}

/** @type {(score: Rust.Score, boards: Rust.BoardResult[]) => Node[]} */
export const scoreDetails = (score, boards) => [
  el("div", { class: "score-parts" }, partsTable(score)),
  boardsTable(boards),
  el("p", { class: "small muted" }, t("common.scoreMeaning")),
];

export function createVerdict() {
  const element = el("div", { class: "card verdict" });
  element.addEventListener("animationend", () => element.classList.remove("new"));
  let drawn = "";
  return {
    element,
    /** @param {Rust.PlayView} view */
    show(view) {
      const { result } = view;
      setAttributes(element, { hidden: !result });
      const content = JSON.stringify(result);
      if (content === drawn) return;
      drawn = content;
      if (!result) return setChildren(element);
      element.classList.add("new");

      const score = result.type === "score" && result.recorded && result.score;
      const hasStars = "stars" in result && result.recorded;
      const isBest = result.type === "score" && result.personalBest;
      const comparison = standing(view);
      setChildren(
        element,
        el("h2", {}, ...headline(result)),
        hasStars && el("p", { class: "headline" }, words.againstPar(result.boards[0])),
        comparison && el("p", { class: isBest ? "badge" : "muted" }, comparison),
        score && el("div", { class: "score-parts" }, scoreStrip(score), partsTable(score)),
      );
    },
  };
}
