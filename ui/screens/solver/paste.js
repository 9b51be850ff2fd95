/** Pasting a board or a code into the Solver: the text, what was read, and other ways to read it. */

import { button, el, setAttributes, setAvailable } from "../../app/dom.js";
import { dropdown, labelled, toggle, VERBATIM } from "../../parts/choices.js";
import { formLayout } from "../../parts/page.js";
import { sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { pasteWords as words } from "../../words/solver-paste.js";
import { createOffers, createRuleLine } from "./parts.js";
import { createPasteOptions } from "./paste-options.js";
import { createPreview, remediesOf } from "./paste-preview.js";

/** @typedef {import("../../app/app.js").App} App */

/** The preview is spoken once typing has paused for this long. */
const PAUSE_MS = 600;

/** @type {Rust.PasteDraft} */
const BLANK = {
  text: "",
  lit: "",
  hole: "",
  states: null,
  size: null,
  litCells: null,
  shape: null,
  which: 0,
  swap: false,
  keepHoles: false,
};

/**
 * @param {App} app
 * @param {import("./step.js").Send} send
 * @param {() => void} cancel
 * @returns {import("./step.js").Step<"paste"> & { read(text: string): void }}
 */
export function createPasteStep(app, send, cancel) {
  let draft = BLANK;
  let pause = 0;

  /** @param {Partial<Rust.PasteDraft>} changes */
  function change(changes) {
    draft = { ...draft, ...changes };
    send({ type: "type-paste", draft });
  }

  const text = el("textarea", { rows: 4, ...VERBATIM });
  text.addEventListener("input", () => change({ text: text.value }));
  const preview = createPreview();
  const offers = createOffers(words.offer, (offer) => send({ type: "take-offer", offer }));
  const which = dropdown(t("paste.which"), (/** @type {number} */ which) => change({ which }));
  which.element.classList.add("inline");
  const use = button(t("paste.use"), () => send({ type: "use-paste" }), { class: "primary" });
  const rule = createRuleLine();
  const swap = toggle(t("paste.swap"), (swap) => change({ swap }));
  const keepHoles = toggle(t("paste.keepHoles"), (keepHoles) => change({ keepHoles }));
  const options = createPasteOptions(change);

  /** @param {import("./step.js").ViewOf<"paste">} view */
  const spoken = (view) =>
    sentences(
      preview.spoken(),
      view.offers.length > 0 && words.offered(view.offers),
      !rule.element.hidden && rule.spoken(),
    );

  return {
    element: formLayout(
      [labelled(t("paste.text"), text), preview.element],
      [
        offers.element,
        which.element,
        el("div", { class: "buttons" }, use, button(t("common.cancel"), cancel)),
        rule.element,
        swap.element,
        keepHoles.element,
        options.element,
      ],
    ),
    read(pasted) {
      options.unfold(false);
      change({ ...BLANK, text: pasted });
    },
    draw(view, event) {
      clearTimeout(pause);
      // The answer to one keystroke must not overwrite the next.
      if (event.type !== "typed") draft = view.draft;
      if (text.value !== draft.text) text.value = draft.text;
      setAttributes(text, { "aria-invalid": view.preview.type === "fault" });
      preview.show(view);
      offers.show(view.offers);

      const board = "board" in view.preview ? view.preview.board : undefined;
      const lights = view.preview.type === "lights" ? view.preview : undefined;
      const boards = lights?.boards ?? 1;
      which.show(
        Array.from({ length: boards }, (_, place) => [
          place,
          t("paste.oneOf", { place: place + 1, boards }),
        ]),
        Math.min(draft.which, boards - 1),
      );
      which.element.hidden = boards === 1;
      setAvailable(use, !!board);
      if (board) rule.show(board);
      rule.element.hidden = !board || !!lights?.misfits.includes("links-wrong");
      swap.show(draft.swap);
      swap.element.hidden = !board;
      keepHoles.show(draft.keepHoles);
      keepHoles.element.hidden = !lights?.canKeepHoles;

      options.show(draft, view);
      if (remediesOf(view).length > 0) options.unfold(true);
      else if (event.type === "step-shown") options.unfold(false);
    },
    arrive: (view, lead) => app.focus.moveTo(text, "", { lead: sentences(lead, spoken(view)) }),
    status: spoken,
    tell(view, event) {
      if (event.type === "offer-taken") {
        const next = "board" in view.preview ? use : (offers.first() ?? text);
        return app.focus.moveTo(next, "", { lead: spoken(view) });
      }
      const speak = () => use.offsetParent && app.announcer.sayUnseen(spoken(view));
      pause = setTimeout(speak, PAUSE_MS);
    },
  };
}
