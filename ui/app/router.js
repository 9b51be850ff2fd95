/**
 * Which screens are open, in this launch and for the next. Home is at the bottom, the play screen
 * or a tab lies directly over it, and the others open on top.
 */

import { sentence } from "../words/common.js";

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

/** @typedef {import("../words/messages.js").NamesIn<"common.screens"> | "lesson" | "chapter"} ScreenName */

/**
 * @typedef {object} Screens
 * @property {(name: string) => name is ScreenName} has
 * @property {(name: ScreenName) => Promise<Screen | undefined>} load gives the same screen each
 *   time, or nothing once it has told the player why not
 * @property {() => void} forget has each one made afresh
 */

/**
 * @typedef {object} Visit
 * @property {ScreenName} name
 * @property {number} [argument]
 * @property {Element | null} [focused] what had focus when another screen opened over it
 * @property {number} [scroll]
 */

/** @param {Visit[]} visits */
const placeOf = (visits) =>
  visits.map(({ name, argument }) => ({ screen: name, argument: argument ?? null }));

/** @typedef {ReturnType<typeof createRouter>} Router */

/**
 * @param {object} services
 * @param {import("./announcer.js").Announcer} services.announcer
 * @param {import("./commands.js").Commands} services.commands
 * @param {import("./door.js").Door} services.door
 * @param {import("./focus.js").Focus} services.focus
 * @param {import("./history.js").Layers} services.layers
 * @param {import("./queue.js").Queue} services.queue
 * @param {() => void} services.beforeFirstScreen
 */
export function createRouter({
  announcer,
  commands,
  door,
  focus,
  layers,
  queue,
  beforeFirstScreen,
}) {
  /** @type {Visit[]} */
  const visits = [{ name: "home" }];
  /** @type {(() => void)[]} for each visit but the first, how to leave it and any above it */
  const exits = [];
  /** @type {{ visit: Visit, screen: Screen } | undefined} */
  let shown;
  /** @type {Screens} */
  let screens;
  /** The place that the next launch would open on, as JSON. */
  let kept = "";

  const top = () => visits[visits.length - 1];

  /** Nothing waits for this, and a failure is left to the next move. */
  function keepPlace() {
    const stops = placeOf(visits);
    if (JSON.stringify(stops) === kept) return;
    kept = JSON.stringify(stops);
    door.act("place", { type: "move", stops }).catch(() => {
      kept = "";
    });
  }

  /**
   * @param {Visit} visit
   * @param {Screen} screen already drawn, it takes the place of the one on show
   */
  function present(visit, screen) {
    const { focused, scroll = 0 } = visit;
    if (!shown) beforeFirstScreen();
    else if (shown.screen !== screen) shown.screen.hide?.();
    shown = { visit, screen };
    keepPlace();
    document.querySelector("main")?.replaceChildren(screen.element);
    announcer.showIn(screen.element.querySelector(".message-slot") ?? screen.element);
    commands.setForScreen(screen.commands ?? {});
    scrollTo(0, scroll);
    const heading = screen.element.querySelector("h1");
    const opener =
      focused instanceof HTMLElement && screen.element.contains(focused) ? focused : undefined;
    if (screen.arrive) {
      screen.arrive(opener);
    } else if (opener && !opener.hidden) {
      focus.moveTo(opener, "", { lead: sentence(heading?.textContent ?? "") });
    } else if (heading) {
      focus.moveToHeading(heading, "", { lead: screen.gist?.() });
    }
  }

  /** @param {Visit} visit */
  function push(visit) {
    visits.push(visit);
    exits.push(
      layers.add(() => {
        visits.pop();
        exits.pop();
        // Several layers may come off together, and only the last one uncovered is drawn.
        queueMicrotask(() => queue.add(showTopVisit));
      }),
    );
  }

  async function showTopVisit() {
    const visit = top();
    if (visit === shown?.visit) return;
    const screen = await screens.load(visit.name);
    // One that lay beneath at launch is only now fetched. Without it the player stays put.
    if (!screen) return shown && push(shown.visit);
    try {
      await screen.show?.(visit.argument);
    } finally {
      // What lay over it has left the history, so even a stale screen is the only way on.
      present(visit, screen);
    }
  }

  /** @param {Visit} visit */
  async function draw({ name, argument }) {
    const screen = await screens.load(name);
    await screen?.show?.(argument);
    return screen;
  }

  /**
   * Opens where the app was left, drawing only the screen on top. One that cannot be drawn gives
   * way to the one beneath, and the last resort is the play screen.
   *
   * @param {Screens} all
   * @param {Rust.Place} place
   */
  function start(all, place) {
    screens = all;
    /** @type {Visit[]} */
    const wanted = place.length > 0 ? [top()] : [];
    for (const { screen: name, argument } of place) {
      if (!screens.has(name) || wanted.some((visit) => visit.name === name)) continue;
      wanted.push({ name, argument: argument ?? undefined });
    }
    queue.add(async () => {
      let screen;
      while (!screen && wanted.length > 0 && wanted[wanted.length - 1].name !== "play") {
        screen = await draw(wanted[wanted.length - 1]).catch(() => undefined);
        if (!screen) wanted.pop();
      }
      for (const visit of wanted.slice(1)) push(visit);
      if (wanted.length === 0) push({ name: "play" });
      kept = JSON.stringify(place.length > 0 ? place : placeOf(visits));
      return screen ? present(top(), screen) : showTopVisit();
    });
  }

  /**
   * Puts a visit at a depth, in place of any that is there. If its screen cannot be loaded or
   * drawn, the player stays where they are.
   *
   * @param {Visit} visit
   * @param {number} depth
   */
  async function open(visit, depth) {
    const screen = await draw(visit);
    if (!screen) return;
    if (depth < visits.length) {
      visits[depth] = visit;
    } else {
      // Choosing one tab must not leave focus on another.
      top().focused = document.activeElement?.closest(".tabs") ? null : document.activeElement;
      top().scroll = scrollY;
      push(visit);
    }
    present(visit, screen);
  }

  /**
   * Opens a screen. If it is the one on show, it takes the new argument and Back skips the old.
   *
   * @param {Exclude<ScreenName, "home" | "play">} name
   * @param {number} [argument] handed to the screen's `show`
   */
  function go(name, argument) {
    queue.add(() => open({ name, argument }, visits.length - (top().name === name ? 1 : 0)));
  }

  /**
   * Shows a screen directly over Home, and closes all others.
   *
   * @param {Exclude<ScreenName, "home">} name
   */
  function switchTo(name) {
    queue.add(() => {
      if (visits.length <= 2) return open({ name }, 1);
      if (visits[1].name !== name) visits[1] = { name };
      return exits[1]();
    });
  }

  /** Makes every screen again, as a new language needs. Focus stays on a control that has a name. */
  async function redraw() {
    const [visit, name] = [top(), document.activeElement?.getAttribute("name")];
    screens.forget();
    const screen = await screens.load(visit.name);
    if (!screen) return;
    // Hidden any later, the old play screen would stop the new one's clock.
    shown?.screen.hide?.();
    shown = { visit, screen };
    await screen.show?.(visit.argument);
    visit.focused = name ? screen.element.querySelector(`[name="${name}"]`) : null;
    visit.scroll = scrollY;
    present(visit, screen);
  }

  return {
    start,
    redraw,
    go,
    switchTo,
    play: () => switchTo("play"),
    back: () => exits.at(-1)?.(),
    home: () => exits[0]?.(),
  };
}
