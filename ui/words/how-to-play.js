/** The rows and paragraphs of the How to play page. */

import { number, t } from "./messages.js";

export const howToPlayWords = {
  /** @type {(name: string, recipe: Rust.Recipe) => string[]} */
  modeRow: (name, { boards, side, pars }) => [
    name,
    number(boards),
    t("board.size", { rows: side, columns: side }),
    t("common.range", { first: pars.start, last: pars.end }),
  ],
  /** @param {Rust.HowToPlayView} view */
  modesText: ({ nearPar }) => [t("howToPlay.modesKept"), t("howToPlay.stars", { count: nearPar })],
  /** @param {Rust.HowToPlayView} view */
  scoreRows: ({ weights: [cleared, efficiency, pace], secondsToLook, secondsAPress }) => [
    [t("result.parts.cleared"), number(cleared), t("howToPlay.fullMarks.cleared")],
    [t("result.parts.efficiency"), number(efficiency), t("howToPlay.fullMarks.efficiency")],
    [
      t("result.parts.pace"),
      number(pace),
      t("howToPlay.fullMarks.pace", { count: secondsToLook, more: secondsAPress }),
    ],
  ],
  /** @param {Rust.Facts} facts */
  dealingText: ({ side, boards, solvable, mostNeeded }) => [
    t("howToPlay.dealt"),
    t("howToPlay.notRandom", { boards, side, solvable, count: mostNeeded }),
  ],
};
