/** The two ways through a board that Review steps along: the player's own, and par. */

import { marksOn, placeName, pressMarks, stepMarks } from "../../board/reading.js";
import { sentence, sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { measure } from "../../words/play.js";
import { reviewWords as words } from "../../words/review.js";

/** @typedef {import("../../board/reading.js").Marks} Marks */

/**
 * A position is how many steps have been made.
 *
 * @typedef {object} Way
 * @property {string} summary
 * @property {(Rust.ReviewStep | Rust.ParStep)[]} steps
 * @property {(position: number) => string} describe
 * @property {(position: number) => Marks[]} marks
 */

/** @type {(view: Rust.ReviewView, step: Rust.ReviewStep) => string} */
export const whatHappened = (view, step) =>
  sentences(
    t(`review.moves.${step.type}`, {
      place: "cell" in step ? placeName(view.start, step.cell) : "",
    }),
    words.verdict(step),
  );

/** @type {(view: Rust.ReviewView, which: keyof Rust.Orders) => Marks} */
export const marksOf = (view, which) =>
  view.orders ? stepMarks(view.start, view.orders[which]) : pressMarks(view[which]);

/** @type {(view: Rust.ReviewView, step: Way["steps"][number]) => Marks} */
const thisStep = (view, step) =>
  marksOn(view.start, "target", t("review.thisStep"), "cell" in step ? [step.cell] : []);

/** @type {(view: Rust.ReviewView) => Way} */
export const ownWay = (view) => ({
  summary: words.summary(view),
  steps: view.steps,
  describe(position) {
    const step = view.steps[position - 1];
    const left = words.left(step ?? { left: view.par, deadEnd: false }, view.proven);
    if (!step) return sentences(t(`review.${measure(view.bestKnown)}.start`), left);
    const place = sentence(words.position(position, view.steps.length));
    return sentences(place, whatHappened(view, step), left);
  },
  marks: (position) => [
    position > 0 ? thisStep(view, view.steps[position - 1]) : marksOf(view, "shortest"),
  ],
});

/** @type {(view: Rust.ReviewView) => Way} */
export function parWay(view) {
  const steps = view.parSteps;
  return {
    summary: t(`review.${measure(view.bestKnown)}.summary`, { count: steps.length }),
    steps,
    describe(position) {
      if (position === 0) return t(`review.${measure(view.bestKnown)}.start`);
      return sentences(
        sentence(words.position(position, steps.length)),
        sentence(placeName(view.start, steps[position - 1].cell)),
        position === steps.length && t("review.cleared"),
      );
    },
    marks(position) {
      if (position === 0) return [marksOf(view, "shortest")];
      const made = thisStep(view, steps[position - 1]);
      // Numbers on the presses to come would count from 1 again, against the step's own.
      if (view.orders) return [made];
      const toCome = steps.slice(position);
      const counts = view.shortest.map((_, at) => toCome.filter(({ cell }) => cell === at).length);
      return [pressMarks(counts), made];
    },
  };
}
