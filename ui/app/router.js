/** Which screen is on show. Play is at the bottom, and the others open on top of it. */

import { showMessagesIn } from "./announcer.js";
import { setScreenCommands } from "./commands.js";
import { el } from "./dom.js";
import { focusHeading, focusOn } from "./focus.js";
import { addLayer } from "./history.js";
import { enqueue } from "./queue.js";
import { noteSceneChange } from "./slips.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element holds an `h1` and a `.message-slot`
 * @property {(argument: any) => unknown} [show] draws it, each time that it comes on show
 * @property {() => string} [gist] what is on show, in short, spoken after the heading
 * @property {(opener?: HTMLElement) => void} [arrive] places the focus, if not on the heading or,
 *   on coming back, on the `opener` of the screen that was left
 * @property {() => void} [hide]
 * @property {import("./commands.js").Handlers} [commands]
 */

/**
 * Each is loaded when it is first opened, with the style sheets that it names.
 *
 * @satisfies {Record<string, () => Promise<{ createScreen(): Screen, styles?: string[] }>>}
 */
const SCREENS = {
  accessibility: () => import("../screens/accessibility.js"),
  daily: () => import("../screens/daily.js"),
  "free-play": () => import("../screens/free-play.js"),
  "how-to-play": () => import("../screens/how-to-play.js"),
  learn: () => import("../screens/learn.js"),
  lesson: () => import("../screens/lesson/screen.js"),
  levels: () => import("../screens/levels.js"),
  more: () => import("../screens/more.js"),
  patterns: () => import("../screens/patterns/screen.js"),
  review: () => import("../screens/review.js"),
  scores: () => import("../screens/scores/screen.js"),
  settings: () => import("../screens/settings.js"),
  solver: () => import("../screens/solver/screen.js"),
};

/** @typedef {keyof typeof SCREENS} ScreenName */

/**
 * @typedef {object} Visit
 * @property {Screen} screen
 * @property {unknown} [argument]
 * @property {() => void} [leave]
 * @property {Element | null} [focus] what had focus when another screen opened over it
 * @property {number} [scroll]
 */

/** @type {Visit[]} */
const visits = [];
/** @type {Visit | undefined} */
let shown;
/** @type {Map<ScreenName, Screen>} */
const loaded = new Map();

/** @param {string} file */
function loadStyles(file) {
  const link = el("link", { rel: "stylesheet", href: `styles/${file}` });
  return new Promise((done) => document.head.appendChild(link).addEventListener("load", done));
}

/** @param {ScreenName} name */
async function load(name) {
  /** @type {{ createScreen(): Screen, styles?: string[] }} */
  const { createScreen, styles = [] } = await SCREENS[name]();
  await Promise.all(styles.map(loadStyles));
  const screen = createScreen();
  loaded.set(name, screen);
  return screen;
}

async function showTopVisit() {
  const visit = visits[visits.length - 1];
  if (visit === shown) return;
  const { screen, argument, focus, scroll = 0 } = visit;
  shown?.screen.hide?.();
  shown = visit;
  noteSceneChange();
  await screen.show?.(argument);

  document.querySelector("main")?.replaceChildren(screen.element);
  showMessagesIn(screen.element.querySelector(".message-slot") ?? screen.element);
  setScreenCommands(screen.commands ?? {});
  scrollTo(0, scroll);
  const heading = screen.element.querySelector("h1");
  const opener = focus instanceof HTMLElement && screen.element.contains(focus) ? focus : undefined;
  if (screen.arrive) {
    screen.arrive(opener);
  } else if (opener) {
    focusOn(opener, "", { lead: `${heading?.textContent}.` });
  } else if (heading) {
    focusHeading(heading, "", { lead: screen.gist?.() });
  }
}

/** @param {Screen} screen */
export function openHome(screen) {
  visits.push({ screen });
  enqueue(showTopVisit);
}

/**
 * Opens a screen. If it is the one on show, it takes the new argument and Back skips the old.
 *
 * @param {ScreenName} name
 * @param {unknown} [argument] handed to the screen's `show`
 */
export function go(name, argument) {
  enqueue(async () => {
    const screen = loaded.get(name) ?? (await load(name));
    const top = visits[visits.length - 1];
    if (top.screen === screen) {
      visits[visits.length - 1] = { screen, argument, leave: top.leave };
    } else {
      top.focus = document.activeElement;
      top.scroll = visits.length > 1 ? scrollY : 0;
      const leave = addLayer(() => {
        visits.pop();
        // Several layers may come off together, and only the last one uncovered is drawn.
        queueMicrotask(() => enqueue(showTopVisit));
      });
      visits.push({ screen, argument, leave });
    }
    await showTopVisit();
  });
}

export function goBack() {
  visits[visits.length - 1].leave?.();
}

export function goHome() {
  visits[1]?.leave?.();
}
