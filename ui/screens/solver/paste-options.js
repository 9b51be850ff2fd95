/** The fields that say how a pasted text is to be read. They stay folded until they are needed. */

import { el, idOf } from "../../app/dom.js";
import { dropdown, labelled, VERBATIM } from "../../parts/choices.js";
import { disclosure } from "../../parts/disclosure.js";
import { range, STATE_OPTIONS } from "../../parts/rules-form.js";
import { t } from "../../words/messages.js";

/** @param {(changes: Partial<Rust.PasteDraft>) => void} change */
export function createPasteOptions(change) {
  /** What choosing one side leaves the other at. */
  let size = { rows: 1, columns: 1 };

  const form = dropdown(t("paste.form"), (/** @type {number | null} */ litCells) =>
    change({ litCells }),
  );
  const help = el("p", { class: "small muted" }, t("paste.litHelp"));
  const lit = el("input", { type: "text", "aria-describedby": idOf(help), ...VERBATIM });
  const hole = el("input", { type: "text", ...VERBATIM });
  lit.addEventListener("input", () => change({ lit: lit.value }));
  hole.addEventListener("input", () => change({ hole: hole.value }));
  const states = dropdown(t("form.states"), (/** @type {number} */ states) => change({ states }));
  const [rows, columns] = /** @type {const} */ (["rows", "columns"]).map((side) =>
    dropdown(t(`form.${side}`), (/** @type {number | null} */ length) =>
      change({ size: length === null ? null : { ...size, [side]: length } }),
    ),
  );
  const symbols = el(
    "div",
    { class: "rows" },
    el("div", { class: "fields" }, labelled(t("paste.lit"), lit), labelled(t("paste.hole"), hole)),
    help,
  );
  const { element, unfold } = disclosure(
    t("paste.options"),
    el(
      "div",
      { class: "stack" },
      symbols,
      el("div", { class: "fields" }, rows.element, columns.element, states.element),
      form.element,
    ),
  );

  return {
    element,
    unfold,
    /** @type {(draft: Rust.PasteDraft, view: import("./step.js").ViewOf<"paste">) => void} */
    show(draft, { preview, board: present, largestSide }) {
      const board = "board" in preview ? preview.board : present;
      size = draft.size ?? { rows: board.rows, columns: board.columns };
      if (lit.value !== draft.lit) lit.value = draft.lit;
      if (hole.value !== draft.hole) hole.value = draft.hole;
      /** @type {[number | null, string][]} */
      const sides = [[null, t("paste.anySide")], ...range(1, largestSide)];
      rows.show(sides, draft.size?.rows ?? null);
      columns.show(sides, draft.size?.columns ?? null);
      // Named symbols settle the states, whatever was chosen here.
      states.show(
        STATE_OPTIONS,
        "board" in preview ? board.states : (draft.states ?? board.states),
      );
      form.show(
        [
          [null, t("paste.forms.states")],
          [1, t("paste.forms.fromOne")],
          [0, t("paste.forms.fromZero")],
        ],
        draft.litCells,
      );
      for (const field of [lit, hole]) field.disabled = draft.litCells !== null;
    },
  };
}
