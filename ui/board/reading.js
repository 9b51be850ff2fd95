/** A board in words: tile names, and what the read-aloud commands say. */

import { boardWords as words } from "../words/board.js";
import { clauses, sentence, sentences, series } from "../words/common.js";
import { capitalised, t } from "../words/messages.js";

/**
 * Without a `layout`, they are a plain grid.
 *
 * @typedef {Pick<Rust.BoardView, "rows" | "columns" | "states" | "cells"> & Partial<Rust.BoardView>} Lights
 */

/** @typedef {{ heading: string, cells: number[] }} Line tiles that are read together, by number */

/**
 * Marks on some tiles, such as a solution's presses.
 *
 * @typedef {object} Marks
 * @property {"press" | "target" | "outline" | "plan"} style
 * @property {boolean} [exact] whether a count of 1 means once, and not just marked
 * @property {string} word added to a marked tile's name
 * @property {number[]} counts for each cell and switch, how often it is marked
 * @property {number[]} [order] the marked tiles in turn, where their order matters
 */

/** @type {(lights: Pick<Lights, "columns">, cell: number) => { row: number, column: number }} */
export const placeOf = ({ columns }, cell) => ({
  row: Math.floor(cell / columns),
  column: cell % columns,
});

/** @typedef {Pick<Lights, "rows" | "columns" | "layout">} Plot */

/** @type {(plot: Plot, cell: number) => Rust.SwitchName | undefined} */
export const switchAt = ({ rows, columns, layout }, cell) =>
  layout?.switches[cell - rows * columns];

/** @type {(cube: Plot) => number} how many tiles lie along a face */
export const sideOf = ({ rows }) => rows / 3;

/** @type {(cube: Plot, cell: number) => { row: number, column: number }} */
export function placeOnFace(cube, cell) {
  const { row, column } = placeOf(cube, cell);
  return { row: row % sideOf(cube), column: column % sideOf(cube) };
}

/** @type {(cube: Plot) => Rust.Face[]} in the order of the net */
export const facesOf = ({ layout }) => [...new Set(layout?.faces.flatMap((face) => face ?? []))];

/** @type {(cube: Plot, face: Rust.Face) => number[]} in reading order */
export const faceCells = ({ layout }, face) =>
  layout?.faces.flatMap((other, cell) => (other === face ? cell : [])) ?? [];

/** @type {(plot: Plot, cell: number) => string} "row 2, column 3" */
export function placeName(plot, cell) {
  const [name, face] = [switchAt(plot, cell), plot.layout?.faces[cell]];
  if (name) return words.switch(name);
  if (face) return words.facePlace(face, placeOnFace(plot, cell));
  return plot.layout?.shape === "ring"
    ? t("board.ringPlace", { number: cell + 1 })
    : words.place(placeOf(plot, cell));
}

/** @type {(board: Rust.BoardView) => string} */
export function boardName(board) {
  const { rows, columns } = board;
  const { shape } = board.layout;
  if (shape === "cube") return t("board.cubeSize", { side: sideOf(board) });
  if (shape === "ring") return t("board.ringSize", { length: columns });
  return t(shape === "hex" ? "board.hexSize" : "board.size", { rows, columns });
}

/** @type {(board: Lights, from: number, cell: number) => number} how far a press advances a cell */
export function weightOf({ reach, weights }, from, cell) {
  const at = reach?.[from]?.indexOf(cell) ?? -1;
  return at < 0 ? 0 : (weights?.[from][at] ?? 1);
}

/** @type {(board: Lights, cell: number) => number[]} the switches that change a light */
export const switchesFor = (board, cell) =>
  board.reach?.flatMap((cells, from) =>
    switchAt(board, from) && cells.includes(cell) ? from : [],
  ) ?? [];

/** @type {(board: Lights, cell: number) => boolean} whether it is the wrong sort to press next */
export const isLocked = ({ wanted, cells }, cell) =>
  !!wanted && cells[cell] === (wanted === "lit" ? 0 : 1);

/** @type {(lights: Lights) => unknown[]} an entry for each cell and switch */
const everyTile = ({ layout, cells }) => layout?.spots ?? cells;

/**
 * Marks each of `cells` once.
 *
 * @type {(lights: Lights, style: Marks["style"], word: string, cells: number[]) => Marks}
 */
export const marksOn = (lights, style, word, cells) => ({
  style,
  word,
  counts: everyTile(lights).map((_, cell) => Number(cells.includes(cell))),
});

/**
 * Presses that must be made in this order, as numbered marks.
 *
 * @type {(lights: Lights, order: number[], look?: Partial<Pick<Marks, "style" | "word">>) => Marks}
 */
export const stepMarks = (
  lights,
  order,
  { style = "press", word = t("board.marks.press") } = {},
) => ({
  style,
  word,
  counts: everyTile(lights).map((_, cell) => stepsAt(order, cell).length),
  order,
});

/** @type {(order: number[], cell: number) => number[]} */
export const stepsAt = (order, cell) => order.flatMap((one, step) => (one === cell ? step : []));

/** @type {(counts: number[]) => Marks} a solution, as marks */
export const pressMarks = (counts) => ({
  style: "press",
  word: t("board.marks.press"),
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
  marks.flatMap(({ word, counts, order }) => {
    if (!counts[cell]) return [];
    return order ? words.markSteps(word, stepsAt(order, cell)) : words.mark(word, counts[cell]);
  });

/** @type {(lights: Lights, cell: number) => string} */
export const stateName = (lights, cell) => words.state(lights.cells[cell], lights.states);

/** @type {(lights: Lights, marks: Marks[], cell: number, goal?: Lights) => string} */
export function tileName(lights, marks, cell, goal) {
  const kind = switchAt(lights, cell)?.type;
  const parts = [
    placeName(lights, cell),
    // A row's or a column's switch says what it reaches by its name.
    kind === "button" && effectsOf(lights, cell),
    !kind && stateName(lights, cell),
    !kind &&
      goal &&
      lights.cells[cell] !== null &&
      t("board.goal", { state: stateName(goal, cell) }),
    isLocked(lights, cell) && t("board.locked"),
    ...markWords(marks, cell),
  ];
  return capitalised(series(...parts));
}

/** @type {(length: number, cellAt: (index: number) => number) => number[]} */
const run = (length, cellAt) => Array.from({ length }, (_, index) => cellAt(index));

/** @type {(plot: Plot, cell: number) => Line} on a cube, as far as its face goes */
function rowThrough(plot, cell) {
  const face = plot.layout?.faces[cell];
  const { row, column } = face ? placeOnFace(plot, cell) : placeOf(plot, cell);
  const cells = run(face ? sideOf(plot) : plot.columns, (step) => cell - column + step);
  if (plot.layout?.shape === "ring") return { heading: t("board.ring"), cells };
  return { heading: face ? words.faceRow(face, row) : t("board.row", { row: row + 1 }), cells };
}

/** @type {(plot: Plot, cell: number) => Line} */
function columnThrough(plot, cell) {
  if (plot.layout?.shape === "ring") return rowThrough(plot, cell);
  const face = plot.layout?.faces[cell];
  const { row, column } = face ? placeOnFace(plot, cell) : placeOf(plot, cell);
  const cells = run(face ? sideOf(plot) : plot.rows, (step) => cell + (step - row) * plot.columns);
  return {
    heading: face ? words.faceColumn(face, column) : t("board.column", { column: column + 1 }),
    cells,
  };
}

/** @type {(cube: Plot, face: Rust.Face) => Line[]} */
const faceRows = (cube, face) =>
  faceCells(cube, face)
    .filter((cell) => placeOnFace(cube, cell).column === 0)
    .map((cell) => rowThrough(cube, cell));

/** @type {(plot: Plot) => Line[]} */
const rowsOf = (plot) =>
  plot.layout?.shape === "cube"
    ? facesOf(plot).flatMap((face) => faceRows(plot, face))
    : run(plot.rows, (row) => row * plot.columns).map((cell) => rowThrough(plot, cell));

/** @type {(plot: Plot) => Line[]} the rows, then each kind of switch */
function linesOf(plot) {
  const switches = plot.layout?.switches ?? [];
  const first = plot.rows * plot.columns;
  const kinds = [...new Set(switches.map(({ type }) => type))].map((kind) => ({
    heading: t(`board.switches.${kind}`),
    cells: switches.flatMap(({ type }, at) => (type === kind ? first + at : [])),
  }));
  return [...rowsOf(plot), ...kinds];
}

/** @type {(plot: Plot, counts: number[]) => { heading: string, counts: number[] }[]} */
export const markedLines = (plot, counts) =>
  linesOf(plot)
    .map(({ heading, cells }) => ({ heading, counts: cells.map((cell) => counts[cell] ?? 0) }))
    .filter((line) => line.counts.some(Boolean));

/** @type {(plot: Plot, counts: number[]) => string} "row 1: 2, 5; row 3: 1" */
const byLine = (plot, counts) =>
  clauses(
    ...markedLines(plot, counts).map((line) =>
      t("board.inLine", { heading: line.heading, content: words.marked(line.counts) }),
    ),
  );

/** @type {(board: Lights, from: number) => string} "adds 1 to row 1: 2, and adds 2 to row 3: 1" */
function effectsOf(board, from) {
  const weights = board.cells.map((_, cell) => weightOf(board, from, cell));
  const effects = [...new Set(weights.filter(Boolean))].sort().map((by) => {
    const cells = weights.flatMap((weight, cell) => (weight === by ? cell : []));
    const counts = weights.map((weight) => Number(weight === by));
    const places = board.rows === 1 ? words.columns(cells) : byLine(board, counts);
    return words.effect(places, by, board.states);
  });
  return words.effects(effects);
}

/** @type {(board: Lights, from: number) => string} "Switch 2 flips row 1: 2, 3." */
export const readReach = (board, from) =>
  t("board.reachOf", { name: placeName(board, from), effects: effectsOf(board, from) });

/** @type {(lights: Lights, cells: number[]) => string} */
function lineLights(lights, cells) {
  const states = cells.map((cell) => lights.cells[cell]);
  if (lights.states > 2) return words.states(states);
  /** @param {number | null} wanted */
  const where = (wanted) => states.flatMap((state, index) => (state === wanted ? index : []));
  const holes = where(null);
  const lit = words.lights(where(1), where(0));
  return clauses(lit, holes.length > 0 && words.holes(holes));
}

/** @type {(lights: Lights, marks: Marks[], line: Line) => string} */
function readLine(lights, marks, { heading, cells }) {
  const marked = marks.map(({ word, counts }) => {
    const places = words.marked(cells.map((cell) => counts[cell]));
    return places && t("board.line", { heading: word, content: places });
  });
  return sentences(t("board.line", { heading, content: lineLights(lights, cells) }), ...marked);
}

/** @type {(board: Lights, marks: Marks[], cell: number) => string} from a switch, what it reaches */
export const readRow = (board, marks, cell) =>
  switchAt(board, cell)
    ? readNeighbours(board, marks, cell)
    : readLine(board, marks, rowThrough(board, cell));

/** @type {(board: Lights, marks: Marks[], cell: number) => string} */
export const readColumn = (board, marks, cell) =>
  switchAt(board, cell)
    ? readNeighbours(board, marks, cell)
    : readLine(board, marks, columnThrough(board, cell));

/** @type {(lights: Lights, marks: Marks) => string} "Press: row 1: 2, 5; row 3: 1." */
export function readMarks(lights, { word, counts, order }) {
  if (!order?.length)
    return t("board.line", { heading: word, content: byLine(lights, counts) || t("board.none") });
  return t("board.line", {
    heading: t("board.inOrder", { mark: word }),
    content: clauses(...order.map((cell) => placeName(lights, cell))),
  });
}

/** @type {(cube: Lights, face: Rust.Face) => string} "Top face: dark.", or a row at a time */
export function readFace(cube, face) {
  const cells = faceCells(cube, face);
  if (cube.states === 2 && cells.every((cell) => cube.cells[cell] === cube.cells[cells[0]])) {
    return readLine(cube, [], { heading: words.face(face), cells });
  }
  const rows = faceRows(cube, face).map((line, row) =>
    readLine(cube, [], row > 0 ? { ...line, heading: t("board.row", { row: row + 1 }) } : line),
  );
  return sentences(...rows);
}

/** @type {(lights: Lights, marks?: Marks[]) => string} */
export const readBoard = (lights, marks = []) =>
  sentences(
    ...(lights.layout?.shape === "cube"
      ? facesOf(lights).map((face) => readFace(lights, face))
      : rowsOf(lights).map((row) => readLine(lights, [], row))),
    ...marks.map((some) => readMarks(lights, some)),
  );

/** By the way down, and then the way across. */
const DIRECTIONS = /** @type {const} */ ([
  ["aboveLeft", "above", "aboveRight"],
  ["left", undefined, "right"],
  ["belowLeft", "below", "belowRight"],
]);

/** @type {(board: Lights, from: number, to: number) => (typeof DIRECTIONS)[number][number]} if their tiles touch */
function direction(board, from, to) {
  const { shape, spots = [] } = board.layout ?? {};
  const [here, there] = [spots[from], spots[to]];
  if (!here || !there || shape === "cube" || shape === "ring") return undefined;
  const [across, down] = [there[0] - here[0], there[1] - here[1]];
  if (Math.hypot(across, down) > 1.01) return undefined;
  return DIRECTIONS[Math.sign(down) + 1][Math.sign(across) + 1];
}

/**
 * The other cells that a press reaches, each with its state: "above on; left off".
 *
 * @type {(board: Lights, marks: Marks[], cell: number) => string}
 */
function neighbourStates(board, marks, cell) {
  const others = board.reach?.[cell].filter((other) => other !== cell) ?? [];
  const readings = others.map((other) => {
    const by = weightOf(board, cell, other);
    const state = series(
      stateName(board, other),
      by > 1 && t("board.step", { by }),
      ...markWords(marks, other),
    );
    const way = direction(board, cell, other);
    return way ? t(`board.neighbours.${way}`, { state }) : series(placeName(board, other), state);
  });
  return clauses(...readings) || t("board.noNeighbours");
}

/** @type {(board: Lights, marks: Marks[], cell: number) => string} */
export function readNeighbours(board, marks, cell) {
  const name = switchAt(board, cell);
  const place = placeName(board, cell);
  if (name?.type === "row") return readRow(board, marks, name.number * board.columns);
  if (name?.type === "column") return readColumn(board, marks, name.number);
  if (name && !board.reach?.[cell].length) return readReach(board, cell);
  if (name)
    return t("board.line", { heading: place, content: neighbourStates(board, marks, cell) });
  if (board.layout?.switches.length) {
    const switches = switchesFor(board, cell).map((from) =>
      words.weighted(placeName(board, from), weightOf(board, from, cell)),
    );
    return words.changedBy(place, switches);
  }
  const own = weightOf(board, cell, cell);
  return sentences(
    t("board.line", {
      heading: t("board.around", { place }),
      content: neighbourStates(board, marks, cell),
    }),
    own > 1 && t("board.ownStep", { by: own }),
  );
}

/**
 * What a press did: "Off. 7 lit." A switch has no state of its own to say.
 *
 * @type {(board: Rust.BoardView, cell: number, speech: Rust.Speech) => string}
 */
export function readPress(board, cell, speech) {
  const isDetailed = speech === "detailed";
  const changes = switchAt(board, cell)
    ? [isDetailed && readNeighbours(board, [], cell)]
    : [sentence(stateName(board, cell)), isDetailed && sentence(neighbourStates(board, [], cell))];
  const { allow, wanted, remaining } = board;
  const turn = allow === "alternating" && remaining > 0 && wanted && t(`board.wanted.${wanted}`);
  return sentences(...changes, words.remaining(board), turn);
}
