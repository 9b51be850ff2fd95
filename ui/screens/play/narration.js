/** What is said about play. */

import { placeName, placeOf, readPress, switchAt, totalOf } from "../../board/reading.js";
import { planMessage, planState, quietOffer } from "../../parts/plan.js";
import { boardWords } from "../../words/board.js";
import { columns, duration, presses, sentence, sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { resultWords, playWords as words } from "../../words/play.js";

/**
 * @typedef {object} Message
 * @property {string} lead only spoken, since the screen shows it already
 * @property {string} shown spoken after the lead, and written under the board
 */

/** @param {Rust.PlayView} view the kind of tile to choose next, where the kinds take turns */
export function turnOf({ board, plan, phase }) {
  const shown = plan?.preview ?? board;
  return phase === "playing" && shown?.allow === "alternating" ? shown.wanted : null;
}

/** @param {Rust.PlayView} view */
function turn(view) {
  const wanted = turnOf(view);
  return wanted && t(`board.wanted.${wanted}`);
}

/** @param {Rust.PlayView} view how the lights stand, and whose turn it is unless a plan will say */
const remaining = (view) =>
  sentences(view.board && boardWords.remaining(view.board), !view.plan?.on && turn(view));

/** @type {(board: Rust.BoardView, cells: number[]) => number[]} */
const columnsOf = (board, cells) => cells.map((cell) => placeOf(board, cell).column);

/** @type {(board: Rust.BoardView, reason: Rust.Reason) => string} */
const reasonFor = (board, reason) =>
  words.reason(reason, placeName(board, reason.cells[0] ?? 0), columnsOf(board, reason.cells));

/** @param {Rust.PlayView} view what help has to add, or that play is at a stop */
export function guidance({ board, reason, coach, solution, order, lost, blocked, plan }) {
  if (plan?.on) return "";
  if (board && reason) return reasonFor(board, reason);
  if (lost) return words.lost(lost);
  if (blocked) return t("play.blocked");
  if (board && order?.length)
    return t("play.orderLeft", { count: order.length, place: placeName(board, order[0]) });
  if (solution) return t("play.solutionLeft", { count: totalOf(solution) });
  if (!board || !coach) return "";
  const press = placeName(board, coach.press);
  if (coach.type === "chase") return t("play.chase", { place: press });
  if (coach.begun) return t("play.fixGoesOn", { place: press });
  return t("play.fix", {
    lit: columns(columnsOf(board, coach.lastRow)),
    fix: columns(columnsOf(board, coach.fix)),
    place: press,
  });
}

/** @param {Rust.PlayView} view */
export const whereQuietIs = (view) => quietOffer(view)?.shortens && t("plan.quietInMenu");

/** @param {Rust.PlayView} view */
const planStatus = (view) => sentences(planState(view), view.plan?.on && turn(view));

/**
 * How a result compares with the player's others.
 *
 * @param {Rust.PlayView} view
 */
export function standing({ result, assisted, kind }) {
  if (result && !result.recorded) return kind === "practice" ? "" : t("result.notRecorded");
  switch (result?.type) {
    case "score":
      if (result.personalBest) return t("result.personalBest");
      return sentences(
        assisted && t("result.assistedScore"),
        result.best !== null && t("result.yourBest", { best: result.best }),
      );
    case "level":
      return sentences(
        assisted && sentences(t("result.assistedStars"), t("result.levelAfresh")),
        result.bestStars > result.stars && t("result.bestStars", { count: result.bestStars }),
        result.stars > 0 && result.chapterEnd && resultWords.chapterEnd(result.chapterEnd),
      );
    case "daily":
    case "twist":
      return sentences(
        assisted && t("result.assistedStars"),
        result.day.stars > result.stars && t("result.bestStars", { count: result.day.stars }),
        result.type === "daily" &&
          (result.day.late
            ? t("result.late")
            : sentence(t("daily.streak", { count: result.streak }))),
      );
    default:
      return "";
  }
}

/** @param {Rust.PlayView} view */
function reward(view) {
  const { result } = view;
  return sentences(
    result?.type === "score" &&
      result.recorded &&
      t("result.scored", { total: result.score.total }),
    result && "stars" in result && result.recorded && t("result.earned", { stars: result.stars }),
    standing(view),
  );
}

/** @type {(view: Rust.PlayView) => Message} */
export function arrivalMessage(view) {
  const where = words.where(view);
  if (view.phase === "paused") return { lead: sentences(where, t("play.paused")), shown: "" };
  if (view.phase === "playing") {
    const made = view.presses > 0 && sentence(presses(view.presses));
    const lead = sentences(where, words.par(view), made, remaining(view), planStatus(view));
    return { lead, shown: guidance(view) };
  }
  const cleared = view.board?.remaining === 0;
  const ending = cleared ? words.cleared(view.presses, view.par, view.bestKnown) : t("play.gaveUp");
  if (!view.result) return { lead: where, shown: ending };
  return { lead: sentences(where, ending, reward(view)), shown: "" };
}

/** @param {Rust.PlayView} view */
export const statusMessage = (view) =>
  sentences(
    view.phase === "paused" && t("play.paused"),
    sentence(presses(view.presses)),
    words.par(view),
    remaining(view),
    t("play.timeTaken", { time: duration(view.ms) }),
    view.boardCount > 1 &&
      sentence(t("play.boardOfRound", { board: view.boardNumber, boards: view.boardCount })),
    sentence(words.kind(view)),
    view.assisted && sentence(t("play.assisted")),
    planStatus(view),
    guidance(view),
    reward(view),
  );

/** @type {(event: Rust.PlayEvent, view: Rust.PlayView, speech: Rust.Speech) => string | false} */
function wordsFor(event, view, speech) {
  const { board, solution, order, lost, coach } = view;
  switch (event.type) {
    case "board-shown":
      return arrivalMessage(view).lead;
    case "pressed":
      return !!board && view.phase === "playing" && readPress(board, event.cell, speech);
    case "plan-toggled":
    case "marked":
    case "quiet-added":
    case "plan-cleared":
      return sentences(planMessage(event, view), whereQuietIs(view), turn(view));
    case "plan-cut":
      return t("plan.cut");
    case "plan-played":
      return sentences(planMessage(event, view), view.phase === "playing" && remaining(view));
    case "undone":
      return (
        !!board &&
        sentences(t("play.undone", { place: placeName(board, event.cell) }), remaining(view))
      );
    case "slip-undone":
      return sentences(t("play.slipUndone"), remaining(view));
    case "reset":
    case "restarted":
    case "resumed":
      return sentences(t(`play.${event.type}`), remaining(view));
    case "paused":
      return t("play.paused");
    case "gave-up":
      return view.phase !== "playing" && t("play.gaveUp");
    case "board-cleared":
      return words.cleared(event.presses, event.par, view.bestKnown);
    case "round-finished":
      return reward(view);
    case "hinted":
      if (view.reason) return guidance(view);
      return board && switchAt(board, event.cell) ? t("play.hintedSwitch") : t("play.hinted");
    case "no-way":
      return words.lost(event);
    case "aid-changed":
      if (lost) return words.lost(lost);
      if (board && order)
        return t("play.orderShown", { count: order.length, place: placeName(board, order[0]) });
      if (solution) return t("play.solutionShown", { count: totalOf(solution) });
      if (!coach) return t("play.helpOff");
      return sentences(coach.type === "chase" && t("play.chaseBegins"), guidance(view));
    case "left-the-chase":
      return t("play.leftTheChase");
    case "help-offered":
      return t("play.offer");
    case "refused":
      return words.refusal(event.reason);
    case "confirm":
      return false;
  }
}

/** @type {Rust.PlayEvent["type"][]} after these, the next step has changed or needs saying again */
const MOVES = [
  "pressed",
  "plan-toggled",
  "plan-played",
  "undone",
  "slip-undone",
  "reset",
  "restarted",
  "resumed",
];

/** @type {Rust.PlayEvent["type"][]} the screen shows these, and all that led up to them, by itself */
const EVIDENT = [
  "board-shown",
  "pressed",
  "plan-toggled",
  "marked",
  "quiet-added",
  "plan-played",
  "plan-cleared",
  "undone",
  "paused",
  "resumed",
  "round-finished",
];

/**
 * @param {Rust.PlayEvent[]} events
 * @param {{ view: Rust.PlayView, before: Rust.PlayView }} change
 * @param {Rust.Speech} speech
 * @returns {Message}
 */
export function eventMessage(events, { view, before }, speech) {
  const said = events.map((event) => wordsFor(event, view, speech));
  const evident = events.map(({ type }) => EVIDENT.includes(type)).lastIndexOf(true) + 1;
  /** @param {Rust.PlayEvent["type"][]} types */
  const happened = (...types) => events.some(({ type }) => types.includes(type));
  const hasArrived = happened("board-shown");
  const nowAssisted = view.assisted && !before.assisted && view.round === before.round;
  return {
    lead: sentences(...said.slice(0, evident)),
    shown: sentences(
      ...said.slice(evident),
      happened("undone") && t("play.undoCounts"),
      happened(...MOVES) && guidance(view),
      hasArrived && happened("gave-up") && t("play.gaveUpEarlier", { number: before.boardNumber }),
      hasArrived && arrivalMessage(view).shown,
      nowAssisted && t("play.nowAssisted"),
    ),
  };
}
