/** What several of the Solver's steps have: a heading, the rules, offers, a list of presses, Share and Play. */

import { button, el, setChildren, setText } from "../../app/dom.js";
import { markedLines, placeName } from "../../board/reading.js";
import { startPlaying } from "../../parts/playing.js";
import { goalPicture, readGoal } from "../../parts/rules-form.js";
import { shareBoard } from "../../parts/sharing.js";
import { sentence, sentences } from "../../words/common.js";
import { capitalised, t } from "../../words/messages.js";
import { ruleWords } from "../../words/rules.js";
import { solverWords as words } from "../../words/solver.js";

/** @typedef {import("../../app/app.js").App} App */

/** Rows of up to this many characters fit side by side. */
const SHORT_ROW = 22;

export function createHeading() {
  const title = el("h2");
  const detail = el("p", { class: "small muted" });
  return {
    element: el("div", { class: "outcome" }, title, detail),
    spoken: () => sentences(sentence(title.textContent), sentence(detail.textContent)),
    /** @type {(titleText: string, detailText: string) => void} */
    show(titleText, detailText) {
      setText(title, titleText);
      setText(detail, detailText);
    },
  };
}

/** The goal, with its picture if it has one, and what a press does. */
export function createRuleLine() {
  const element = el("div", { class: "rule-line small muted" });
  let spoken = "";
  return {
    element,
    spoken: () => spoken,
    /** @param {Rust.BoardView} board */
    show(board) {
      const rule = t("solver.rule", { goal: ruleWords.goal(board), press: ruleWords.press(board) });
      const next = sentences(rule, readGoal(board));
      if (next !== spoken) setChildren(element, goalPicture(board), el("p", {}, rule));
      spoken = next;
    },
  };
}

/** @type {(board: Rust.BoardView, event: Rust.SolverEvent) => string} what Undo took back, if any */
export function undoneText(board, event) {
  if (event.type === "taken-back")
    return t("solver.takenBack", { place: placeName(board, event.cell) });
  return event.type === "undone" ? t("solver.undone") : "";
}

/**
 * A button for each thing that Rust offers.
 *
 * @template Offer
 * @param {(offer: Offer) => string} nameOf
 * @param {(offer: Offer) => unknown} take
 */
export function createOffers(nameOf, take) {
  const element = el("div", { class: "buttons offers" });
  let shown = "";
  return {
    element,
    first: () => element.querySelector("button"),
    /** @param {Offer[]} offers */
    show(offers) {
      element.hidden = offers.length === 0;
      // Tab may have reached an offer before the answer to the last keystroke.
      if (shown === JSON.stringify(offers)) return;
      shown = JSON.stringify(offers);
      setChildren(element, ...offers.map((offer) => button(nameOf(offer), () => take(offer))));
    },
  };
}

/** Presses as text, for copying into another game: a row at a time, or in turn if they must be. */
export function createPressList() {
  const byLine = el("ul", { class: "card press-list" });
  const inTurn = el("ol", { class: "card press-order" });
  const element = el("div", {}, byLine, inTurn);
  return {
    element,
    /** @type {(board: Rust.BoardView, presses?: { counts: number[], order?: number[] | null }) => void} */
    show(board, { counts, order } = { counts: [] }) {
      const items = (order ? [] : markedLines(board, counts)).map((line) =>
        el("li", {}, el("b", {}, `${capitalised(line.heading)}:`), ` ${words.places(line.counts)}`),
      );
      setChildren(byLine, ...items);
      byLine.classList.toggle(
        "long",
        items.length === 1 ||
          board.layout.switches.length > 0 ||
          items.some((item) => item.textContent.length > SHORT_ROW),
      );
      const steps = (order ?? []).map((cell) => el("li", {}, capitalised(placeName(board, cell))));
      setChildren(inTurn, ...steps);
      byLine.hidden = items.length === 0;
      inTurn.hidden = steps.length === 0;
      element.hidden = byLine.hidden && inTurn.hidden;
    },
  };
}

/**
 * Buttons that take the board elsewhere.
 *
 * @param {App} app
 */
export function createWaysOut(app) {
  let code = "";
  const share = () => shareBoard(app, code);
  const practise = () => startPlaying(app, { type: "practise", lights: code });
  return {
    play: button(t("solver.play"), () => app.queue.add(practise), { class: "quiet" }),
    share: button(t("play.share"), () => app.queue.add(share), { class: "quiet" }),
    /** @param {Rust.SolverView} view */
    show(view) {
      code = view.code;
    },
  };
}
