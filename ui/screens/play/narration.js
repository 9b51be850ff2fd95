/** What is said about play. */

import { placeName, placeOf, readPress, totalOf } from "../../board/reading.js";
import { boardWords } from "../../words/board.js";
import { sentences } from "../../words/common.js";
import { resultWords, playWords as words } from "../../words/play.js";

/** @param {Rust.PlayView} view */
const remaining = ({ board }) => (board ? boardWords.remaining(board) : "");

/** @param {Rust.PlayView} view what the overlay or the coach has to add */
function guidance({ board, coach, solution }) {
  if (solution) return words.solutionLeft(totalOf(solution));
  if (!board || !coach) return "";
  const press = placeName(board, coach.press);
  if (coach.type === "chase") {
    return words.chase(boardWords.row(placeOf(board, coach.light).row).toLowerCase(), press);
  }
  /** @param {number[]} cells */
  const columns = (cells) => cells.map((cell) => placeOf(board, cell).column);
  return words.fix(columns(coach.lastRow), columns(coach.fix), press);
}

/**
 * How a result compares with the player's others.
 *
 * @param {Rust.PlayView} view
 */
export function standing({ result, assisted }) {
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
      );
    case "daily":
      return sentences(
        assisted && resultWords.assistedStars,
        result.day.late ? resultWords.late : resultWords.streak(result.streak),
      );
    default:
      return "";
  }
}

/** @param {Rust.PlayView} view */
function reward(view) {
  const { result } = view;
  return sentences(
    result?.type === "score" && resultWords.scored(result.score.total),
    result?.type === "level" && resultWords.earned(result.stars),
    result?.type === "daily" && resultWords.earned(result.day.stars),
    standing(view),
  );
}

/** @param {Rust.PlayView} view */
export function arrivalMessage(view) {
  if (view.phase === "paused") return sentences(words.where(view), words.paused);
  if (view.phase === "playing") {
    const made = view.presses > 0 && words.pressesMade(view.presses);
    return sentences(words.where(view), words.par(view), made, remaining(view), guidance(view));
  }
  const cleared = view.board?.remaining === 0;
  const ending = cleared ? words.cleared(view.presses, view.par, view.bestKnown) : words.gaveUp;
  return sentences(words.where(view), ending, reward(view));
}

/** @param {Rust.PlayView} view */
export const statusMessage = (view) =>
  sentences(
    view.phase === "paused" && words.paused,
    words.pressesMade(view.presses),
    words.par(view),
    remaining(view),
    words.timeTaken(view.ms),
    words.boardOfRound(view),
    `${words.kind(view.kind)}.`,
    view.assisted && `${words.assisted}.`,
    guidance(view),
    reward(view),
  );

/** @type {(event: Rust.PlayEvent, view: Rust.PlayView, speech: Rust.Speech) => string | false} */
function wordsFor(event, view, speech) {
  const { board, solution, coach } = view;
  switch (event.type) {
    case "board-shown":
      return arrivalMessage(view);
    case "pressed":
      return !!board && view.phase === "playing" && readPress(board, event.cell, speech);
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
      return words.gaveUp;
    case "board-cleared":
      return words.cleared(event.presses, event.par, view.bestKnown);
    case "round-finished":
      return reward(view);
    case "hinted":
      return words.hinted;
    case "aid-changed":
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

/** After these, the next step has changed or needs saying again. */
const MOVES = ["pressed", "undone", "slip-undone", "reset", "restarted", "resumed"];

/** @type {(events: Rust.PlayEvent[], view: Rust.PlayView, speech: Rust.Speech) => string} */
export const eventMessage = (events, view, speech) =>
  sentences(
    ...events.map((event) => wordsFor(event, view, speech)),
    events.some(({ type }) => MOVES.includes(type)) && guidance(view),
  );
