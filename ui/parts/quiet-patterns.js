/** The choice of a quiet pattern to add to a plan. */

import { el, idOf } from "../app/dom.js";
import { boardPicture } from "../board/lamps.js";
import { totalOf } from "../board/reading.js";
import { presses } from "../words/common.js";
import { t } from "../words/messages.js";
import { planWords as words } from "../words/play.js";

/** @type {(board: Rust.BoardView, marks: number[]) => HTMLElement | undefined} */
function pictureOf({ rows, columns, layout, cells }, marks) {
  // Switches that stand apart from the lights are too small to tell apart.
  if (layout.switches.length > 0) return undefined;
  const pressed = cells.map((state, cell) => (state === null ? null : Number(marks[cell] > 0)));
  const picture = boardPicture({ rows, columns, layout, states: 2, cells: pressed });
  picture.classList.add("of-presses");
  return picture;
}

/**
 * Lists them by the length that each would give the plan, and resolves to the one chosen.
 *
 * @param {import("../app/app.js").App} app
 * @param {Rust.BoardView} board
 * @param {Rust.PlanView} plan
 */
export function chooseQuietPattern({ dialogs }, board, plan) {
  const offers = plan.quiet.map((offer, pattern) => ({ ...offer, pattern }));
  const options = offers
    .sort((one, other) => one.length - other.length)
    .map(({ marks, length, pattern }) => {
      const change = words.quietChange(pattern, length - totalOf(plan.marks));
      const about = el("span", { class: "small", "aria-hidden": true }, change);
      const text = el("span", { class: "text" }, presses(length), about);
      return {
        value: pattern,
        content: [pictureOf(board, marks), text],
        attributes: { "aria-describedby": idOf(about) },
      };
    });
  return dialogs.choose(t("commands.names.quiet"), options);
}
