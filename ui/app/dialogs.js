/** Modal questions and menus. Back declines, by any means, and focus returns to where it was. */

import { t } from "../words/messages.js";
import { commandOf } from "./commands.js";
import { button, el, idOf } from "./dom.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {string} [text] spoken with the title
 * @property {Node[]} [content] comes after the text
 * @property {string} [accept] the label of the button that says yes
 * @property {() => Promise<unknown>} [onAccept] on a yes, the dialog stays until this has settled
 * @property {string} [decline]
 */

/**
 * @template Value
 * @typedef {object} Option
 * @property {Value} value
 * @property {import("./dom.js").Child[]} content
 * @property {import("./dom.js").Attributes} [attributes]
 */

/** @typedef {ReturnType<typeof createDialogs>} Dialogs */

/**
 * Not a `header`, which WebKit would take for the page's banner.
 *
 * @param {HTMLElement} heading
 * @param {HTMLElement} close
 */
const titleBar = (heading, close) => el("div", { class: "title-bar" }, heading, close);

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
   * Shows a dialog until it is closed, and resolves to its answer, if it was given one.
   *
   * @template Answer
   * @param {(answer: (value?: Answer) => void, slot: Element) => HTMLDialogElement} build
   * @returns {Promise<Answer | undefined>}
   */
  function open(build) {
    queue.clear();
    slips.noteSceneChange();
    const opener = document.activeElement;
    const slot = el("div", { class: "message-slot" });
    return new Promise((resolve) => {
      /** @type {Answer | undefined} */
      let answer;
      const dialog = build((value) => {
        answer = value;
        close();
      }, slot);
      const close = layers.add(() => {
        slips.noteSceneChange();
        returnMessages();
        focus.renewCovered();
        dialog.close();
        dialog.remove();
        if (opener instanceof HTMLElement) opener.focus();
        presence.setCovered("dialog", false);
        resolve(answer);
      }, true);
      /** @param {Event} event */
      const decline = (event) => {
        event.preventDefault();
        close();
      };
      dialog.addEventListener("cancel", decline);
      dialog.addEventListener("keydown", (event) => {
        if (commandOf(event)?.id === "back") decline(event);
      });

      presence.setCovered("dialog", true);
      document.body.append(dialog);
      const returnMessages = announcer.lendTo(slot);
      dialog.showModal();
    });
  }

  /**
   * Resolves to whether the player accepted. Focus starts on the answer that loses nothing.
   *
   * @param {DialogOptions} options
   */
  async function ask({
    title,
    text,
    content = [],
    accept,
    onAccept,
    decline = t("common.cancel"),
  }) {
    const heading = el("h2", {}, title);
    const explanation = text ? el("p", {}, text) : undefined;
    const accepted = await open((answer, slot) => {
      const no = button(decline, () => answer(), { autofocus: true });
      const agree = () => answer(true);
      const onYes = onAccept ? () => onAccept().then(agree, agree) : agree;
      const yes = accept ? button(accept, onYes, { class: "primary" }) : undefined;
      return el(
        "dialog",
        { "aria-labelledby": idOf(heading), "aria-describedby": explanation && idOf(explanation) },
        // With only one button, it sits by the title, so that long content opens at its top.
        yes ? heading : titleBar(heading, no),
        explanation,
        ...content,
        slot,
        yes && el("div", { class: "buttons" }, no, yes),
      );
    });
    return accepted === true;
  }

  /**
   * Resolves to the value of the option chosen, if any. Focus starts on the first.
   *
   * @template Value
   * @param {string} title
   * @param {(Option<Value> | false)[]} options those that are `false` are left out
   * @returns {Promise<Value | undefined>}
   */
  function choose(title, options) {
    const heading = el("h2", {}, title);
    return open((answer, slot) => {
      const buttons = options
        .flatMap((option) => option || [])
        .map(({ value, content, attributes }, place) =>
          button(content, () => answer(value), { ...attributes, autofocus: place === 0 }),
        );
      return el(
        "dialog",
        { class: "menu", "aria-labelledby": idOf(heading) },
        titleBar(
          heading,
          button(t("common.close"), () => answer(), { class: "quiet" }),
        ),
        el("div", { class: "options" }, ...buttons),
        slot,
      );
    });
  }

  return { ask, choose };
}
