/** Pasting a board or a code into the Solver, with a preview of what was read. */

import { button, el, setAttributes, setAvailable, setChildren, setText } from "../../app/dom.js";
import { boardPicture } from "../../board/lamps.js";
import { readBoard } from "../../board/reading.js";
import { dropdown, labelled, toggle, VERBATIM } from "../../parts/choices.js";
import { disclosure } from "../../parts/disclosure.js";
import { formLayout } from "../../parts/page.js";
import { STATE_OPTIONS } from "../../parts/rules-form.js";
import { common, sentences } from "../../words/common.js";
import { ruleWords } from "../../words/rules.js";
import { formWords } from "../../words/rules-form.js";
import { pasteWords as words } from "../../words/solver-paste.js";

/** @typedef {import("../../app/app.js").App} App */

/** The preview is spoken once typing has paused for this long. */
const PAUSE_MS = 600;

/** Errors that the fields under "Symbols and states" can cure. */
const CURABLE = ["unknown-symbol", "state-too-high", "unusable-symbol"];

/**
 * @param {Rust.Preview} preview
 * @param {string} [lights] the rows in words, which come before the rules
 */
function summaryOf(preview, lights = "") {
  if (preview.type === "empty") return words.help;
  if (preview.type === "fault") return words.fault(preview.fault);
  const { board } = preview;
  const rules = sentences(ruleWords.goal(board), ruleWords.press(board));
  if (preview.type === "code") return sentences(words.read(board), lights, words.ownRules, rules);
  const { misfits } = preview;
  const areSettled = !misfits.includes("links-wrong");
  return sentences(words.read(board), formWords.misfits(misfits), lights, areSettled && rules);
}

/** @param {Rust.Preview} preview */
const spoken = (preview) => summaryOf(preview, "board" in preview ? readBoard(preview.board) : "");

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @param {() => void} cancel
 * @returns {import("./step.js").Step<"paste"> & { read(text: string): void }}
 */
export function createPasteStep(app, send, cancel) {
  /** @type {Rust.PasteDraft} */
  const blank = { text: "", lit: "", hole: "", states: null, swap: false, keepHoles: false };
  let draft = blank;
  let pause = 0;

  /** @param {Partial<Rust.PasteDraft>} changes */
  function change(changes) {
    draft = { ...draft, ...changes };
    send({ type: "type-paste", draft });
  }

  const summary = el("p");
  const fields = {
    text: el("textarea", { rows: 5, ...VERBATIM }),
    lit: el("input", { type: "text", ...VERBATIM }),
    hole: el("input", { type: "text", ...VERBATIM }),
  };
  const [text, lit, hole] = /** @type {const} */ (["text", "lit", "hole"]).map((name) => {
    fields[name].addEventListener("input", () => change({ [name]: fields[name].value }));
    return labelled(words[name], fields[name]);
  });
  const states = dropdown(formWords.states, (/** @type {number} */ states) => change({ states }));
  const swap = toggle(words.swap, (swap) => change({ swap }));
  const keepHoles = toggle(words.keepHoles, (keepHoles) => change({ keepHoles }));
  const picture = el("div");
  const preview = el("div", { class: "card pictured preview" }, picture, summary);
  const candidates = el("div", { class: "buttons" });
  const use = button(words.use, () => send({ type: "use-paste" }), {
    class: "primary",
  });
  const symbols = disclosure(
    words.symbols,
    el("div", { class: "fields" }, lit, hole, states.element),
  );

  /** @param {Rust.PasteDraft} shown */
  function fillIn(shown) {
    draft = shown;
    for (const name of /** @type {const} */ (["text", "lit", "hole"])) {
      if (fields[name].value !== draft[name]) fields[name].value = draft[name];
    }
    swap.show(draft.swap);
    keepHoles.show(draft.keepHoles);
  }

  /** @param {string} symbol */
  const candidate = (symbol) =>
    button(words.isLit(symbol), () => {
      fillIn({ ...draft, lit: symbol });
      change({});
    });

  return {
    element: formLayout(
      [text, preview],
      [
        candidates,
        swap.element,
        keepHoles.element,
        el("div", { class: "buttons" }, use, button(common.cancel, cancel)),
        symbols.element,
      ],
    ),
    read(text) {
      fillIn({ ...blank, text });
      change({});
    },
    draw(view, event) {
      clearTimeout(pause);
      // The answer to one keystroke must not overwrite the next.
      if (event.type !== "typed") fillIn(view.draft);
      const board = "board" in view.preview ? view.preview.board : undefined;
      const fault = "fault" in view.preview ? view.preview.fault : undefined;
      const error = fault?.code === "unreadable" ? fault.error : undefined;
      setChildren(picture, board && boardPicture(board, { label: readBoard(board) }));
      setText(summary, summaryOf(view.preview));
      const hasMisfits = "misfits" in view.preview && view.preview.misfits.length > 0;
      summary.classList.toggle("fault", !!fault || hasMisfits);
      setAttributes(fields.text, { "aria-invalid": !!fault });
      const rivals = error?.code === "ambiguous-lit" ? [error.first, error.second] : [];
      setChildren(candidates, ...rivals.map(candidate));
      candidates.hidden = rivals.length === 0;
      picture.hidden = swap.element.hidden = !board;
      keepHoles.element.hidden = !(view.preview.type === "lights" && view.preview.canKeepHoles);
      setAvailable(use, !!board);
      states.show(STATE_OPTIONS, view.draft.states ?? view.board.states);
      const isNamed = view.draft.lit !== "" || view.draft.hole !== "";
      if (isNamed || CURABLE.includes(error?.code ?? "")) symbols.open();
    },
    arrive: (view, lead) =>
      app.focus.moveTo(fields.text, "", { lead: sentences(lead, spoken(view.preview)) }),
    status: ({ preview }) => spoken(preview),
    tell({ preview }) {
      // The button that named the lit symbol has gone, and its focus with it.
      if (document.activeElement === document.body)
        return app.focus.moveTo(use, "", { lead: spoken(preview) });
      const speak = () => use.offsetParent && app.announcer.sayUnseen(spoken(preview));
      pause = setTimeout(speak, PAUSE_MS);
    },
  };
}
