/** Pasting a board into the Solver. Lines, rows and columns arrive counted from 1. */

import { count, list } from "./common.js";
import { formWords, holesOf, sizeOf } from "./rules-form.js";

/** @param {Rust.ShareCodeError} error */
function codeError(error) {
  switch (error.code) {
    case "not-a-code":
      return "is not one of ours, which begin with LO1 or LO2.";
    case "unknown-version":
      return `begins with LO${error.version}, not LO1 or LO2. It is mistyped, or needs a newer Lights Out.`;
    case "bad-character":
      return `has “${error.found}” in it, which no code does. Check it against the original.`;
    case "mistyped":
      return "is mistyped or incomplete. Check it against the original.";
  }
}

/** @param {Rust.ReadError} error */
function readError(error) {
  switch (error.code) {
    case "no-board":
      return "There is no board here. Write one row a line, with 1 for lit and 0 for dark.";
    case "not-text":
      return "This is not text. Copy the board as plain text.";
    case "too-long":
      return formWords.fault(error);
    case "too-large":
      return `The board has more than ${count(error.limit, "row")} or columns.`;
    case "uneven-row":
      return `Row ${error.row}, on line ${error.line}, has ${count(error.cells, "cell")}, but the board has ${error.expected} in a row.`;
    case "unknown-symbol":
      return `Line ${error.line} has “${error.symbol}”, which is not a known cell.`;
    case "ambiguous-lit":
      return `Either “${error.first}” or “${error.second}”, on line ${error.line}, could be the lit symbol. Which is it?`;
    case "state-too-high":
      return `Row ${error.row}, column ${error.column}, on line ${error.line}, is a ${error.state}, but with ${error.states} states a cell is at most ${error.states - 1}. Correct it, or change the number of states.`;
    case "border-or-row":
      return `Line ${error.line} could be a border or a row of dark cells. Remove it, or write its cells as 0.`;
    case "margin-or-cells":
      return `The empty cells at the edge of line ${error.line} could be dark cells or a margin. Remove them, or write dark cells as 0.`;
    case "blank-or-row":
      return `Line ${error.line} is blank, but could be a row of dark cells. Remove it, or write dark cells as 0.`;
    case "several-boards":
      return `A second board starts on line ${error.line}. Paste one at a time, or split them by their size.`;
    case "row-or-text":
      return `Line ${error.line} could be a row with words beside it, or no part of the board. Leave only its cells, or remove it.`;
    case "totals":
      return `Line ${error.line} names a total, which is no part of a board. Remove that row or column.`;
    case "count-of-boards":
      return `Line ${error.line} may count several boards. Give their size, or remove that line.`;
    case "wrong-count":
      return `Line ${error.line} gives the number of boards as ${error.count}, but the text has ${error.boards}.`;
    case "wrong-size":
      return `The board is ${error.rows} by ${error.columns}, but should be ${error.expected[0]} by ${error.expected[1]}.`;
    case "short-board":
      return `The board that starts on line ${error.line} has only ${error.rows} of its ${error.expected} rows.`;
    case "not-a-net":
      return `Line ${error.line} does not fit a cube’s net. Write the top; then the left, front, right and back side by side; then the bottom.`;
    case "wrong-stagger":
      return `Line ${error.line} is indented, but of hexagons only rows 2, 4 and so on lie to the right. If yours lie to the left, write every row backwards.`;
    case "no-size":
      return "A list of lit cells does not show the size of the board. Give the size too.";
    case "not-a-cell":
      return `Line ${error.line} has “${error.found}”, which is not a cell’s number from ${error.first} to ${error.last}.`;
    case "repeated-cell":
      return `Line ${error.line} lists cell ${error.cell} a second time. List each lit cell once.`;
    case "symbol-count":
      return `Name 2 to 6 symbols, one for each state, not ${error.count}.`;
    case "only-colour":
      return `The cells on line ${error.line} differ only in colour or style, which is not read. Write lit cells as 1 and dark ones as 0.`;
    case "unmatched-bracket":
      return `A bracket on line ${error.line} has no partner. Part of the board may be missing.`;
    case "abridged":
      return `Line ${error.line} has “...” in place of some cells. Print the whole array.`;
    case "unusable-symbol":
      return `“${error.symbol}” cannot stand for a cell. Name a symbol that means nothing else, with no space, bracket, quote or separator in it.`;
    case "bad-share-code":
      return `The share code on line ${error.line} ${codeError(error.cause)}`;
    case "bad-flip-id":
      return `The Flip game ID on line ${error.line} is mistyped or cut short. Copy it again.`;
    case "flip-too-large":
      return `The Flip game on line ${error.line} has more than ${count(error.limit, "cell")}, which is too many.`;
    case "flip-seed":
      return `Line ${error.line} is a Flip random seed, which does not hold the board. Copy the game ID instead, from Game, Specific.`;
  }
}

/** @param {Rust.ReadNote} note */
function noteText(note) {
  switch (note.code) {
    case "passed-over":
      return `Passed over line ${note.line}, “${note.text}”.`;
    case "beside":
      return `Passed over “${note.text}” on line ${note.line}.`;
    case "more":
      return `Passed over text in ${count(note.count, "more place")}.`;
    case "row-labels":
      return "Passed over a label at the start of each row.";
    case "markup":
      return "Passed over tags or colour codes.";
    case "one-row":
      return `Read as one row, though the cells would fill ${note.side} by ${note.side}.`;
    case "ring":
      return "Read round the ring, clockwise from the first cell of the top line.";
  }
}

/** @type {Record<Rust.PasteShape, string>} */
const SHAPES = { squares: "They are squares", hexagons: "They are hexagons", cube: "It is a cube" };

/** @param {Rust.PasteOffer} offer */
function offerName(offer) {
  switch (offer.type) {
    case "lit":
      return `${offer.symbol} is lit`;
    case "hole":
      return `${offer.symbol} is a hole`;
    case "symbols":
      return `Take ${offer.symbols.join(", ")} for 0 to ${offer.symbols.length - 1}`;
    case "states":
      return `It has ${offer.states} states`;
    case "size":
      return formWords.makeSize(offer.size);
    case "split":
      return `Split into boards of ${offer.size.rows} by ${offer.size.columns}`;
    case "ring":
      return `It is a ring of ${offer.size.columns}`;
    case "lit-cells": {
      const { first, size } = offer;
      return `It lists lit cells, ${first} to ${first + size.rows * size.columns - 1}`;
    }
    case "shape":
      return SHAPES[offer.shape];
    case "usual":
      return "Read it the usual way";
  }
}

const FIELDS = {
  options: "How to read it",
  form: "The text holds",
  lit: "Symbols",
  hole: "Hole symbol",
};

/** @type {Record<Rust.Remedy["code"], string[]>} the fields that apply each remedy */
const REMEDIES = {
  lit: [FIELDS.lit],
  symbols: [FIELDS.lit],
  "numbered-from-one": [FIELDS.lit],
  hole: [FIELDS.hole],
  states: [formWords.states],
  size: [formWords.rows, formWords.columns],
  ring: [formWords.rows, formWords.columns],
  "lit-cells": [FIELDS.form],
};

export const pasteWords = {
  open: "Paste",
  openLong: "Paste a board",
  text: "A board or a share code",
  help: "Write a row a line, with 1 for lit and 0 for dark. Letters, emoji, tables, arrays and Flip game IDs work too.",
  /** @param {Rust.BoardView} board */
  read(board) {
    const holes = holesOf(board);
    const lit = `${board.cells.filter(Boolean).length} lit`;
    return `Read ${sizeOf(board)}, ${lit}${holes > 0 ? `, ${count(holes, "hole")}` : ""}.`;
  },
  ownRules: "The code brings its own rules.",
  swap: "Swap lit and dark",
  keepHoles: "Keep the earlier holes",
  ...FIELDS,
  litHelp: "The lit one, or one for each state from 0 up, such as N, E, S, W.",
  /** @type {[first: number | null, name: string][]} */
  forms: [
    [null, "Every cell’s state"],
    [1, "The lit cells’ numbers, from 1"],
    [0, "The lit cells’ numbers, from 0"],
  ],
  anySide: "Auto",
  which: "Which board",
  /** @type {(place: number, boards: number) => string} */
  oneOf: (place, boards) => `${place} of ${boards}`,
  /** @param {number} boards */
  several: (boards) => `The text holds ${count(boards, "board")}.`,
  folded: "Folded the list to the size in the rules.",
  /** @param {number} first */
  listed: (first) => `Read as lit cells, counted from ${first}.`,
  /** @param {string[]} symbols */
  named: (symbols) =>
    symbols.length === 1
      ? `Read ${symbols[0]} as lit.`
      : `Read ${symbols.join(", ")} as 0 to ${symbols.length - 1}.`,
  note: noteText,
  offer: offerName,
  /** @param {Rust.PasteOffer[]} offers */
  offered: (offers) => `On offer: ${offers.map(offerName).join("; ")}.`,
  /** @param {Rust.Remedy[]} remedies */
  remedies(remedies) {
    const fields = new Set(remedies.flatMap(({ code }) => REMEDIES[code]));
    const names = [...fields].map((name) => `“${name}”`);
    return `Under “${FIELDS.options}”, try ${list(names, "disjunction")}.`;
  },
  use: "Use this board",
  /** @param {Rust.PasteFault} fault */
  fault: (fault) =>
    fault.code === "unreadable" ? readError(fault.error) : formWords.fault(fault.fault),
};
