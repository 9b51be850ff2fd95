/** Which screen is on show. Play is at the bottom, and the others open on top of it. */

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

/** @typedef {keyof typeof import("../words/common.js").common.screens | "lesson"} ScreenName */

/**
 * Gives the same screen each time, or nothing once it has told the player why not.
 *
 * @typedef {(name: ScreenName) => Promise<Screen | undefined>} Screens
 */

/**
 * @typedef {object} Visit
 * @property {Screen} screen
 * @property {unknown} [argument]
 * @property {() => void} [leave]
 * @property {Element | null} [focused] what had focus when another screen opened over it
 * @property {number} [scroll]
 */

/** @typedef {ReturnType<typeof createRouter>} Router */

/**
 * @param {object} services
 * @param {import("./announcer.js").Announcer} services.announcer
 * @param {import("./commands.js").Commands} services.commands
 * @param {import("./focus.js").Focus} services.focus
 * @param {import("./history.js").Layers} services.layers
 * @param {import("./queue.js").Queue} services.queue
 * @param {import("./slips.js").Slips} services.slips
 */
export function createRouter({ announcer, commands, focus, layers, queue, slips }) {
  /** @type {Visit[]} */
  const visits = [];
  /** @type {Visit | undefined} */
  let shown;
  /** @type {Screens} */
  let screenNamed;

  /** @param {Visit} visit its screen, already drawn, takes the place of the one on show */
  function present(visit) {
    const { screen, focused, scroll = 0 } = visit;
    if (shown?.screen !== screen) shown?.screen.hide?.();
    shown = visit;
    document.querySelector("main")?.replaceChildren(screen.element);
    announcer.showIn(screen.element.querySelector(".message-slot") ?? screen.element);
    commands.setForScreen(screen.commands ?? {});
    scrollTo(0, scroll);
    const heading = screen.element.querySelector("h1");
    const opener =
      focused instanceof HTMLElement && screen.element.contains(focused) ? focused : undefined;
    if (screen.arrive) {
      screen.arrive(opener);
    } else if (opener) {
      focus.moveTo(opener, "", { lead: `${heading?.textContent}.` });
    } else if (heading) {
      focus.moveToHeading(heading, "", { lead: screen.gist?.() });
    }
  }

  async function showTopVisit() {
    const visit = visits[visits.length - 1];
    if (visit === shown) return;
    slips.noteSceneChange();
    try {
      await visit.screen.show?.(visit.argument);
    } finally {
      // What lay over it has left the history, so even a stale screen is the only way on.
      present(visit);
    }
  }

  /**
   * @param {Screen} screen the one at the bottom
   * @param {Screens} others
   */
  function start(screen, others) {
    screenNamed = others;
    visits.push({ screen });
    queue.add(showTopVisit);
  }

  /**
   * Opens a screen. If it is the one on show, it takes the new argument and Back skips the old.
   * If it cannot be loaded or drawn, the player stays where they are.
   *
   * @param {ScreenName} name
   * @param {unknown} [argument] handed to the screen's `show`
   */
  function go(name, argument) {
    queue.add(async () => {
      const screen = await screenNamed(name);
      if (!screen) return;
      slips.noteSceneChange();
      await screen.show?.(argument);

      const top = visits[visits.length - 1];
      if (top.screen === screen) {
        visits[visits.length - 1] = { screen, argument, leave: top.leave };
      } else {
        top.focused = document.activeElement;
        top.scroll = visits.length > 1 ? scrollY : 0;
        const leave = layers.add(() => {
          visits.pop();
          // Several layers may come off together, and only the last one uncovered is drawn.
          queueMicrotask(() => queue.add(showTopVisit));
        });
        visits.push({ screen, argument, leave });
      }
      present(visits[visits.length - 1]);
    });
  }

  function back() {
    visits[visits.length - 1].leave?.();
  }

  function home() {
    visits[1]?.leave?.();
  }

  return { start, go, back, home };
}
