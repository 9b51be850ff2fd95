/** Moving focus so that a screen reader says the right thing. */

import { t } from "../words/messages.js";
import { el, idOf, setAttributes } from "./dom.js";

const PASSED_BY_TAB = "[inert] *, :disabled, [type=radio]:not(:checked)";

/** Time for WebKitGTK to tell Orca of a new screen. It is less than any heading takes to say. */
const HEADING_FIRST_MS = 200;

/**
 * Android's web view is reported to ignore `preventScroll`, so whatever it scrolls is put back.
 *
 * @param {HTMLElement} element
 * @param {boolean} [preventScroll]
 */
export function giveFocus(element, preventScroll = false) {
  const places = [];
  for (let box = element.parentElement; box && preventScroll; box = box.parentElement) {
    places.push({ box, left: box.scrollLeft, top: box.scrollTop });
  }
  element.focus({ preventScroll });
  for (const { box, left, top } of places) box.scrollTo(left, top);
}

/** Past the page's last control is a GTK widget that Orca calls "grayed", so Tab goes round. */
export function keepTabInPage() {
  addEventListener("keydown", (event) => {
    if (event.code !== "Tab" || event.altKey || event.ctrlKey) return;
    const scope = document.querySelector("dialog[open]") ?? document;
    const stops = [...scope.querySelectorAll("button, input, select, textarea, [tabindex]")]
      .filter((stop) => stop instanceof HTMLElement)
      .filter((stop) => stop.tabIndex >= 0 && stop.offsetParent && !stop.matches(PASSED_BY_TAB));
    if (event.shiftKey) stops.reverse();
    if (document.activeElement !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  });
}

/** Orca 43 does not say `aria-current` in WebKitGTK, so the current tab is described as such. */
export function describeCurrentTab() {
  const note = el("span", { hidden: true });
  document.body.append(note);
  /** @param {KeyboardEvent} event once focus has arrived it is too late */
  const describe = ({ code }) => {
    const tab = code === "Tab" && document.querySelector("[aria-current=page]");
    if (!tab) return;
    setAttributes(note, { "aria-label": t("common.currentTab") });
    setAttributes(tab, { "aria-describedby": idOf(note) });
  };
  addEventListener("keydown", describe, true);
}

/**
 * Sets `data-touched` on the page while the player is using only a touch screen. The app moves focus
 * by itself, which a web view would take as a reason to show the focus ring.
 */
function followTouch() {
  /** @param {boolean} touched */
  const set = (touched) => document.documentElement.toggleAttribute("data-touched", touched);
  set(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => set(event.pointerType === "touch"), true);
  addEventListener("keydown", () => set(false), true);
}

/**
 * @typedef {object} FocusOptions
 * @property {string} [lead] spoken before the message but not shown, such as text already on screen
 * @property {boolean} [preventScroll]
 */

/** @typedef {ReturnType<typeof createFocus>} Focus */

/** @param {import("./announcer.js").Announcer} announcer */
export function createFocus(announcer) {
  followTouch();

  /** @type {Set<Element>} controls with a name or description that Orca has not seen yet */
  const stale = new Set();

  /** @type {MutationObserver | undefined} */
  let observer;

  /** @param {MutationRecord[]} changes */
  function noteChanges(changes) {
    for (const { target } of changes) {
      const element = target instanceof Element ? target : target.parentElement;
      const control = element?.closest("button, [role=img][tabindex]");
      if (control) stale.add(control);
    }
  }

  /** @param {Element} element taken out and put back, which makes it a new accessible object */
  function renew(element) {
    stale.delete(element);
    element.parentNode?.insertBefore(element, element.nextSibling);
  }

  /** Renews every changed control except the focused one. */
  function renewNames() {
    noteChanges(observer?.takeRecords() ?? []);
    for (const control of stale) if (control !== document.activeElement) renew(control);
  }

  /** Orca 48 forgets what holds the tiles under a dialog, and would keep the arrows for itself. */
  function renewCovered() {
    renewNames();
    if (observer) document.querySelectorAll("[role=toolbar]").forEach(renew);
  }

  /**
   * WebKitGTK reports no change of name, and Orca 43 remembers the old one. So a changed control is
   * renewed just before focus can reach it. Phones never do this: it would lose a reader's cursor.
   */
  function keepNamesFresh() {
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
      giveFocus(focused, true);
    });
  }

  /**
   * Moves focus, and has a message spoken after the element's name.
   *
   * @param {HTMLElement} element
   * @param {string} [message]
   * @param {FocusOptions} [options]
   */
  function moveTo(element, message = "", { lead = "", preventScroll = false } = {}) {
    if (element === document.activeElement) {
      const name = element.getAttribute("aria-label") ?? element.textContent;
      announcer.say(message, `${name}. ${lead}`.trim());
      return;
    }
    announcer.describe(element, message, lead);
    noteChanges(observer?.takeRecords() ?? []);
    if (stale.has(element)) renew(element);
    giveFocus(element, preventScroll);
  }

  /**
   * Moves focus to a heading, and has it spoken.
   *
   * @param {HTMLElement} heading
   * @param {string} [message]
   * @param {FocusOptions} [options]
   */
  function moveToHeading(heading, message = "", options = {}) {
    if (!observer) {
      heading.tabIndex = -1;
      moveTo(heading, message, options);
      return;
    }
    // Orca 43 ignores focus on a heading. It does say a label inside one, but not its description.
    const label = el("label", { tabindex: -1 }, heading.textContent);
    heading.replaceChildren(label);
    giveFocus(label, options.preventScroll);
    if (!message && !options.lead) return;
    // Orca hears of the move only once the new screen is drawn, and the message must come second.
    const follow = () => document.activeElement === label && announcer.say(message, options.lead);
    requestAnimationFrame(() => setTimeout(follow, HEADING_FIRST_MS));
  }

  return { moveTo, moveToHeading, renewCovered, keepNamesFresh };
}
