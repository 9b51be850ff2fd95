/** Saving boards to print. */

import { list } from "./common.js";
import { explain, t } from "./messages.js";
import { writeError } from "./notices.js";
import { ruleWords } from "./rules.js";

export const worksheetWords = {
  /** @param {number[]} levels */
  question: (levels) => ({
    title: t("worksheet.question.title"),
    text: t("worksheet.question.text", { levels: list(levels.map(String)), count: levels.length }),
    accept: t("worksheet.question.accept"),
  }),

  /** @param {Rust.WorksheetError | Rust.WriteError} error */
  error(error) {
    switch (error.code) {
      case "bad-rules":
        return ruleWords.rulesError(error.cause);
      case "too-large-to-print":
      case "no-boards":
        return explain("worksheet.errors", error);
      default:
        return writeError(error);
    }
  },
};
