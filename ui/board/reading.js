/** A board in words: tile names, and what the read-aloud commands say. */

import { boardWords as words } from "../words/board.js";
import { capitalised, sentences } from "../words/common.js";

/** @typedef {Pick<Rust.BoardView, "rows" | "columns" | "states" | "cells">} Lights */

/**
 * Marks on some tiles, such as a solution's presses.
 *
 * @typedef {object} Marks
 * @property {"press" | "target" | "outline" | "plan"} style
 * @property {boolean} [exact] whether a count of 1 means once, and not just marked
 * @property {string} word added to a marked tile's name
 * @property {number[]} counts for each cell, how often it is marked
 */

/** @type {(lights: Pick<Lights, "columns">, cell: number) => { row: number, column: number }} */
export const placeOf = ({ columns }, cell) => ({
  row: Math.floor(cell / columns),
  column: cell % columns,
});

/** @type {(lights: Pick<Lights, "columns">, cell: number) => string} "row 2, column 3" */
export const placeName = (lights, cell) => words.place(placeOf(lights, cell));

/**
 * Marks each of `cells` once.
 *
 * @type {(lights: Lights, style: Marks["style"], word: string, cells: number[]) => Marks}
 */
export const marksOn = (lights, style, word, cells) => ({
  style,
  word,
  counts: lights.cells.map((_, cell) => Number(cells.includes(cell))),
});

/** @type {(counts: number[]) => Marks} a solution, as marks */
export const pressMarks = (counts) => ({
  style: "press",
  word: words.marks.press,
  counts,
  exact: true,
});

/** @param {number[]} counts */
export const totalOf = (counts) => counts.reduce((sum, times) => sum + times, 0);

/**
 * The goal as a board, where it is a picture.
 *
 * @param {Pick<Rust.BoardView, "rows" | "columns" | "states" | "goal">} board
 * @returns {Lights | undefined}
 */
export function goalLights(board) {
  if (typeof board.goal === "string") return undefined;
  const digits = [...board.goal.exactly.join("")];
  return { ...board, cells: digits.map((digit) => (digit === "." ? null : Number(digit))) };
}

/** @type {(marks: Marks[], cell: number) => string[]} */
const markWords = (marks, cell) =>
  marks.flatMap(({ word, counts }) => (counts[cell] ? words.mark(word, counts[cell]) : []));

/** @type {(lights: Lights, cell: number) => string} */
export const stateName = (lights, cell) => words.state(lights.cells[cell], lights.states);

/** @type {(lights: Lights, marks: Marks[], cell: number, goal?: Lights) => string} */
export function tileName(lights, marks, cell, goal) {
  const wanted = goal && lights.cells[cell] !== null ? [words.goal(stateName(goal, cell))] : [];
  const parts = [placeName(lights, cell), stateName(lights, cell), ...wanted];
  return capitalised([...parts, ...markWords(marks, cell)].join(", "));
}

/** @type {(length: number, cellAt: (index: number) => number) => number[]} */
const run = (length, cellAt) => Array.from({ length }, (_, index) => cellAt(index));

/** @type {(lights: Lights, row: number) => number[]} */
const rowCells = ({ columns }, row) => run(columns, (column) => row * columns + column);

/** @type {(lights: Lights, cells: number[]) => string} */
function lineLights(lights, cells) {
  const states = cells.map((cell) => lights.cells[cell]);
  if (lights.states > 2) return words.states(states);
  /** @param {number | null} wanted */
  const where = (wanted) => states.flatMap((state, index) => (state === wanted ? index : []));
  const holes = where(null);
  const lit = words.lights(where(1), where(0));
  return holes.length > 0 ? `${lit}; ${words.holes(holes)}` : lit;
}

/** @type {(lights: Lights, marks: Marks[], heading: string, cells: number[]) => string} */
function readLine(lights, marks, heading, cells) {
  const marked = marks.map(({ word, counts }) => {
    const places = words.marked(cells.map((cell) => counts[cell]));
    return places && words.line(word, places);
  });
  return sentences(words.line(heading, lineLights(lights, cells)), ...marked);
}

/** @type {(lights: Lights, marks: Marks[], row: number) => string} */
export const readRow = (lights, marks, row) =>
  readLine(lights, marks, words.row(row), rowCells(lights, row));

/** @type {(lights: Lights, marks: Marks[], column: number) => string} */
export function readColumn(lights, marks, column) {
  const cells = run(lights.rows, (row) => row * lights.columns + column);
  return readLine(lights, marks, words.column(column), cells);
}

/** @type {(lights: Lights, marks: Marks) => string} "Press: row 1: 2, 5; row 3: 1." */
export function readMarks(lights, { word, counts }) {
  const rows = run(lights.rows, (row) => row).flatMap((row) => {
    const places = words.marked(rowCells(lights, row).map((cell) => counts[cell]));
    return places ? `${words.row(row).toLowerCase()}: ${places}` : [];
  });
  return words.line(word, rows.join("; ") || words.none);
}

/** @type {(lights: Lights, marks?: Marks[]) => string} */
export const readBoard = (lights, marks = []) =>
  sentences(
    ...run(lights.rows, (row) => row).map((row) => readRow(lights, [], row)),
    ...marks.map((some) => readMarks(lights, some)),
  );

/**
 * The other cells that a press reaches, each with its state: "above on; left off".
 *
 * @type {(board: Rust.BoardView, marks: Marks[], cell: number) => string}
 */
function neighbourStates(board, marks, cell) {
  const from = placeOf(board, cell);
  const others = board.reach[cell].filter((other) => other !== cell);
  const named = others.map((other) => {
    const { row, column } = placeOf(board, other);
    const direction = words.directions[`${row - from.row},${column - from.column}`];
    const state = [stateName(board, other), ...markWords(marks, other)].join(", ");
    return direction ? `${direction} ${state}` : `${placeName(board, other)}, ${state}`;
  });
  return named.join("; ") || words.noNeighbours;
}

/** @type {(board: Rust.BoardView, marks: Marks[], cell: number) => string} */
export const readNeighbours = (board, marks, cell) =>
  words.line(words.around(placeName(board, cell)), neighbourStates(board, marks, cell));

/**
 * What a press did: "Off. 7 lit."
 *
 * @type {(board: Rust.BoardView, cell: number, speech: Rust.Speech) => string}
 */
export const readPress = (board, cell, speech) =>
  sentences(
    `${capitalised(stateName(board, cell))}.`,
    speech === "detailed" && `${capitalised(neighbourStates(board, [], cell))}.`,
    words.remaining(board),
  );
