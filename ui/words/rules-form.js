/** The form that chooses rules, and the Free play screen round it. */

import { sentences, series } from "./common.js";
import { capitalised, explain, t } from "./messages.js";
import { ruleWords } from "./rules.js";

/** @param {Rust.BoardView} board the corners of a cube's net are no holes to a player */
export const holesOf = ({ cells, layout }) =>
  cells.filter((state, at) => state === null && (layout.shape !== "cube" || layout.faces[at]))
    .length;

/** @param {Rust.BoardView} board */
export const sizeOf = ({ rows, columns, layout }) =>
  layout.shape === "cube"
    ? t("form.cubeSize", { side: rows / 3 })
    : t("board.size", { rows, columns });

export const formWords = {
  /** @param {Rust.BoardView} board */
  size(board) {
    const [states, holes, switches] = [board.states, holesOf(board), board.layout.switches.length];
    return series(
      capitalised(sizeOf(board)),
      states > 2 && t("form.stateCount", { count: states }),
      holes > 0 && t("form.holeCount", { count: holes }),
      switches > 0 && t("form.switchCount", { count: switches }),
    );
  },
  /** @param {Rust.BoardView} board */
  rule: (board) => sentences(ruleWords.goal(board), ruleWords.press(board)),
  /** @param {Rust.Misfit[]} misfits */
  misfits: (misfits) => sentences(...misfits.map((misfit) => t(`form.misfits.${misfit}`))),
  /** @type {(states: number) => Record<Rust.GoalKind, string>} */
  goals: (states) => ({
    off: states > 2 ? t("form.goals.state", { state: 0 }) : t("form.goals.off"),
    on: states > 2 ? t("form.goals.state", { state: states - 1 }) : t("form.goals.on"),
    same: t("form.goals.same"),
    picture: t("form.goals.picture"),
  }),
  /** @param {Rust.RepeatedLink} link */
  repeated: ({ from, isButton, cell }) =>
    isButton
      ? t("form.repeatedInSwitch", { from, cell })
      : t("form.repeatedInLink", { from, cell }),

  /** @param {Rust.RulesFault} fault */
  fault(fault) {
    if (fault.code === "rules") return ruleWords.rulesError(fault.error);
    return fault.code === "links"
      ? explain("form.linkErrors", fault.error)
      : explain("form.faults", fault);
  },
  /**
   * @param {Rust.RulesFault} fault
   * @returns {string}
   */
  unchanged: (fault) => sentences(formWords.fault(fault), t("form.unchanged")),
};

export const freePlayWords = {
  /** @type {(goal: Rust.Goal) => Record<Rust.Start, string>} */
  starts: (goal) => ({
    random: t("freePlay.starts.random"),
    "all-lit": goal === "on" ? t("freePlay.starts.all-dark") : t("freePlay.starts.all-lit"),
    sandbox: t("play.sandbox"),
  }),
  /** @type {(board: Rust.BoardView) => Record<Rust.Start, string>} */
  about: ({ allow }) => ({
    random: t("freePlay.about.random"),
    "all-lit": t("freePlay.about.all-lit"),
    sandbox: allow === "any" ? t("freePlay.about.darkSandbox") : t("freePlay.about.litSandbox"),
  }),
};
