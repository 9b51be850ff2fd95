/** Says what happens, to screen readers and on screen, for the whole app. */

import { el, setAttributes, setText } from "./dom.js";
import { invoke } from "./shell.js";

/** Messages closer together than this give way to the latest, so quick play leaves no backlog. */
const LEAST_GAP_MS = 120;

/** How long news waits for a message to travel with. */
const NEWS_WAIT_MS = 500;

const live = el("span", { "aria-live": "assertive", "aria-atomic": true });
/** Holds a message that is not to be announced, because what has focus is described by it. */
const still = el("span", { id: "message" });
const text = el("p", {}, live, still);
const box = el("div", { class: "message" }, text);

// A message too long for its box scrolls, and the keyboard has to be able to do that too.
new ResizeObserver(() => {
  setAttributes(box, { tabindex: box.scrollHeight > box.clientHeight ? 0 : null });
}).observe(text);

let isNative = false;
let latest = "";
let news = "";
/** @type {{ message: string, unseen: string } | undefined} */
let waiting;
let gap = 0;

/** WebKitGTK's live regions never reach Orca, so on Linux the shell speaks. */
export function useNativeSpeech() {
  isNative = true;
  setAttributes(live, { "aria-live": null, "aria-atomic": null });
}

/**
 * Shows messages in `slot` from now on, starting with none.
 *
 * @param {Element} slot
 */
export function showMessagesIn(slot) {
  waiting = undefined;
  write(still, "");
  if (box.parentElement !== slot) slot.append(box);
}

/**
 * Returns all that is to be spoken.
 *
 * @param {HTMLElement} target
 * @param {string} message
 * @param {string} [unseenLead] spoken first, but on show elsewhere already
 */
function write(target, message, unseenLead = "") {
  document.querySelector('[aria-describedby="message"]')?.removeAttribute("aria-describedby");
  // Some readers drop a message that equals the one before it.
  const difference = live.textContent.endsWith(message) && message ? "\u00a0" : "";
  setText(live, "");
  setText(still, "");
  if (unseenLead) target.append(el("span", { class: "unseen" }, `${unseenLead} `));
  if (message) target.append(message + difference);
  box.classList.toggle("has-text", message !== "");
  return `${unseenLead} ${message}`.trim();
}

function takeNews() {
  const taken = news;
  news = "";
  return taken;
}

function speakWaiting() {
  gap = 0;
  if (waiting === undefined) return;
  const spoken = write(live, waiting.message, `${takeNews()} ${waiting.unseen}`.trim());
  if (isNative) invoke("announce", { text: spoken });
  waiting = undefined;
  gap = setTimeout(speakWaiting, LEAST_GAP_MS);
}

/** @param {string} message spoken and shown. One that comes with a move goes to `focusOn`. */
export function announce(message) {
  latest = message || latest;
  waiting = { message, unseen: "" };
  if (!gap) speakWaiting();
}

/**
 * Makes a message the description of what is about to get focus, since the move would cut an
 * announcement short.
 *
 * @param {Element} element
 * @param {string} message
 * @param {string} unseenLead
 */
export function describe(element, message, unseenLead) {
  const overtaken = waiting?.message;
  waiting = undefined;
  const lead = `${unseenLead} ${takeNews()}`.trim();
  if (!message && !lead) {
    if (overtaken) write(still, overtaken);
    return;
  }
  latest = write(still, message, lead);
  if (element.hasAttribute("aria-describedby")) return;
  element.setAttribute("aria-describedby", still.id);
  const forget = () => {
    if (element.getAttribute("aria-describedby") === still.id) {
      element.removeAttribute("aria-describedby");
    }
  };
  element.addEventListener("blur", forget, { once: true });
}

/** @param {string} message on show elsewhere, and spoken with the next one so that neither is lost */
export function announceNews(message) {
  news = `${news} ${message}`.trim();
  setTimeout(() => {
    if (news && box.isConnected) announce("");
  }, NEWS_WAIT_MS);
}

/** @param {string} message on show elsewhere, so it is only spoken */
export function announceUnseen(message) {
  latest = message;
  waiting = { message: "", unseen: message };
  if (!gap) speakWaiting();
}

export const latestMessage = () => latest;
