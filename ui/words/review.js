/** Looking back over a board. Steps arrive counted from 0. */

import { capitalised, list, presses, sentences } from "./common.js";

/** @param {number[]} steps */
const stepList = (steps) =>
  `${steps.length === 1 ? "step" : "steps"} ${list(steps.map((step) => `${step + 1}`))}`;

export const reviewWords = {
  gone: "That board is no longer there to review.",
  /** @param {Rust.ReviewView} view */
  summary({ cleared, presses: made, par, bestKnown, steps }) {
    const strayed = steps.findIndex((step) => !step.onWay);
    return sentences(
      `${cleared ? "Cleared in" : "Given up after"} ${presses(made)}, ${bestKnown ? "best known" : "par"} ${par}.`,
      strayed >= 0 && `You first left a shortest way at step ${strayed + 1}.`,
      strayed < 0 && made > 0 && "Every press was on a shortest way.",
    );
  },
  /** @type {(step: Pick<Rust.ReviewStep, "left" | "deadEnd">, proven: boolean) => string} */
  left({ left, deadEnd }, proven) {
    if (deadEnd) return "This is a dead end.";
    if (left === null) return "No way on from here is known.";
    if (left === 0) return "Cleared.";
    return `${proven ? "At best" : "As far as is known"}, ${presses(left)} left.`;
  },
  /** @param {Rust.ReviewStep} step */
  leftInTable: ({ left, deadEnd }) => `${left ?? (deadEnd ? "Dead end" : "Unknown")}`,
  /** @param {boolean} bestKnown */
  start: (bestKnown) =>
    bestKnown
      ? "The start, with the best solution known marked."
      : "The start, with a shortest solution marked.",
  /** @type {(step: number, steps: number) => string} */
  position: (step, steps) => (step === 0 ? "Start" : `Step ${step} of ${steps}`),
  /** @type {(type: Rust.ReviewStep["type"], place: string) => string} */
  move: (type, place) =>
    ({ press: `Pressed ${place}.`, undo: `Undid ${place}.`, reset: "Reset." })[type],
  /** @param {Rust.ReviewStep} step */
  verdict: ({ onWay, cancels }) =>
    sentences(
      !onWay && "Off a shortest way.",
      cancels.length > 0 && `Cancels with ${stepList(cancels)}.`,
    ),
  thisStep: "this step",
  previous: "Previous",
  next: "Next",
  slider: "Step",
  noEarlier: "This is the start.",
  noLater: "That was the last step.",
  lookOnly: "This board is for looking at. Use Previous and Next.",
  nothingMade: "This board is for looking at. No press was made on it.",

  /** @param {boolean} bestKnown */
  watch: (bestKnown) => (bestKnown ? "Watch best" : "Watch par"),
  ownWay: "Your presses",
  /** @type {(total: number, view: Rust.ReviewView) => string} */
  parSummary: (total, { bestKnown }) =>
    bestKnown
      ? `Best known: ${presses(total)}. A shorter way may exist.`
      : `Par in ${presses(total)}.`,
  /** @param {string} place */
  parPress: (place) => `${capitalised(place)}.`,
  cleared: "Cleared.",
  /** @param {number} total */
  clearedIn: (total) => `Cleared in ${presses(total)}.`,
  play: "Play",
  pause: "Pause",
  playing: "Playing.",
  /** @type {(step: number, steps: number) => string} */
  paused: (step, steps) =>
    step === 0 ? "Paused at the start." : `Paused after step ${step} of ${steps}.`,

  chart: "Fewest presses left after each step",
  /** @type {(first: number, most: number, last: number | null) => string} */
  chartSummary: (first, most, last) =>
    last === null
      ? `Chart of the fewest presses left: ${first} at the start, ${most} at most, and no way known at the end.`
      : `Chart of the fewest presses left: ${first} at the start, ${most} at most, and ${last} at the end.`,
  chartKey: "Squares are steps from which no way is known.",
  end: "End",
  allSteps: "Every step",
  columns: ["Step", "What happened", "Left"],
  /** @param {number} total */
  yours: (total) => `Yours, less those that cancel: ${presses(total)}`,
  /** @param {number} total */
  yoursInOrder: (total) => `Yours, less those undone: ${presses(total)}`,
  /** @type {(total: number, bestKnown: boolean) => string} */
  shortest: (total, bestKnown) =>
    `${bestKnown ? "The best solution known" : "A shortest solution"}: ${presses(total)}`,
};
