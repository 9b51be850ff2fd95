/** The field in which links are typed, with what is wrong with them and the size that they imply. */

import { el, idOf, setAttributes, setText } from "../../app/dom.js";
import { labelled, VERBATIM } from "../../parts/choices.js";
import { sentences } from "../../words/common.js";
import { formWords as words } from "../../words/rules-form.js";
import { createOffers } from "./parts.js";

/**
 * @param {import("../../app/app.js").App} app
 * @param {import("./step.js").Send} send
 */
export function createLinksField(app, send) {
  const help = el("p", { class: "small muted" });
  const remark = el("p", { class: "fault" });
  const sizes = createOffers(words.makeSize, (size) => send({ type: "fit-links", size }));
  const field = el("textarea", {
    rows: 4,
    "aria-describedby": `${idOf(remark)} ${idOf(help)}`,
    ...VERBATIM,
  });
  field.addEventListener("input", () => send({ type: "type-links", text: field.value }));
  // Half a link is always wrong, so a remark is spoken only once the typing is over.
  field.addEventListener(
    "change",
    () => remark.textContent && app.announcer.sayNews(remark.textContent),
  );

  return {
    element: el(
      "div",
      { class: "rows" },
      labelled(words.links, field),
      remark,
      sizes.element,
      help,
    ),
    field,
    choose: () => send({ type: "type-links", text: null }),
    /** @type {(view: import("./step.js").ViewOf<"rules">, event: Rust.SolverEvent) => void} */
    show({ rules: { setup }, links, fault, fit, repeated }, event) {
      // The answer to one keystroke must not overwrite the next.
      if (event.type !== "typed" || document.activeElement !== field) field.value = links ?? "";
      setText(help, words.linksHelp(setup));
      setText(
        remark,
        sentences(
          fault ? words.fault(fault) : fit && words.linksFit(fit.cells, setup),
          repeated && words.repeated(repeated),
        ),
      );
      setAttributes(field, { "aria-invalid": !!fault });
      sizes.show(fit?.sizes ?? []);
    },
  };
}
