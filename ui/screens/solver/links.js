/** The field in which links or switches are typed, with what is wrong with them and the size that they imply. */

import { button, el, idOf, setAttributes, setText } from "../../app/dom.js";
import { labelled, VERBATIM } from "../../parts/choices.js";
import { startPlaying } from "../../parts/playing.js";
import { sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { formWords as words } from "../../words/rules-form.js";
import { createOffers } from "./parts.js";

/**
 * @param {import("../../app/app.js").App} app
 * @param {import("./step.js").Send} send
 * @param {import("../../parts/rules-form.js").Listed} kind
 */
export function createLinksField(app, send, kind) {
  const type = kind === "links" ? "type-links" : "type-switches";
  /** @type {Rust.Design} */
  let setup;
  const tapIn = button(t("form.tapIn"), () => send({ type: "link" }));
  const deal = () =>
    startPlaying(app, {
      type: "choose-free-play",
      choice: { setup, start: "random" },
      confirmed: false,
    });
  const toFreePlay = button(t("form.toFreePlay"), () => app.queue.add(deal));
  const help = el("p", { class: "small muted" });
  const remark = el("p", { class: "fault" });
  const sizes = createOffers(
    (size) => t("form.makeSize", size),
    (size) => send({ type: "fit-links", size }),
  );
  const field = el("textarea", {
    rows: 4,
    "aria-describedby": `${idOf(remark)} ${idOf(help)}`,
    ...VERBATIM,
  });
  field.addEventListener("input", () => send({ type, text: field.value }));
  // Half a link is always wrong, so a remark is spoken only once the typing is over.
  field.addEventListener(
    "change",
    () => remark.textContent && app.announcer.sayNews(remark.textContent),
  );

  return {
    element: el(
      "div",
      { class: "rows" },
      el("div", { class: "buttons" }, tapIn, toFreePlay),
      labelled(t(`form.patterns.${kind}`), field),
      remark,
      sizes.element,
      help,
    ),
    field,
    choose: () => send({ type, text: null }),
    /** @type {(view: import("./step.js").ViewOf<"rules">, event: Rust.SolverEvent) => void} */
    show(view, event) {
      const { fault, fit, repeated } = view;
      setup = view.rules.setup;
      const places = setup.rows * setup.columns;
      tapIn.hidden = !view.canLink && !fault;
      toFreePlay.hidden = !!fault;
      // The answer to one keystroke must not overwrite the next.
      if (event.type !== "typed" || document.activeElement !== field)
        field.value = view[kind] ?? "";
      setText(
        help,
        sentences(t(`form.typingHelp.${kind}`, { places }), setup.states > 2 && t("form.stepHelp")),
      );
      setText(
        remark,
        sentences(
          fault
            ? words.fault(fault)
            : fit && t(`form.fit.${kind}`, { cell: fit.cells, count: places }),
          repeated && words.repeated(repeated),
        ),
      );
      setAttributes(field, { "aria-invalid": !!fault });
      sizes.show(fit?.sizes ?? []);
    },
  };
}
