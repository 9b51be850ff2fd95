/** Saving boards to print. The worksheet's own sentences are written by Rust. */

import { list } from "./common.js";
import { writeError } from "./notices.js";
import { ruleWords } from "./rules.js";

export const worksheetWords = {
  save: "Save a worksheet",
  fresh: "Worksheet",
  dealing: "Dealing the boards…",
  saved: "Saved the worksheet. Open it in a browser to print it. The answers are on its last page.",
  /** @param {number[]} levels */
  question: (levels) => ({
    title: "Save the answers too?",
    text:
      levels.length === 1
        ? `You have begun level ${levels[0]}. Its answer is on the worksheet, so that try will count as assisted.`
        : `You have begun levels ${list(levels.map(String))}. Their answers are on the worksheet, so those tries will count as assisted.`,
    accept: "Save anyway",
  }),

  /** @param {Rust.WorksheetError | Rust.WriteError} error */
  error(error) {
    switch (error.code) {
      case "bad-rules":
        return ruleWords.rulesError(error.cause);
      case "too-large-to-print":
        return `A worksheet’s boards go up to ${error.side} by ${error.side}, with up to ${error.buttons} switches.`;
      case "no-boards":
        return `There is no worksheet: no board with a par of ${error.lowest} to ${error.highest} was found under these rules.`;
      default:
        return writeError(error);
    }
  },
};
