/** The figures of the solution on show. */

import { el, setChildren, unseen } from "../../app/dom.js";
import { number } from "../../words/common.js";
import { isCountable, patternWords as words } from "../../words/patterns.js";

/** @param {number} nullity a raised digit would be read as part of the number before it */
const solutions = (nullity) =>
  isCountable(nullity)
    ? words.solutionCount(nullity)
    : el(
        "span",
        {},
        el("span", { "aria-hidden": true }, "2", el("sup", {}, number(nullity))),
        unseen(words.solutionCount(nullity)),
      );

export function createFigures() {
  const values = words.figures.map(() => el("dd"));
  const items = words.figures.map((name, at) => el("div", {}, el("dt", {}, name), values[at]));
  return {
    element: el("dl", { class: "card pattern-figures" }, ...items),
    /** @param {Rust.PatternFigures} figures */
    show({ size, presses, nullity, proof }) {
      const share = words.share(presses / size ** 2);
      const contents = [number(presses), share, solutions(nullity), words.proofs[proof]];
      for (const [at, content] of contents.entries()) setChildren(values[at], content);
    },
  };
}
