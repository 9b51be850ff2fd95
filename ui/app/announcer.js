/** Says what happens, to screen readers and on screen, for the whole app. */

import { sentences } from "../words/common.js";
import { el, keepScrollable, setAttributes, setChildren, setText, unseen } from "./dom.js";

/** Messages closer together than this give way to the latest, so quick play leaves no backlog. */
const LEAST_GAP_MS = 120;

/** How long news waits for a message to travel with. */
const NEWS_WAIT_MS = 500;

/** Long enough for VoiceOver to have begun on the name of what has focus. */
const AFTER_MOVE_MS = 150;

/** @typedef {ReturnType<typeof createAnnouncer>} Announcer */

export function createAnnouncer() {
  const live = el("span", { "aria-live": "assertive", "aria-atomic": true });
  /** These two hold what is not to be announced, because it describes what has focus. */
  const stillLead = el("span", { id: "message-lead", hidden: true });
  const still = el("span", { id: "message" });
  const text = el("p", {}, live, stillLead, still);
  const box = el("div", { class: "message" }, text);

  keepScrollable(box, text);

  /** @type {((text: string) => unknown) | undefined} */
  let speakNatively;
  let latest = "";
  let news = "";
  /** @type {{ message: string, lead: string } | undefined} */
  let waiting;
  let gap = 0;

  /**
   * WebKitGTK's live regions never reach Orca, so on Linux the shell speaks.
   *
   * @param {(text: string) => unknown} speak
   */
  function speakThrough(speak) {
    speakNatively = speak;
    setAttributes(live, { "aria-live": null, "aria-atomic": null });
  }

  /** Takes the latest message away from whatever it came with. */
  let detach = () => {};

  /**
   * Makes the message a description, which most readers say straight after the name.
   *
   * @param {Element} element
   */
  function attachAsDescription(element) {
    const own = element.getAttribute("aria-describedby");
    setAttributes(element, { "aria-describedby": sentences(stillLead.id, still.id, own) });
    return () => setAttributes(element, { "aria-describedby": own });
  }

  let attach = attachAsDescription;

  /** VoiceOver takes a description for a hint, which it says late or never. */
  function speakAfterMoves() {
    const polite = text.appendChild(unseen(""));
    setAttributes(polite, { "aria-live": "polite", "aria-atomic": true });
    attach = () => {
      const timer = setTimeout(() => setText(polite, latest), AFTER_MOVE_MS);
      return () => {
        clearTimeout(timer);
        setText(polite, "");
      };
    };
  }

  /** @param {string} shown the message that is about to be written, or none */
  function makeWayFor(shown) {
    detach();
    for (const part of [live, stillLead, still]) setText(part, "");
    box.classList.toggle("has-text", shown !== "");
  }

  /**
   * Shows messages in `slot` from now on, starting with none.
   *
   * @param {Element} slot
   */
  function showIn(slot) {
    waiting = undefined;
    makeWayFor("");
    if (box.parentElement !== slot) slot.append(box);
  }

  /**
   * Shows messages in `slot` for a while. The function returned puts things back as they were.
   *
   * @param {Element} slot
   */
  function lendTo(slot) {
    const home = box.parentElement;
    const shown = still.textContent || (live.lastChild instanceof Text ? live.lastChild.data : "");
    showIn(slot);
    return () => {
      if (home) showIn(home);
      makeWayFor(shown);
      setText(still, shown);
    };
  }

  /** @param {string} lead */
  function withNews(lead) {
    const joined = sentences(lead, news);
    news = "";
    return joined;
  }

  function speakWaiting() {
    gap = 0;
    if (waiting === undefined) return;
    const { message } = waiting;
    const lead = withNews(waiting.lead);
    const spoken = sentences(lead, message);
    // Some readers drop a message that equals the one before it.
    const difference = live.textContent === spoken ? "\u00a0" : "";
    makeWayFor(message);
    speakNatively?.(spoken);
    const liveLead = !speakNatively && lead && unseen(message ? `${lead} ` : lead);
    setChildren(live, liveLead, message + difference);
    waiting = undefined;
    gap = setTimeout(speakWaiting, LEAST_GAP_MS);
  }

  /**
   * Speaks and shows a message. One that comes with a move goes to `focus.moveTo` instead.
   *
   * @param {string} message
   * @param {string} [lead] spoken first but not shown, being on screen already
   */
  function say(message, lead = "") {
    latest = sentences(lead, message) || latest;
    waiting = { message, lead };
    if (!gap) speakWaiting();
  }

  /**
   * Has a message follow the name of what is about to get focus, since the move would cut an
   * announcement short.
   *
   * @param {Element} element
   * @param {string} message
   * @param {string} unseenLead
   */
  function describe(element, message, unseenLead) {
    const shown = message || (waiting?.message ?? "");
    waiting = undefined;
    const lead = withNews(unseenLead);
    if (!shown && !lead) return;
    makeWayFor(shown);
    setText(stillLead, lead);
    // WebKitGTK misses changes to hidden text, but always reads a label afresh.
    setAttributes(stillLead, { "aria-label": lead || null });
    setText(still, shown);
    if (!message && !lead) return;

    latest = sentences(lead, message);
    const undo = attach(element);
    detach = () => {
      element.removeEventListener("blur", detach);
      undo();
      detach = () => {};
    };
    element.addEventListener("blur", detach);
  }

  /** @param {string} message on show elsewhere, and spoken with the next so that neither is lost */
  function sayNews(message) {
    news = `${news} ${message}`.trim();
    setTimeout(() => {
      if (news && box.isConnected) say("");
    }, NEWS_WAIT_MS);
  }

  /** @param {string} message on show elsewhere, so it is only spoken */
  const sayUnseen = (message) => say("", message);

  return {
    say,
    sayUnseen,
    sayNews,
    describe,
    latest: () => latest,
    showIn,
    lendTo,
    speakThrough,
    speakAfterMoves,
  };
}
