/** The figures of the solution on show. */

import { el, setChildren, unseen } from "../../app/dom.js";
import { percent } from "../../words/common.js";
import { named, number, t } from "../../words/messages.js";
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
  const figures = named("patterns.figures", ["presses", "share", "solutions", "shortest"]);
  const values = figures.map(() => el("dd"));
  const items = figures.map(([, name], at) => el("div", {}, el("dt", {}, name), values[at]));
  return {
    element: el("dl", { class: "card pattern-figures" }, ...items),
    /** @param {Rust.PatternFigures} figures */
    show({ size, presses, nullity, proof }) {
      const share = percent(presses / size ** 2);
      const contents = [number(presses), share, solutions(nullity), t(`patterns.proofs.${proof}`)];
      for (const [at, content] of contents.entries()) setChildren(values[at], content);
    },
  };
}
