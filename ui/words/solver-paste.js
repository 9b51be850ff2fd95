/** Pasting a board into the Solver. Lines, rows and columns arrive counted from 1. */

import { clauses, list, series } from "./common.js";
import { explain, t } from "./messages.js";
import { formWords, holesOf, sizeOf } from "./rules-form.js";

/** @param {Rust.ReadError} error */
function readError(error) {
  switch (error.code) {
    case "too-long":
      return formWords.fault(error);
    case "uneven-row":
      return explain("paste.errors", { ...error, count: error.cells });
    case "state-too-high":
      return explain("paste.errors", { ...error, highest: error.states - 1 });
    case "wrong-size": {
      const [wantedRows, wantedColumns] = error.expected;
      return explain("paste.errors", { ...error, wantedRows, wantedColumns });
    }
    case "bad-share-code":
      return explain("paste.badCode", { ...error.cause, line: error.line });
    default:
      return explain("paste.errors", error);
  }
}

/** @param {string[]} symbols one for each state */
const key = (symbols) => ({ symbols: series(...symbols), highest: symbols.length - 1 });

/** @param {Rust.PasteOffer} offer */
function offerName(offer) {
  switch (offer.type) {
    case "lit":
    case "hole":
      return t(`paste.offers.${offer.type}`, offer);
    case "symbols":
      return t("paste.offers.symbols", key(offer.symbols));
    case "states":
      return t("paste.offers.states", { count: offer.states });
    case "size":
      return t("form.makeSize", offer.size);
    case "split":
    case "ring":
      return t(`paste.offers.${offer.type}`, offer.size);
    case "lit-cells": {
      const { first, size } = offer;
      return t("paste.offers.lit-cells", { first, last: first + size.rows * size.columns - 1 });
    }
    case "shape":
      return t(`paste.offers.${offer.shape}`);
    case "usual":
      return t("paste.offers.usual");
  }
}

/** The fields that apply each remedy. */
const REMEDIES = /** @type {const} */ ({
  lit: ["paste.lit"],
  symbols: ["paste.lit"],
  "numbered-from-one": ["paste.lit"],
  hole: ["paste.hole"],
  states: ["form.states"],
  size: ["form.rows", "form.columns"],
  ring: ["form.rows", "form.columns"],
  "lit-cells": ["paste.form"],
});

export const pasteWords = {
  /** @param {Rust.BoardView} board */
  read(board) {
    const [size, count, holes] = [
      sizeOf(board),
      board.cells.filter(Boolean).length,
      holesOf(board),
    ];
    return holes > 0
      ? t("paste.readWithHoles", { size, count, holes: t("form.holeCount", { count: holes }) })
      : t("paste.read", { size, count });
  },
  /** @param {string[]} symbols */
  named: (symbols) =>
    symbols.length === 1
      ? t("paste.namedLit", { symbol: symbols[0] })
      : t("paste.namedStates", key(symbols)),
  offer: offerName,
  /** @param {Rust.PasteOffer[]} offers */
  offered: (offers) => t("paste.offered", { offers: clauses(...offers.map(offerName)) }),
  /** @param {Rust.Remedy[]} remedies */
  remedies(remedies) {
    const fields = new Set(remedies.flatMap(({ code }) => REMEDIES[code]));
    const names = [...fields].map((field) => t("language.quoted", { text: t(field) }));
    return t("paste.remedies", { fields: list(names, "disjunction") });
  },
  /** @param {Rust.PasteFault} fault */
  fault: (fault) =>
    fault.code === "unreadable" ? readError(fault.error) : formWords.fault(fault.fault),
};
