/** A puzzle's rules, and why some cannot be used. */

import { sentences } from "./common.js";
import { explain, t } from "./messages.js";

/** @typedef {Pick<Rust.BoardView, "rows" | "columns" | "states" | "press"> & Partial<Rust.BoardView>} Pressing */

/** @type {(board: Pressing, pattern: Rust.Pattern, wrap: boolean) => string} the tiles that a press reaches */
function others({ rows, columns }, pattern, wrap) {
  const isLine = pattern === "plus" && (rows === 1 || columns === 1);
  const line = rows === 1 ? "row" : "column";
  const tiles = t(`rules.others.${isLine ? line : pattern}`);
  if (!wrap || pattern === "lines") return tiles;
  return rows === 1 ? t("rules.roundRing", { tiles }) : t("rules.roundEdges", { tiles });
}

/** @param {Pressing} board */
function reach(board) {
  const { press, states, weights } = board;
  const change = states === 2 ? "flips" : weights ? "addsSome" : "adds";
  if (press.type !== "pattern") return t(`rules.${change}.${press.type}`);
  const tiles = others(board, press.pattern, press.wrap);
  return t(`rules.${change}.${press.includeSelf ? "withSelf" : "withoutSelf"}`, { tiles });
}

export const ruleWords = {
  /** @param {Pick<Rust.BoardView, "goal" | "states">} board */
  goal({ goal, states }) {
    if (typeof goal !== "string") return t("rules.goals.picture");
    if (goal === "same" || states === 2) return t(`rules.goals.${goal}`);
    return t("rules.goals.state", { state: goal === "on" ? states - 1 : 0 });
  },
  /** @param {Pressing} board */
  press: (board) =>
    sentences(
      reach(board),
      board.states > 2 && t("rules.cycle", { highest: board.states - 1 }),
      board.allow === "lit" && t("rules.litOnly"),
      board.allow === "alternating" && t("rules.alternating"),
    ),

  /** @param {Rust.RowsError} error */
  rowsError: (error) =>
    error.code === "row-count" || error.code === "row-length"
      ? explain("rules.rowErrors", { ...error, count: error.found })
      : explain("rules.rowErrors", error),

  /**
   * @param {Rust.RulesError} error
   * @returns {string}
   */
  rulesError(error) {
    switch (error.code) {
      case "bad-step":
        return explain("rules.errors", { ...error, highest: error.states - 1 });
      case "bad-goal":
        return sentences(t("rules.errors.bad-goal"), ruleWords.rowsError(error.cause));
      default:
        return explain("rules.errors", error);
    }
  },
};
