/** Modal questions. Escape and Android's Back both decline, and focus returns to where it was. */

import { common } from "../words/common.js";
import { button, el, idOf } from "./dom.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {string} [text] spoken with the title
 * @property {Node[]} [content] comes after the text
 * @property {string} [accept] the label of the button that says yes
 * @property {string} [decline]
 */

/** @typedef {ReturnType<typeof createDialogs>} Dialogs */

/**
 * @param {object} services
 * @param {import("./announcer.js").Announcer} services.announcer
 * @param {import("./focus.js").Focus} services.focus
 * @param {import("./history.js").Layers} services.layers
 * @param {import("./presence.js").Presence} services.presence
 * @param {import("./queue.js").Queue} services.queue
 * @param {import("./slips.js").Slips} services.slips
 */
export function createDialogs({ announcer, focus, layers, presence, queue, slips }) {
  /**
   * Resolves to whether the player accepted. Focus starts on the answer that loses nothing.
   *
   * @param {DialogOptions} options
   * @returns {Promise<boolean>}
   */
  function ask({ title, text, content = [], accept, decline = common.cancel }) {
    queue.clear();
    slips.noteSceneChange();
    const opener = document.activeElement;
    const heading = el("h2", {}, title);
    const explanation = text ? el("p", {}, text) : undefined;
    const slot = el("div", { class: "message-slot" });
    let accepted = false;

    const no = button(decline, () => close(), { autofocus: true });
    const agree = () => {
      accepted = true;
      close();
    };
    const yes = accept ? button(accept, agree, { class: "primary" }) : undefined;
    const dialog = el(
      "dialog",
      { "aria-labelledby": idOf(heading), "aria-describedby": explanation && idOf(explanation) },
      // With only one button, it sits by the title, so that long content opens at its top.
      yes ? heading : el("header", {}, heading, no),
      explanation,
      ...content,
      slot,
      yes && el("div", { class: "buttons" }, no, yes),
    );

    /** @type {(accepted: boolean) => void} */
    let answer;
    const close = layers.add(() => {
      slips.noteSceneChange();
      returnMessages();
      focus.renewNames();
      dialog.close();
      dialog.remove();
      if (opener instanceof HTMLElement) opener.focus();
      presence.setCovered("dialog", false);
      answer(accepted);
    });
    dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      close();
    });

    presence.setCovered("dialog", true);
    document.body.append(dialog);
    const returnMessages = announcer.lendTo(slot);
    dialog.showModal();
    return new Promise((resolve) => {
      answer = resolve;
    });
  }

  return { ask };
}
