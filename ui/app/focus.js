/** Moving focus so that a screen reader says the right thing. */

import { announce, describe } from "./announcer.js";
import { el } from "./dom.js";

/** Nobody can read a button and choose it sooner than this, so an earlier key was meant elsewhere. */
const ARRIVAL_MS = 250;

/** @type {Set<Element>} controls whose name or description has changed since Orca last saw them */
const stale = new Set();

/** @type {MutationObserver | undefined} */
let observer;

/** @param {MutationRecord[]} changes */
function noteChanges(changes) {
  for (const { target } of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    const control = element?.closest("button, summary, [role=img][tabindex]");
    if (control) stale.add(control);
  }
}

/** @param {Element} element taken out and put back, which makes it a new accessible object */
function renew(element) {
  stale.delete(element);
  element.parentNode?.insertBefore(element, element.nextSibling);
}

/** Renews every changed control except the focused one. */
export function renewNames() {
  noteChanges(observer?.takeRecords() ?? []);
  for (const control of stale) if (control !== document.activeElement) renew(control);
}

/**
 * WebKitGTK reports no change of name, and Orca 43 remembers the old one. So a changed control is
 * renewed just before focus can reach it. Phones never do this: it would lose a reader's cursor.
 */
export function keepNamesFresh() {
  observer = new MutationObserver(noteChanges);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-label", "aria-describedby"],
  });
  addEventListener("keydown", (event) => event.code === "Tab" && renewNames(), true);
  addEventListener("blur", () => {
    const focused = document.activeElement;
    noteChanges(observer?.takeRecords() ?? []);
    if (!(focused instanceof HTMLElement && stale.has(focused))) return;
    renew(focused);
    focused.focus({ preventScroll: true });
  });
}

/**
 * @typedef {object} FocusOptions
 * @property {string} [lead] spoken before the message but not shown, such as text already on screen
 * @property {boolean} [preventScroll]
 */

/**
 * Moves focus, and has a message spoken after the element's name.
 *
 * @param {HTMLElement} element
 * @param {string} [message]
 * @param {FocusOptions} [options]
 */
export function focusOn(element, message = "", { lead = "", preventScroll = false } = {}) {
  if (element === document.activeElement) {
    const name = element.getAttribute("aria-label") ?? element.textContent;
    announce(message, `${name}. ${lead}`.trim());
    return;
  }
  describe(element, message, lead);
  noteChanges(observer?.takeRecords() ?? []);
  if (stale.has(element)) renew(element);
  element.focus({ preventScroll });
}

/**
 * Moves focus to a heading, and has it spoken.
 *
 * @param {HTMLElement} heading
 * @param {string} [message]
 * @param {FocusOptions} [options]
 */
export function focusHeading(heading, message = "", options = {}) {
  if (!observer) {
    heading.tabIndex = -1;
    focusOn(heading, message, options);
    return;
  }
  // Orca 43 ignores focus on a heading. It does say a label inside one, but not its description.
  const label = el("label", { tabindex: -1 }, heading.textContent);
  heading.replaceChildren(label);
  label.focus({ preventScroll: options.preventScroll });
  if (message || options.lead) announce(message, options.lead);
}

/**
 * For a moment, ignores Enter, Space and the second half of a double tap inside something that has
 * just taken the place of a board.
 *
 * @param {HTMLElement} element
 */
export function guardArrival(element) {
  const guard = new AbortController();
  /** @param {Event} event */
  const ignore = (event) => {
    if (event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ") return;
    if (event instanceof MouseEvent && event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["click", "keydown"]) {
    element.addEventListener(type, ignore, { capture: true, signal: guard.signal });
  }
  element.classList.add("arriving");
  setTimeout(() => {
    guard.abort();
    element.classList.remove("arriving");
  }, ARRIVAL_MS);
}
