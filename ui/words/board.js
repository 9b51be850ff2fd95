/** Tiles, and boards read aloud. Rows and columns arrive counted from 0. */

import { list, numerals, series } from "./common.js";
import { t } from "./messages.js";

/** @typedef {{ row: number, column: number }} Place */

/** @param {number[]} indices */
const numbers = (indices) => series(...indices.map((index) => `${index + 1}`));

/** @param {Rust.Face} face */
const faceName = (face) => t(`board.faces.${face}`);

export const boardWords = {
  /** @param {Rust.Face} face */
  face: (face) => t("board.face", { face: faceName(face) }),
  /** @type {(face: Rust.Face, place: Place) => string} */
  facePlace: (face, { row, column }) =>
    t("board.facePlace", { face: faceName(face), row: row + 1, column: column + 1 }),
  /** @type {(face: Rust.Face, row: number) => string} */
  faceRow: (face, row) => t("board.faceRow", { face: faceName(face), row: row + 1 }),
  /** @type {(face: Rust.Face, column: number) => string} */
  faceColumn: (face, column) => t("board.faceColumn", { face: faceName(face), column: column + 1 }),
  /** @param {Rust.SwitchName} name */
  switch: ({ type, number }) => t(`board.switch.${type}`, { number: number + 1 }),
  /** @param {Place} place */
  place: ({ row, column }) => t("board.place", { row: row + 1, column: column + 1 }),
  /** @type {(state: number | null, states: number) => string} */
  state(state, states) {
    if (state === null) return t("board.hole");
    if (states > 2) return t("board.state", { state });
    return state > 0 ? t("board.on") : t("board.off");
  },

  /** @type {(mark: string, count: number) => string} in words, so as not to be heard as a column */
  mark(mark, count) {
    if (count < 2) return mark;
    if (count === 2 || count === 3 || count === 4 || count === 5)
      return t(`board.times.${count}`, { mark });
    return t("board.times.more", { mark, count });
  },
  /** @type {(mark: string, steps: number[]) => string} */
  markSteps: (mark, steps) =>
    t("board.markSteps", { mark, steps: numerals(steps), count: steps.length }),
  /** @param {number[]} counts how often each place in a line is marked */
  marked: (counts) =>
    series(...counts.map((times, at) => times > 0 && boardWords.mark(`${at + 1}`, times))),

  /** @param {number} by */
  reached: (by) => (by > 1 ? t("board.reachedBy", { by }) : t("board.reached")),
  /** @type {(place: string, by: number) => string} */
  weighted: (place, by) => (by > 1 ? t("board.weighted", { place, by }) : place),
  /** @type {(places: string, by: number, states: number) => string} one thing that a press does */
  effect: (places, by, states) =>
    states > 2 ? t("board.adds", { by, places }) : t("board.flips", { places }),
  /** @param {string[]} effects */
  effects: (effects) =>
    effects.length > 0
      ? effects.reduce((first, second) => t("board.bothEffects", { first, second }))
      : t("board.noEffect"),
  /** @param {number[]} indices of places on a board of one row */
  columns: (indices) => t("common.columns", { columns: numbers(indices), count: indices.length }),
  /** @type {(place: string, switches: string[]) => string} */
  changedBy: (place, switches) =>
    switches.length > 0
      ? t("board.changedBy", { place, switches: list(switches) })
      : t("board.changedByNone", { place }),

  /** @param {Pick<Rust.BoardView, "goal" | "remaining">} board */
  remaining: ({ goal, remaining: count }) =>
    goal === "off" ? t("board.lit", { count }) : t("board.toGo", { count }),
  /**
   * One row or column of a two-state board, in whichever form is shorter.
   *
   * @param {number[]} lit
   * @param {number[]} dark
   */
  lights(lit, dark) {
    if (lit.length === 0) return t("board.noLights");
    if (dark.length === 0) return t("board.allLights");
    return dark.length + 2 < lit.length
      ? t("board.allBut", { places: numbers(dark) })
      : numbers(lit);
  },
  /** @param {number[]} holes */
  holes: (holes) => t("board.holes", { places: numbers(holes), count: holes.length }),
  /** @param {(number | null)[]} states */
  states: (states) =>
    t("board.states", {
      states: series(...states.map((state) => (state === null ? t("board.hole") : String(state)))),
    }),
  /** @type {(rows: number, columns: number) => { rows: string, columns: string }} "3 rows" */
  extent: (rows, columns) => ({
    rows: t("board.rowCount", { count: rows }),
    columns: t("board.columnCount", { count: columns }),
  }),
};
