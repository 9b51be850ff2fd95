/** What stands under the board while there is no message: the plan, help or its offer, or the rule. */

import { el, keepScrollable, setChildren, setText } from "../../app/dom.js";
import { boardPicture } from "../../board/lamps.js";
import { goalLights, readBoard } from "../../board/reading.js";
import { planCaption } from "../../parts/plan.js";
import { sentence, sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { ruleWords } from "../../words/rules.js";
import { guidance, turnOf, whereQuietIs } from "./narration.js";

/** @param {Rust.PlayView} view the rule, for a newcomer or where it is not the usual one */
export function ruleOf({ board, phase, newcomer, sandbox, canCoach, level }) {
  if (!board || phase !== "playing") return "";
  if (canCoach) return newcomer && !sandbox ? t("play.rule") : "";
  return sentences(
    !sandbox && ruleWords.goal(board),
    ruleWords.press(board),
    level?.chapter === "holes" && t("play.holes"),
    board.layout.shape === "cube" && t("play.turnCube"),
  );
}

/** @param {Rust.Wanted} wanted */
const turnPicture = (wanted) =>
  boardPicture({ rows: 1, columns: 1, states: 2, cells: [Number(wanted === "lit")] });

export function createCaption() {
  const text = el("p");
  const element = el("div", { class: "caption" }, text);
  keepScrollable(element, text);
  const goal = el("div", { class: "goal" });
  const turn = el("p", { class: "turn" });
  let drawn = "";
  return {
    element,
    /** The picture to make and whose turn it is, which stay in view beside any message. */
    aside: el("div", { class: "aside" }, goal, turn),
    /** @type {(view: Rust.PlayView, offersHelp: boolean) => void} */
    show(view, offersHelp) {
      setText(
        text,
        sentences(planCaption(view), whereQuietIs(view)) ||
          guidance(view) ||
          (offersHelp ? t("play.offer") : ruleOf(view)),
      );
      const lights = view.phase === "playing" && view.board && goalLights(view.board);
      const label = lights ? sentences(sentence(t("rules.goalPicture")), readBoard(lights)) : "";
      if (drawn !== label) setChildren(goal, lights && boardPicture(lights, { label }));
      drawn = label;
      const wanted = turnOf(view);
      if (wanted) setChildren(turn, turnPicture(wanted), t(`play.turnLabel.${wanted}`));
      else if (turn.firstChild) setChildren(turn);
    },
  };
}
