/** Learn: the list of lessons, and what every lesson says. Numbers arrive counted from 0. */

import { columns, numerals, parity, sentences } from "./common.js";
import { number, t } from "./messages.js";

/** @param {number} index */
export const unknown = (index) => `x${index + 1}`;

/** @param {string} text kept on one line */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** @param {Rust.Equation} equation */
export const equation = ({ unknowns, value }) =>
  unbroken(`${unknowns.map(unknown).join(" + ")} = ${value}`);

/** @param {number[]} lights how many the first two quiet patterns cover */
export const coverage = ([first, second]) =>
  t("learn.coverage", {
    count: first,
    parity: parity(first),
    second,
    secondParity: parity(second),
  });

/** In the order of their numbers, which is not that of the course. */
const LESSONS = /** @type {const} */ ([
  "press",
  "twice",
  "chase",
  "last-row",
  "quiet",
  "impossible",
  "algebra",
  "par",
  "small",
]);

/** By how many tiles a press there flips, from 3. */
const PLACES = /** @type {const} */ (["corner", "edge", "inside"]);

/** @param {number} number counted from 1 */
const title = (number) => t(`learn.lessons.${LESSONS[number - 1]}.title`);

export const learnWords = {
  /** @param {Rust.LessonView} lesson */
  begin: ({ place, passed }) =>
    passed > 0 ? t("learn.continue", { place }) : t("learn.start", { place }),
  title,
  /** @param {Rust.LessonView} lesson */
  detail({ number, steps, passed }) {
    const about = t(`learn.lessons.${LESSONS[number - 1]}.about`);
    if (passed === steps) return sentences(about, t("learn.finished"));
    return sentences(
      about,
      passed > 0
        ? t("learn.stepsDone", { passed, steps })
        : unbroken(t("learn.stepCount", { count: steps })),
    );
  },
  /** @param {Rust.LessonView} lesson */
  lesson: ({ number, place }) => t("learn.lesson", { place, title: title(number) }),
  /** @type {(choice: Rust.Choice, index: number) => string} */
  choice(choice, index) {
    if (Array.isArray(choice)) return t("learn.solution", { number: index + 1 });
    return typeof choice === "number" ? number(choice) : t(`learn.choices.${choice}`);
  },
  /** @type {(index: number, content: Rust.Equation) => string} */
  equation: (index, content) =>
    t("learn.equation", { number: index + 1, equation: equation(content) }),
  /** @param {Rust.TableLine} line */
  tableLine: ({ lastRow, firstRows }) =>
    t("learn.tableLine", { lit: numerals(lastRow), fix: numerals(firstRows[0]) }),

  /** @param {Rust.LessonRefusal} reason */
  refusal: (reason) =>
    reason === "nothing-planned" ? t(`play.refusals.${reason}`) : t(`learn.refusals.${reason}`),
  /** @param {number} flipped */
  wrongShape: (flipped) => t(`learn.wrongShape.${PLACES[flipped - 3]}`),
  /** @param {number[]} lights */
  lastRow: (lights) =>
    lights.length > 0 ? t("learn.lastRow", { columns: columns(lights) }) : t("learn.dark"),
  /** @type {(pressed: number[], sum: number[]) => string} */
  sum(pressed, sum) {
    const [count, signatures] = [pressed.length, numerals(pressed)];
    if (count === 0) return t("learn.nothingPressed");
    return sum.length > 0
      ? t("learn.sum", { signatures, columns: columns(sum), count })
      : t("learn.emptySum", { signatures, count });
  },
  /** @type {(index: number, content: Rust.Equation) => string} */
  now: (index, content) => t("learn.now", { number: index + 1, equation: equation(content) }),
  /** @type {(need: Rust.Need, equations: Rust.Equations) => string} */
  need(need, equations) {
    const [name, pivot] = [unknown(need.unknown), need.unknown + 1];
    return need.type === "add"
      ? t("learn.needAdd", {
          unknown: name,
          pivot,
          equation: equation(equations[need.unknown]),
          others: numerals(need.to),
        })
      : t("learn.needSwap", { pivot, unknown: name, others: numerals(need.with, "disjunction") });
  },
  /** @type {(why: Rust.Miss, inPencil: boolean) => string} */
  miss(why, inPencil) {
    switch (why.code) {
      case "cancelled":
        return why.times > 0
          ? t("learn.misses.cancelled", { count: why.times })
          : t("learn.misses.unlisted");
      case "on-the-light":
      case "first-row-first":
        return t(`learn.${inPencil ? "pencilMisses" : "misses"}.${why.code}`);
      case "plan-is-off":
        return t("learn.refusals.plan-first");
      case "still-impossible":
        return sentences(t("learn.misses.still-impossible"), coverage(why.covered));
      case "lacks-unknown":
        return t("learn.misses.lacks-unknown", { unknown: unknown(why.unknown) });
      default:
        return t(`learn.misses.${why.code}`);
    }
  },
};
