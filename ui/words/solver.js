/** The Solver. Places arrive already worded, as "row 2, column 3". */

import { capitalised, count, number, presses, sentences } from "./common.js";
import { playWords } from "./play.js";
import { formWords, holesOf } from "./rules-form.js";
import { pasteWords } from "./solver-paste.js";

/** @typedef {Extract<Rust.AnswerView, { type: "solution" }>} Solution */
/** @typedef {Extract<Rust.AnswerView, { type: "unsolvable" }>} Unsolvable */

/** @type {Record<Exclude<Rust.SolverRefusal["code"], "last" | "barred" | "rules" | "paste">, string>} */
const REFUSALS = {
  "not-here": "That is not available here.",
  "cannot-press": "This tile cannot be pressed.",
  hole: "This is a hole. Choose Holes to put a tile back.",
  "only-lights": "A switch is neither on nor off. Tap the lights.",
  "only-switch": "This is the only switch, so it stays.",
  "nothing-chosen": "No tile is chosen. Tap one to choose it.",
  "no-way-on": "There is no press to tick off. Undo, or start over.",
  "not-marked": "This light is not a suspect. Go back to Board to change any light.",
  "nothing-to-undo": "Nothing to undo.",
  "nothing-left": "The board is at its goal, so there is nothing to press.",
  "not-a-suspect":
    "Changing this light alone would not help. Go back to Board to change any light.",
  "no-quiet-patterns": "These rules have no quiet patterns.",
  "only-for-looking": "This step is only for looking. Tick off presses in the checklist.",
  first: "This is the first.",
};

const TIPS = {
  tiles: {
    once: "Press the marked tiles, in any order.",
    counted: "Press each marked tile as often as its mark’s number says, in any order.",
  },
  switches: {
    once: "Press the marked switches, in any order.",
    counted: "Press each marked switch as often as its mark’s number says, in any order.",
  },
};

/** @param {Solution["solutions"]} powers in full up to a billion, and beyond that as powers */
function howMany(powers) {
  const value = powers.reduce((product, [prime, exponent]) => product * prime ** exponent, 1);
  if (value <= 1e9) return number(value);
  return powers
    .filter(([, exponent]) => exponent > 0)
    .map(([prime, exponent]) => `${prime} to the power of ${exponent}`)
    .join(" times ");
}

/** @param {number} value */
const parity = (value) => (value % 2 === 0 ? "even" : "odd");

export const solverWords = {
  stepsLabel: "Steps",
  steps: { rules: "Rules", lights: "Board", solution: "Solution", checklist: "Checklist" },
  rulesPrompt: "Choose your puzzle’s rules",
  toLights: "Enter the lights",
  undone: "Undone.",
  /** @param {string} place */
  takenBack: (place) => `Unticked ${place}.`,
  pasted: "Pasted.",
  begun: "New board, same rules.",
  cleared: "The earlier board is cleared. Undo brings it back.",
  /** @type {(goal: string, press: string) => string} */
  rule: (goal, press) => `Rules: ${goal} ${press}`,

  /**
   * @param {Rust.SolverRefusal} reason
   * @returns {string}
   */
  refusal(reason) {
    if (reason.code === "rules") return formWords.unchanged(reason.fault);
    if (reason.code === "barred") return playWords.barred[reason.why];
    if (reason.code === "paste") return pasteWords.fault(reason.fault);
    if (reason.code !== "last") return REFUSALS[reason.code];
    return reason.listed === 1 ? "There is no other." : `The list ends here, at ${reason.listed}.`;
  },
  /** @param {number[]} counts how often to press each place in a row */
  places: (counts) =>
    counts
      .flatMap((times, at) => (times > 1 ? `${at + 1}\u00a0(×${times})` : times ? at + 1 : []))
      .join(", "),
  share: "Copy code",
  play: "Play this board",
};

export const lightsWords = {
  layersLabel: "A tap sets",
  /** @type {Record<Rust.Layer, string>} */
  layers: { lights: "Lights", holes: "Holes", goal: "Goal", links: "Links" },
  switches: "Switches",
  darkNext: "A dark tile is next",
  /** @type {(layer: Rust.Layer, states: number) => string} */
  prompt(layer, states) {
    if (layer === "holes") return "Tap each place where your puzzle has no tile.";
    return sentences(
      layer === "goal" ? "Tap in the picture to be reached." : "Tap in the lights as you see them.",
      `A tap ${states > 2 ? "adds 1 to" : "changes"} that tile alone.`,
    );
  },
  /** @type {Record<Rust.Sweep, string>} */
  sweeps: { fill: "Fill", clear: "Clear", invert: "Invert" },
  /** @type {Record<Rust.Sweep, string>} */
  swept: { fill: "Filled.", clear: "Cleared.", invert: "Inverted." },
  /** @type {(layer: Rust.Layer, board: Rust.BoardView) => string} */
  tally: (layer, board) =>
    layer === "holes"
      ? `${count(holesOf(board), "hole")}.`
      : `${board.cells.filter(Boolean).length} lit${layer === "goal" ? " in the goal" : ""}.`,
  solve: "Solve",
  inPlay: "You are playing this board. Solving it here marks that round as assisted.",
};

export const linkingWords = {
  choose: "Tap a tile to choose it.",
  tapTiles: "Tap each tile that it changes.",
  tapLights: "Tap each light that it changes.",
  steps: "Tap again for a larger step.",
  letGo: "Choose another tile",
  add: "Add a switch",
  remove: "Remove this switch",
  done: "Done",
  added: "Added a switch.",
  /** @param {number} place */
  removed: (place) => `Removed switch ${place}.`,
  /** @type {(place: string, by: number, states: number) => string} */
  linked(place, by, states) {
    if (by === 0) return `It no longer changes ${place}.`;
    return states > 2 ? `It adds ${by} to ${place}.` : `It flips ${place}.`;
  },
};

export const answerWords = {
  cleared: "Nothing to solve",
  clearedDetail: "The board is at its goal",
  clearedTip: "Go back to Board to enter some lights.",

  /** @type {(answer: Pick<Solution, "fewest" | "proven">, total: number) => string} */
  length({ fewest, proven }, total) {
    if (total > fewest) return `${presses(total)}, ${total - fewest} more than the best`;
    return `${proven ? "Shortest" : "Best known"}: ${presses(total)}`;
  },
  /** @param {Solution} answer */
  which({ number: place, solutions }) {
    const all = howMany(solutions);
    return all === "1" ? "The only solution" : `Solution ${place} of ${all}`;
  },
  /** @type {(answer: Solution, board: Rust.BoardView) => string} */
  tip: ({ proven }, { states, layout }) =>
    sentences(
      TIPS[layout.switches.length > 0 ? "switches" : "tiles"][states > 2 ? "counted" : "once"],
      !proven && "There are too many solutions to try, so a shorter one may exist.",
    ),
  ordered: "The order matters",
  orderTip: "Press the tiles in the order of their numbers. Some may come twice.",
  orderUnproven: "There are too many orders to try, so a shorter one may exist.",
  inPlay: "Your round on this board is now marked as assisted.",
  follow: "Follow the checklist",
  previous: "Previous",
  next: "Next",

  quietPatterns: "Quiet patterns",
  /** @type {(place: number, all: number) => string} */
  quiet: (place, all) => `Quiet pattern ${place} of ${all}`,
  /** @param {number} total */
  quietDetail: (total) => `${presses(total)} that change nothing`,
  quietTip: "Add any mix of the quiet patterns to a solution, and you have another.",

  unsolvable: "No solution",
  /** @param {number} suspects */
  unsolvableDetail: (suspects) =>
    suspects > 0 ? "One light may have been copied wrongly" : "Check the rules and the lights",
  noOrder: "No allowed order clears it",
  noOrderTip: "Check the lights, and which presses your puzzle allows.",
  /** @type {Record<Rust.OrderProof, string>} */
  orderProofs: {
    parity:
      "Some presses would clear it if any tile could be pressed. But counting what stays odd or even shows that they cannot be made in an allowed order.",
    search:
      "Some presses would clear it if any tile could be pressed. But a complete search shows that no run of allowed presses reaches the goal.",
  },
  undecided: "Not decided",
  undecidedDetail: "It may or may not have a solution",
  undecidedTip:
    "No allowed order was found in the time, and no proof that there is none. The command line, lights-out-cli, searches for longer.",
  suspect: "suspect",
  /** @param {number[]} weights */
  framed: (weights) => (weights.some((weight) => weight > 1) ? "framed, counted" : "framed"),
  /** @type {(suspects: { place: string, state: string }[], board: Rust.BoardView) => string} */
  suspects(suspects, { allow }) {
    if (suspects.length === 0 && allow !== "any") {
      return "No change to one light was found to help. Check the rules and the lights.";
    }
    if (suspects.length === 0) {
      return "No change to one light would help. Either the rules differ, or several lights do.";
    }
    const [{ place, state }] = suspects;
    return suspects.length === 1
      ? `${capitalised(place)}, with the diamond, was probably copied wrongly. Tap it to make it ${state}.`
      : `One of the ${suspects.length} suspects with a diamond was probably copied wrongly. Tap the one that differs from your puzzle.`;
  },
  /** @type {(place: string, state: string) => string} */
  corrected: (place, state) => `${capitalised(place)} is now ${state}.`,
  why: "Why it cannot be solved",
  /** @type {(answer: Unsolvable, board: Rust.BoardView) => string} */
  witness({ weights, sum, goalSum, outOfReach }, { states, goal }) {
    if (outOfReach) {
      return goal === "same"
        ? "No press reaches the framed tiles, and they differ."
        : "No press reaches a framed tile, so it can never change to what the goal needs.";
    }
    if (states === 2) {
      return sentences(
        "Count the framed tiles that are lit.",
        `Every press flips an even number of framed tiles, so the count stays ${parity(sum)}.`,
        `It is ${sum} now, but at the goal it would be ${goal === "same" ? "even" : `${goalSum}, which is ${parity(goalSum)}`}.`,
      );
    }
    const weighted = weights.some((weight) => weight > 1);
    return sentences(
      `Add up the numbers on the framed tiles${weighted ? ", counting each as often as its mark says" : ""}.`,
      `Divided by ${states}, the total leaves the same remainder whatever you press.`,
      `It is ${sum} now, which leaves ${sum % states}, but at the goal it would leave ${goalSum % states}.`,
    );
  },
};

export const checklistWords = {
  /** @param {string} place */
  next: (place) => `Press ${place}`,
  /** @type {(left: number, here: number, isSwitch: boolean) => string} */
  left(left, here, isSwitch) {
    if (here < 2) return `${presses(left)} left`;
    return isSwitch
      ? `${presses(left)} left, ${here} of them on that switch`
      : `${presses(left)} left, ${here} of them on that tile`;
  },
  /** @type {Record<Rust.Stuck, string>} */
  stuck: { unsolvable: "No solution from here", undecided: "No way on was found" },
  wayBack: "Undo, or start over",
  finished: "Solved",
  /** @param {number} made */
  made: (made) => (made > 0 ? `In ${presses(made)}` : answerWords.clearedDetail),
  prompt: "Tick off each press as you make it. If you press a wrong tile, tap that one here.",
  tick: "Tick it off",
  another: "Enter another board",
  startOver: "Start over",
  startedOver: "Back at the start.",
  /** @type {(verdict: Rust.Verdict, place: string, list: { isOrdered: boolean, isStuck: boolean }) => string} */
  verdict(verdict, place, { isOrdered, isStuck }) {
    const name = capitalised(place);
    if (verdict === "listed") return "Ticked.";
    if (isStuck) return `${name} was not the next press.`;
    if (verdict === "wrong") return `${name} was a wrong press. The list now goes on from there.`;
    return isOrdered
      ? `${name} was not next, but is just as good.`
      : `${name} was not listed, but is just as good.`;
  },
};
