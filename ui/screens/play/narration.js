/** What is said about play. */

import { placeName, placeOf, readPress, switchAt, totalOf } from "../../board/reading.js";
import { planMessage, planState, quietOffer } from "../../parts/plan.js";
import { boardWords } from "../../words/board.js";
import { sentences } from "../../words/common.js";
import { planWords, resultWords, playWords as words } from "../../words/play.js";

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
  return wanted && boardWords.wanted[wanted];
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
  if (blocked) return words.blocked;
  if (board && order?.length) return words.orderLeft(order.length, placeName(board, order[0]));
  if (solution) return words.solutionLeft(totalOf(solution));
  if (!board || !coach) return "";
  const press = placeName(board, coach.press);
  if (coach.type === "chase") return words.chase(press);
  if (coach.begun) return words.fixGoesOn(press);
  return words.fix(columnsOf(board, coach.lastRow), columnsOf(board, coach.fix), press);
}

/** @param {Rust.PlayView} view */
export const whereQuietIs = (view) => quietOffer(view)?.shortens && planWords.quietInMenu;

/** @param {Rust.PlayView} view */
const planStatus = (view) => sentences(planState(view), view.plan?.on && turn(view));

/**
 * How a result compares with the player's others.
 *
 * @param {Rust.PlayView} view
 */
export function standing({ result, assisted, kind }) {
  if (result && !result.recorded) return kind === "practice" ? "" : resultWords.notRecorded;
  switch (result?.type) {
    case "score":
      if (result.personalBest) return resultWords.personalBest;
      return sentences(
        assisted && resultWords.assistedScore,
        result.best !== null && resultWords.yourBest(result.best),
      );
    case "level":
      return sentences(
        assisted && `${resultWords.assistedStars} ${resultWords.levelAfresh}`,
        result.bestStars > result.stars && resultWords.bestStars(result.bestStars),
        result.stars > 0 && result.chapterEnd && resultWords.chapterEnd(result.chapterEnd),
      );
    case "daily":
    case "twist":
      return sentences(
        assisted && resultWords.assistedStars,
        result.day.stars > result.stars && resultWords.bestStars(result.day.stars),
        result.type === "daily" &&
          (result.day.late ? resultWords.late : resultWords.streak(result.streak)),
      );
    default:
      return "";
  }
}

/** @param {Rust.PlayView} view */
function reward(view) {
  const { result } = view;
  return sentences(
    result?.type === "score" && result.recorded && resultWords.scored(result.score.total),
    result && "stars" in result && result.recorded && resultWords.earned(result.stars),
    standing(view),
  );
}

/** @type {(view: Rust.PlayView) => Message} */
export function arrivalMessage(view) {
  const where = words.where(view);
  if (view.phase === "paused") return { lead: sentences(where, words.paused), shown: "" };
  if (view.phase === "playing") {
    const made = view.presses > 0 && words.pressesMade(view.presses);
    const lead = sentences(where, words.par(view), made, remaining(view), planStatus(view));
    return { lead, shown: guidance(view) };
  }
  const cleared = view.board?.remaining === 0;
  const ending = cleared ? words.cleared(view.presses, view.par, view.bestKnown) : words.gaveUp;
  if (!view.result) return { lead: where, shown: ending };
  return { lead: sentences(where, ending, reward(view)), shown: "" };
}

/** @param {Rust.PlayView} view */
export const statusMessage = (view) =>
  sentences(
    view.phase === "paused" && words.paused,
    words.pressesMade(view.presses),
    words.par(view),
    remaining(view),
    words.timeTaken(view.ms),
    view.boardCount > 1 && words.boardOfRound(view),
    `${words.kind(view)}.`,
    view.assisted && `${words.assisted}.`,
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
      return planWords.cut;
    case "plan-played":
      return sentences(planMessage(event, view), view.phase === "playing" && remaining(view));
    case "undone":
      return !!board && sentences(words.undone(placeName(board, event.cell)), remaining(view));
    case "slip-undone":
      return sentences(words.slipUndone, remaining(view));
    case "reset":
    case "restarted":
    case "resumed":
      return sentences(words[event.type], remaining(view));
    case "paused":
      return words.paused;
    case "gave-up":
      return view.phase !== "playing" && words.gaveUp;
    case "board-cleared":
      return words.cleared(event.presses, event.par, view.bestKnown);
    case "round-finished":
      return reward(view);
    case "hinted":
      if (view.reason) return guidance(view);
      return board && switchAt(board, event.cell) ? words.hintedSwitch : words.hinted;
    case "no-way":
      return words.lost(event);
    case "aid-changed":
      if (lost) return words.lost(lost);
      if (board && order) return words.orderShown(order.length, placeName(board, order[0]));
      if (solution) return words.solutionShown(totalOf(solution));
      if (!coach) return words.helpOff;
      return sentences(coach.type === "chase" && words.chaseBegins, guidance(view));
    case "left-the-chase":
      return words.leftTheChase;
    case "help-offered":
      return words.offer;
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
      happened("undone") && words.undoCounts,
      happened(...MOVES) && guidance(view),
      hasArrived && happened("gave-up") && words.gaveUpEarlier(before.boardNumber),
      hasArrived && arrivalMessage(view).shown,
      nowAssisted && words.nowAssisted,
    ),
  };
}
