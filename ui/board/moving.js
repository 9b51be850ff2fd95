/** Where a key or a typed place leads on a board. */

import { boardWords as words } from "../words/board.js";
import { plainDigits } from "../words/common.js";
import { t } from "../words/messages.js";
import { faceCells, facesOf, placeName, sideOf } from "./reading.js";

/** @typedef {import("./reading.js").Lights} Lights */
/** @typedef {"up" | "down" | "left" | "right"} Edge */

/** @type {Record<string, Edge>} */
export const MOVE_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "left",
  End: "right",
};

/** The order of a layout's `arrows`. */
const HEADINGS = ["up", "right", "down", "left"];

/** @typedef {(cell: number, heading: number) => number | null} Step the next tile that way, if any */

/**
 * Where play begins: the first switch, the front of a cube, or the first tile that is no hole.
 *
 * @param {Rust.BoardView} board
 */
export function firstTile({ cells, layout }) {
  if (layout.switches.length > 0) return cells.length;
  const light = cells.findIndex((state) => state !== null);
  return Math.max(0, light, layout.faces.indexOf("front"));
}

/**
 * The tile that one of `MOVE_KEYS` leads to, which at an edge is the same one.
 *
 * @param {Rust.Layout} layout
 * @param {number} cell
 * @param {{ key: string, withControl?: boolean }} keys
 * @param {Step} [step] where the board is not drawn as its layout lies
 */
export function cellAfterKey(
  { shape, spots, arrows, faces },
  cell,
  { key, withControl },
  step = (from, heading) => arrows[from][heading],
) {
  const heading = HEADINGS.indexOf(MOVE_KEYS[key]);
  if (key !== "Home" && key !== "End") return step(cell, heading) ?? cell;
  if (withControl || shape === "ring") {
    const isTile = spots.map(Boolean);
    return key === "Home" ? isTile.indexOf(true) : isTile.lastIndexOf(true);
  }
  let end = cell;
  for (;;) {
    const next = step(end, heading);
    if (next === null || faces[next] !== faces[cell]) return end;
    end = next;
  }
}

/**
 * The nearest lit cell after or before `from` in reading order, going round at the ends.
 *
 * @param {Lights} lights
 * @param {number} from
 * @param {1 | -1} step
 */
export function nearestLit({ cells }, from, step) {
  // The switches come after the last cell.
  const start = Math.min(from, step > 0 ? cells.length - 1 : cells.length);
  const order = cells.map((_, index) => (start + (index + 1) * step + cells.length) % cells.length);
  return order.find((cell) => cells[cell]);
}

/** @param {string} text without its accents, spaces and marks, as it is compared with what is typed */
const bare = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\d]/gu, "");

/** @param {string} text */
const lettersOf = (text) => bare(text).replace(/\d/g, "");

/** @type {(typed: string, ...names: string[]) => boolean} whether it begins one of those */
const abbreviates = (typed, ...names) =>
  names.some((name) => lettersOf(name).startsWith(lettersOf(typed)));

/** @param {"row" | "column"} line in full, and in short */
const lineNames = (line) =>
  line === "row"
    ? [t("board.row", { row: 1 }), t("board.shortRow", { number: 1 })]
    : [t("board.column", { column: 1 }), t("board.shortColumn", { number: 1 })];

/**
 * Reads "2 3", "2,3", "r2c3", "row 2 column 3" or "23". The words are the language's own, and may
 * follow their numbers.
 *
 * @param {string} text
 */
export function parsePlace(text) {
  const typed = plainDigits(text).trim();
  const [, before = "", row, between = "", column, after = ""] =
    typed.match(/^([\p{L}\s]*)(\d+)([\p{L}\s,;.:×/-]+)(\d+)([\p{L}\s]*)\.?$/u) ??
    typed.match(/^()(\d)()(\d)$/) ??
    [];
  const [rowWord, columnWord] = lettersOf(after) ? [before + between, after] : [before, between];
  const isRow = abbreviates(rowWord, ...lineNames("row"));
  const isColumn = abbreviates(columnWord, "x", ...lineNames("column"));
  if (!isRow || !isColumn) return undefined;
  return row ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined;
}

/** @param {Rust.BoardView} board what can be typed to go somewhere on it */
export function placePrompt({ columns, layout: { shape, switches } }) {
  if (shape === "cube") return t("board.goToFace");
  if (shape === "ring") return t("board.goToRing", { length: columns });
  if (switches.length === 0) return t("board.goToUnclear");
  return switches[0].type === "button" ? t("board.goToButton") : t("board.goToLine");
}

/**
 * Reads "top 2 3", "t23", "top" for its middle, or "2 3" on the face that `from` is on.
 *
 * @type {(cube: Rust.BoardView, from: number, typed: string) => number | string}
 */
function findOnCube(cube, from, typed) {
  // The face may be named in full, as in "top face".
  const inFull = facesOf(cube).find((face) => typed.startsWith(words.face(face).toLowerCase()));
  const name = inFull ? words.face(inFull) : (typed.match(/^\p{L}*/u)?.[0] ?? "");
  const rest = typed.slice(name.length).replace(/^[\s,]+/, "");
  const side = sideOf(cube);
  const here = parsePlace(typed);
  /** @param {Rust.Face} face */
  const isNamed = (face) =>
    inFull ? face === inFull : abbreviates(name, t(`board.faces.${face}`));
  const faces = here ? [cube.layout.faces[from]] : facesOf(cube).filter(isNamed);
  const place = here ?? (rest ? parsePlace(rest) : { row: side >> 1, column: side >> 1 });
  if (!place || faces.length !== 1 || !faces[0]) return t("board.goToFace");
  if ([place.row, place.column].some((at) => at < 0 || at >= side))
    return t("board.goToOffFace", words.extent(side, side));
  return faceCells(cube, faces[0])[place.row * side + place.column];
}

/** @param {Rust.SwitchName["type"]} kind all that it may be called */
const switchNames = (kind) => [
  words.switch({ type: kind, number: 0 }),
  ...(kind === "button" ? [t("board.shortSwitch", { number: 1 })] : lineNames(kind)),
];

/**
 * The tile that a typed place names, in full as it is spoken or in short, or else what is wrong with it.
 *
 * @type {(board: Rust.BoardView, from: number, text: string) => number | string}
 */
export function findPlace(board, from, text) {
  const { rows, columns, layout } = board;
  const typed = plainDigits(text).trim().toLowerCase();
  const wanted = bare(typed);
  const spoken = layout.spots.findIndex(
    (spot, cell) => spot && bare(placeName(board, cell)) === wanted,
  );
  if (spoken >= 0) return spoken;
  if (layout.shape === "cube") return findOnCube(board, from, typed);
  const [, before, digits, after] = typed.match(/^([\p{L}\s]*)(\d+)([\p{L}\s]*)\.?$/u) ?? [];
  const word = lettersOf(`${before ?? ""}${after ?? ""}`);
  const number = Number(digits) - 1;
  if (layout.shape === "ring") return number >= 0 && number < columns ? number : placePrompt(board);
  if (word && layout.switches.length > 0) {
    const at = layout.switches.findIndex(
      (name) => name.number === number && abbreviates(word, ...switchNames(name.type)),
    );
    return at < 0 ? t("board.noSuchSwitch") : rows * columns + at;
  }
  const place = parsePlace(typed);
  if (!place) return placePrompt(board);
  const { row, column } = place;
  const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
  return isInside ? row * columns + column : t("board.goToOutside", words.extent(rows, columns));
}
