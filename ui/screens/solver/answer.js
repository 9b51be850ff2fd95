/** The Solver's third step: the solutions and quiet patterns, or why there is no solution. */

import { button, el, setAttributes, setText } from "../../app/dom.js";
import {
  marksOn,
  placeName,
  pressMarks,
  readMarks,
  stateName,
  stepMarks,
  totalOf,
} from "../../board/reading.js";
import { boardWords } from "../../words/board.js";
import { sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { answerWords as words } from "../../words/solver.js";
import {
  createHeading,
  createPressList,
  createRuleLine,
  createWaysOut,
  undoneText,
} from "./parts.js";

/** @typedef {import("../../app/app.js").App} App */
/** @typedef {import("./step.js").ViewOf<"solution">} View */
/** @typedef {import("../../board/reading.js").Marks} Marks */

/** @type {(view: View) => { title: string, detail: string, tip: string, marks: Marks[] }} */
function describe({ answer, board, inPlay }) {
  switch (answer.type) {
    case "cleared":
      return {
        title: t("answer.cleared"),
        detail: t("answer.clearedDetail"),
        tip: t("answer.clearedTip"),
        marks: [],
      };
    case "solution":
      return {
        title: words.length(answer, totalOf(answer.counts)),
        detail: words.which(answer),
        tip: sentences(words.tip(answer, board), inPlay && t("answer.inPlay")),
        marks: [pressMarks(answer.counts)],
      };
    case "sequence":
      return {
        title: words.length({ ...answer, fewest: answer.order.length }, answer.order.length),
        detail: t("answer.ordered"),
        tip: sentences(
          t("answer.orderTip"),
          !answer.proven && t("answer.orderUnproven"),
          inPlay && t("answer.inPlay"),
        ),
        marks: [stepMarks(board, answer.order)],
      };
    case "no-order":
      return {
        title: t("answer.unsolvable"),
        detail: t("answer.noOrder"),
        tip: t("answer.noOrderTip"),
        marks: [],
      };
    case "undecided":
      return {
        title: t("answer.undecided"),
        detail: t("answer.undecidedDetail"),
        tip: t("answer.undecidedTip"),
        marks: [],
      };
    case "quiet":
      return {
        title: t("answer.quiet", { place: answer.number, all: answer.quietPatterns }),
        detail: t("answer.quietDetail", { count: totalOf(answer.counts) }),
        tip: t("answer.quietTip"),
        marks: [pressMarks(answer.counts)],
      };
    case "unsolvable": {
      const cells = answer.suspects.map(([cell]) => cell);
      const suspects = answer.suspects.map(([cell, state]) => ({
        place: placeName(board, cell),
        state: boardWords.state(state, board.states),
      }));
      return {
        title: t("answer.unsolvable"),
        detail: words.unsolvableDetail(cells.length),
        tip: words.suspects(suspects, board),
        marks: [
          ...(cells.length > 0 ? [marksOn(board, "target", t("answer.suspect"), cells)] : []),
          { style: "outline", word: words.framed(answer.weights), counts: answer.weights },
        ],
      };
    }
  }
}

/** @param {View} view why there is no solution, if that is proven */
function proofOf({ answer, board }) {
  if (answer.type === "no-order") return t(`answer.orderProofs.${answer.proof}`);
  return answer.type === "unsolvable" ? words.witness(answer, board) : "";
}

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @param {import("../../board/board.js").Board} board
 * @returns {import("./step.js").Step<"solution">}
 */
export function createAnswerStep(app, send, board) {
  let isQuiet = false;
  const heading = createHeading();
  const follow = button(t("answer.follow"), () => send({ type: "go-to", step: "checklist" }), {
    class: "primary",
  });
  const stepper = el(
    "div",
    { class: "buttons" },
    app.commands.button("previous-step", [t("answer.previous")]),
    app.commands.button("next-step", [t("answer.next")]),
  );
  const quiet = button(
    t("answer.quietPatterns"),
    () => send({ type: "show-quiet", on: !isQuiet }),
    {
      class: "quiet",
    },
  );
  const ways = createWaysOut(app);
  const list = createPressList();
  const rule = createRuleLine();
  const reason = el("p");
  const why = el("div", { class: "card rows why" }, el("h3", {}, t("answer.why")), reason);

  /** @param {View} view */
  const spoken = (view) =>
    sentences(heading.spoken(), board.marks[0] && readMarks(view.board, board.marks[0]));

  /** @param {View} view */
  const status = (view) => sentences(spoken(view), reason.textContent);

  /** @type {(view: View, lead: string) => void} */
  function arrive(view, lead) {
    const [marks] = board.marks;
    const cell = marks?.order?.[0] ?? marks?.counts.findIndex(Boolean);
    board.focus(describe(view).tip, { cell, lead: sentences(lead, status(view)) });
  }

  return {
    heading: heading.element,
    element: el(
      "div",
      { class: "rows" },
      why,
      follow,
      rule.element,
      stepper,
      el("div", { class: "other-controls" }, quiet, ways.play, ways.share),
      list.element,
    ),
    draw(view) {
      const { answer } = view;
      const { title, detail, marks } = describe(view);
      heading.show(title, detail);
      board.show(view.board, marks);
      const hasPresses = "counts" in answer || "order" in answer;
      list.show(view.board, hasPresses ? marks[0] : undefined);
      rule.show(view.board);
      ways.show(view);
      isQuiet = answer.type === "quiet";
      const isAlone = answer.type === "solution" && answer.solutions.every(([, power]) => !power);
      follow.hidden = ways.play.hidden = !hasPresses;
      stepper.hidden = !("counts" in answer) || isAlone;
      setAttributes(quiet, {
        hidden: !("counts" in answer) || !answer.quietPatterns,
        "aria-pressed": isQuiet,
      });
      setText(reason, proofOf(view));
      why.hidden = !reason.textContent;
    },
    arrive,
    tell(view, event) {
      const { answer, board: lights } = view;
      const message = sentences(
        undoneText(lights, event),
        event.type === "corrected" &&
          t("answer.corrected", {
            place: placeName(lights, event.cell),
            state: stateName(lights, event.cell),
          }),
        spoken(view),
        (answer.type === "unsolvable" || (answer.type === "quiet" && answer.number === 1)) &&
          describe(view).tip,
      );
      // Undo may have taken away the button that had focus.
      if (document.activeElement?.closest("[hidden]")) board.focus(message);
      else app.announcer.say(message);
    },
    status: (view) => sentences(status(view), rule.spoken()),
  };
}
