/** The Solver. Places arrive already worded, as "row 2, column 3". */

import { parity, sentence, sentences, series } from "./common.js";
import { number, t } from "./messages.js";
import { formWords, holesOf } from "./rules-form.js";
import { pasteWords } from "./solver-paste.js";

/** @typedef {Extract<Rust.AnswerView, { type: "solution" }>} Solution */
/** @typedef {Extract<Rust.AnswerView, { type: "unsolvable" }>} Unsolvable */

/** @param {Solution["solutions"]} powers in full up to a billion, and beyond that as powers */
function howMany(powers) {
  const value = powers.reduce((product, [prime, exponent]) => product * prime ** exponent, 1);
  if (value <= 1e9) return number(value);
  return powers
    .filter(([, exponent]) => exponent > 0)
    .map(([prime, exponent]) => t("answer.power", { prime, exponent }))
    .reduce((first, second) => t("answer.product", { first, second }));
}

export const solverWords = {
  /**
   * @param {Rust.SolverRefusal} reason
   * @returns {string}
   */
  refusal(reason) {
    if (reason.code === "rules") return formWords.unchanged(reason.fault);
    if (reason.code === "barred") return t(`play.barred.${reason.why}`);
    if (reason.code === "paste") return pasteWords.fault(reason.fault);
    if (reason.code !== "last") return t(`solver.refusals.${reason.code}`);
    return reason.listed === 1
      ? t("solver.refusals.only")
      : t("solver.refusals.last", { listed: reason.listed });
  },
  /** @param {number[]} counts how often to press each place in a row */
  places: (counts) =>
    series(
      ...counts.map((times, at) =>
        times > 1 ? `${at + 1}\u00a0(×${times})` : times > 0 && `${at + 1}`,
      ),
    ),
};

export const lightsWords = {
  /** @type {(layer: Rust.Layer, states: number) => string} */
  prompt(layer, states) {
    if (layer === "holes") return t("lights.tapHoles");
    return sentences(
      layer === "goal" ? t("lights.tapGoal") : t("lights.tapLights"),
      states > 2 ? t("lights.tapAdds") : t("lights.tapChanges"),
    );
  },
  /** @type {(layer: Rust.Layer, board: Rust.BoardView) => string} */
  tally(layer, board) {
    if (layer === "holes") return sentence(t("form.holeCount", { count: holesOf(board) }));
    const count = board.cells.filter(Boolean).length;
    return layer === "goal" ? t("lights.litInGoal", { count }) : t("board.lit", { count });
  },
};

export const linkingWords = {
  /** @type {(place: string, by: number, states: number) => string} */
  linked(place, by, states) {
    if (by === 0) return t("linking.unlinked", { place });
    return states > 2 ? t("linking.adds", { by, place }) : t("linking.flips", { place });
  },
};

export const answerWords = {
  /** @type {(answer: Pick<Solution, "fewest" | "proven">, count: number) => string} */
  length({ fewest, proven }, count) {
    if (count > fewest) return t("answer.longer", { count, more: count - fewest });
    return proven ? t("answer.shortest", { count }) : t("answer.bestKnown", { count });
  },
  /** @param {Solution} answer */
  which({ number: place, solutions }) {
    const all = howMany(solutions);
    return all === "1" ? t("answer.onlySolution") : t("answer.which", { place, all });
  },
  /** @type {(answer: Solution, board: Rust.BoardView) => string} */
  tip({ proven }, { states, layout }) {
    const pressed = layout.switches.length > 0 ? "switches" : "tiles";
    return sentences(
      t(`answer.tips.${pressed}.${states > 2 ? "counted" : "once"}`),
      !proven && t("answer.unproven"),
    );
  },
  /** @param {number} suspects */
  unsolvableDetail: (suspects) => (suspects > 0 ? t("answer.oneWrong") : t("answer.check")),
  /** @param {number[]} weights */
  framed: (weights) =>
    weights.some((weight) => weight > 1) ? t("answer.framedCounted") : t("answer.framed"),
  /** @type {(suspects: { place: string, state: string }[], board: Rust.BoardView) => string} */
  suspects(suspects, { allow }) {
    const count = suspects.length;
    if (count > 1) return t("answer.suspects", { count });
    if (count === 1) return t("answer.oneSuspect", suspects[0]);
    return allow === "any" ? t("answer.noSuspect") : t("answer.noSuspectFound");
  },
  /** @type {(answer: Unsolvable, board: Rust.BoardView) => string} */
  witness({ weights, sum, goalSum, outOfReach }, { states, goal }) {
    if (outOfReach) {
      return goal === "same" ? t("answer.witness.differ") : t("answer.witness.outOfReach");
    }
    if (states === 2) {
      return sentences(
        t("answer.witness.count", { parity: parity(sum) }),
        goal === "same"
          ? t("answer.witness.evenAtGoal", { sum })
          : t("answer.witness.countAtGoal", { sum, goalSum, parity: parity(goalSum) }),
      );
    }
    return sentences(
      weights.some((weight) => weight > 1)
        ? t("answer.witness.addWeighted")
        : t("answer.witness.add"),
      t("answer.witness.remainder", { states, sum, now: sum % states, atGoal: goalSum % states }),
    );
  },
};

export const checklistWords = {
  /** @type {(count: number, here: number, isSwitch: boolean) => string} */
  left(count, here, isSwitch) {
    if (here < 2) return t("checklist.left", { count });
    return isSwitch
      ? t("checklist.leftOnSwitch", { count, here })
      : t("checklist.leftOnTile", { count, here });
  },
  /** @param {number} count */
  made: (count) => (count > 0 ? t("checklist.made", { count }) : t("answer.clearedDetail")),
  /** @type {(verdict: Rust.Verdict, place: string, list: { isOrdered: boolean, isStuck: boolean }) => string} */
  verdict(verdict, place, { isOrdered, isStuck }) {
    if (verdict === "listed") return t("checklist.ticked");
    if (isStuck) return t("checklist.notNext", { place });
    if (verdict === "wrong") return t("checklist.wrong", { place });
    return isOrdered ? t("checklist.early", { place }) : t("checklist.unlisted", { place });
  },
};
