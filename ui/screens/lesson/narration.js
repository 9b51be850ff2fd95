/** A lesson in words: what its step says, and what to say about each thing that happens. */

import { placeName, readPress } from "../../board/reading.js";
import { planMessage, planSoFar } from "../../parts/plan.js";
import { boardWords } from "../../words/board.js";
import { columns, numerals, sentences } from "../../words/common.js";
import { learnWords as words } from "../../words/learn.js";
import { methodSteps } from "../../words/learn-method.js";
import { parSteps } from "../../words/learn-par.js";
import { theorySteps } from "../../words/learn-theory.js";
import { t } from "../../words/messages.js";

/** @typedef {import("../../words/learn-method.js").StepWords} StepWords */

/** @type {Record<Rust.StepId, import("../../words/learn-method.js").Wording>} */
const STEPS = { ...methodSteps, ...parSteps, ...theorySteps };

/** @type {(step: Rust.StepView, facts: Rust.Facts) => StepWords} */
export const wordsOf = (step, facts) => STEPS[step.id](step, facts);

/** @param {Rust.StepView} step */
export const nextMove = ({ need, equations }) => need && equations && words.need(need, equations);

/**
 * @param {Rust.LessonEvent} event
 * @param {Rust.StepView} step
 * @param {StepWords} own
 * @param {Rust.Speech} speech
 * @returns {string | undefined}
 */
function say(event, step, own, speech) {
  switch (event.type) {
    case "step-shown":
      return sentences(own.tip, nextMove(step), planSoFar(step));
    case "step-done":
      return own.more;
    case "reset":
      return sentences(t("learn.reset"), own.tip, nextMove(step));
    case "hinted":
      return step.plan ? t("learn.hintedMark") : t("learn.hinted");
    case "refused":
      return words.refusal(event.reason);
    case "pressed": {
      const next =
        own.leads && t("learn.nextRing", { place: placeName(step.board, step.ringed[0]) });
      return sentences(readPress(step.board, event.cell, speech), own.afterPress, next);
    }
    case "missed": {
      const reason =
        (event.why.code === "unwanted" && own.unwanted) || words.miss(event.why, !!step.plan);
      return sentences(reason, nextMove(step));
    }
    case "wrong-shape":
      return words.wrongShape(event.flipped);
    case "strayed":
      return t("learn.strayed");
    case "found": {
      // Rings without a meaning of their own are the presses still to make.
      const next =
        !own.ring && t("learn.nextRing", { place: placeName(step.board, step.ringed[0]) });
      return sentences(t("learn.left", { count: event.left }), next);
    }
    case "chasing":
      return own.leads
        ? undefined
        : t("learn.chasing", { row: event.row + 1, columns: columns(event.lights) });
    case "chased":
      return t("learn.chased", { count: event.presses });
    case "chase-ended":
      return sentences(
        event.wrongCure && t("learn.wrongCure"),
        words.lastRow(event.lastRow),
        own.afterChase,
      );
    case "signature-found":
      return sentences(
        t("learn.signature", { column: event.column + 1, lit: numerals(event.lastRow) }),
        !step.done && own.afterChase,
      );
    case "summed":
      return sentences(words.sum(event.columns, event.sum), t(`learn.verdicts.${event.verdict}`));
    case "wrong-answer":
      return own.wrong?.(step.choices[event.choice]);
    case "plan-toggled":
    case "marked":
    case "quiet-added":
    case "plan-cleared":
      return planMessage(event, step);
    case "plan-played":
      return sentences(planMessage(event, step), boardWords.remaining(step.board));
    case "over-par":
      return sentences(
        t("learn.overPar", { count: event.presses, par: step.par ?? 0 }),
        planSoFar(step),
      );
    case "swapped":
      return sentences(
        t("learn.swapped", { equations: numerals([event.pivot, event.with]) }),
        nextMove(step),
      );
    case "added": {
      const [only, ...others] = event.to;
      const sum = others.length === 0 && step.equations && words.now(only, step.equations[only]);
      return sentences(
        t("learn.added", { pivot: event.pivot + 1, others: numerals(event.to) }),
        sum,
        nextMove(step),
      );
    }
  }
}

/**
 * @param {Rust.LessonEvent[]} events
 * @param {Rust.StepView} step
 * @param {StepWords} own
 * @param {Rust.Speech} speech
 */
export function eventMessage(events, step, own, speech) {
  const last = events[events.length - 1];
  // What was learnt says it all, except for the last of several signatures.
  const told = events.filter(
    (event) =>
      last.type !== "step-done" ||
      event === last ||
      (event.type === "signature-found" && step.works),
  );
  return sentences(...told.map((event) => say(event, step, own, speech)));
}
