/** The one board that serves every screen: tiles, their keys, and the preview of a press. */

import { el, setAttributes, setChildren } from "../app/dom.js";
import { giveFocus } from "../app/focus.js";
import { whenLoaded } from "../app/loader.js";
import { boardWords as words } from "../words/board.js";
import { sentences, series } from "../words/common.js";
import { t } from "../words/messages.js";
import {
  animateClear,
  animatePress,
  drawReach,
  drawTile,
  isShaped,
  lamp,
  setGridSize,
} from "./lamps.js";
import { cellAfterKey, firstTile, MOVE_KEYS } from "./moving.js";
import { boardName, goalLights, switchesFor, tileName, weightOf } from "./reading.js";
import { createSteadying } from "./steadying.js";

/** @typedef {import("../app/app.js").App} App */
/** @typedef {import("./reading.js").Marks} Marks */
/** @typedef {Pick<App, "announcer" | "feedback" | "focus" | "queue" | "settings" | "slips">} Services */

/** Up to this many tiles a side, each can be 44 px on the narrowest phone. */
const ROOMY_SIDE = 6;

/** Presses closer together than this are not animated, since drawing one would hold up the next. */
const HURRY_MS = 260;

/**
 * @typedef {object} BoardOptions
 * @property {(cell: number) => unknown} onPress awaited before the next key is handled
 * @property {boolean} [numbered] shows row and column numbers whatever the setting
 */

/**
 * @typedef {object} ShowOptions
 * @property {string[]} [notes] for each cell, what its name ends with
 * @property {boolean} [editing] a tap changes a tile itself, so none is locked or only a light
 * @property {number | null} [chosen] the cell or switch whose reach stays on show
 */

/** @param {Rust.BoardView} [view] boards with the same one can share their tiles */
const outlineOf = (view) =>
  view &&
  `${view.rows} ${view.columns} ${view.layout.shape} ${JSON.stringify(view.layout.switches)}`;

export class Board {
  /** @type {Rust.BoardView | undefined} */
  view;
  /** @type {Marks[]} */
  marks = [];
  /** The tile last pressed or focused: the board's one tab stop. */
  current = 0;

  /** @type {HTMLButtonElement[]} */
  #tiles = [];
  /** @type {import("./shapes.js").Shape | undefined} */
  #shape;
  /** @type {Promise<void> | undefined} */
  #shaping;
  /** @type {import("./shapes.js").CreateShape | undefined} */
  #createShape;
  #chosen = -1;
  #previewed = -1;
  #app;
  #onPress;
  #steadying;
  #pressedAt = -Infinity;
  // Of the containers that ARIA offers, only a toolbar reads cleanly and lets the arrows through.
  #grid = el("div", { class: "tiles", role: "toolbar", "aria-roledescription": t("board.role") });
  #rowNumbers = el("div", { class: "row-numbers", "aria-hidden": true });
  #columnNumbers = el("div", { class: "column-numbers", "aria-hidden": true });
  #casing = el("div", { class: "board" }, this.#columnNumbers, this.#rowNumbers, this.#grid);
  element = el("div", { class: "board-room" }, this.#casing);

  /**
   * @param {Services} app
   * @param {BoardOptions} options
   */
  constructor(app, { onPress, numbered = false }) {
    this.#app = app;
    this.#onPress = onPress;
    this.#steadying = createSteadying(app);
    this.setNumbered(numbered);
    const grid = this.#grid;
    grid.addEventListener("keydown", (event) => this.#handleKey(event));
    grid.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    grid.addEventListener("click", (event) => this.#handleClick(event));
    grid.addEventListener("focusin", (event) => {
      this.#setCurrent(this.#cellOf(event));
      this.#previewFocus();
    });
    grid.addEventListener("focusout", () => {
      this.#steadying.deselect();
      this.#preview(-1);
    });
    // Not `pointerover`, which a resting mouse also sends when the page changes under it.
    for (const type of ["pointerdown", "pointermove"]) {
      grid.addEventListener(type, (event) => this.#preview(this.#cellOf(event)));
    }
    grid.addEventListener("pointerleave", () => this.#previewFocus());
  }

  /**
   * Patches the tiles to show a board. They are made afresh only when its size or shape changes.
   *
   * @param {Rust.BoardView} view
   * @param {Marks[]} [marks]
   * @param {ShowOptions} [options]
   */
  show(view, marks = [], { notes = [], editing = false, chosen } = {}) {
    const resized = outlineOf(view) !== outlineOf(this.view);
    const hadFocus = this.hasFocus();
    this.view = view;
    this.marks = marks;
    this.#chosen = chosen ?? -1;
    if (resized) this.#build(view);
    const goal = goalLights(view);
    const isEdited = editing || this.#chosen >= 0;
    const shown = isEdited ? { ...view, wanted: null } : view;
    const lightsOnly = !isEdited && view.layout.switches.length > 0;
    this.#casing.classList.toggle("lights-only", lightsOnly);
    for (const [cell, tile] of this.#tiles.entries()) {
      drawTile(tile, shown, marks, cell);
      const by = weightOf(view, this.#chosen, cell);
      const name = [
        tileName(shown, marks, cell, goal),
        cell === chosen && t("board.chosen"),
        by > 0 && words.reached(by),
        notes[cell],
      ];
      setAttributes(tile, {
        "aria-label": series(...name),
        "aria-roledescription":
          lightsOnly && cell < view.cells.length ? t("board.lightRole") : null,
        "data-chosen": cell === chosen,
        "data-unlike-goal": !isEdited && !!goal && goal.cells[cell] !== view.cells[cell],
      });
    }
    this.#preview(this.#previewed);
    this.#shape?.draw(view, marks, this.#chosen);
    // A caller usually moves focus next, with a message. If it does not, focus must not be lost.
    if (resized && hadFocus) {
      queueMicrotask(() => document.activeElement === document.body && this.focus());
    }
  }

  /** Takes the tiles away, leaving the casing at its size. */
  clear() {
    this.view = undefined;
    this.#tiles = [];
    this.#grid.replaceChildren();
    this.#dropShape();
  }

  /** Where play begins on this board. */
  first() {
    return this.view ? firstTile(this.view) : 0;
  }

  /** @param {boolean} numbered */
  setNumbered(numbered) {
    this.#casing.classList.toggle("numbered", numbered);
  }

  isInert() {
    return this.#grid.closest("[inert]") !== null;
  }

  hasFocus() {
    return this.#grid.contains(document.activeElement);
  }

  /**
   * Moves focus to a tile, with a message spoken after its name.
   *
   * @param {string} [message]
   * @param {{ cell?: number } & import("../app/focus.js").FocusOptions} [options]
   */
  focus(message, { cell = this.current, ...options } = {}) {
    // Orca says nothing of a tile that gets focus before it has its place.
    if (this.#grid.classList.contains("unplaced")) {
      const from = document.activeElement;
      this.#shaping?.then(() => {
        const hasMovedOn =
          document.activeElement !== from && document.activeElement !== document.body;
        if (!hasMovedOn && this.element.isConnected) this.focus(message, { cell, ...options });
      });
      return;
    }
    const to = this.view?.layout.spots[cell] ? cell : this.first();
    const lead = sentences(this.#goTo(to), options.lead);
    if (!options.preventScroll) this.element.scrollIntoView({ block: "nearest" });
    if (this.#tiles[to]) this.#app.focus.moveTo(this.#tiles[to], message, { ...options, lead });
  }

  /**
   * @param {number} cell where the last press was
   * @param {boolean} atPar
   */
  celebrate(cell, atPar) {
    if (this.view) animateClear(this.#tiles, this.view, cell, atPar);
    this.#app.feedback.cue(atPar ? "par" : "cleared");
  }

  /** @param {Rust.BoardView} view */
  #build(view) {
    const { rows, columns } = view;
    const { spots } = view.layout;
    /** @param {number} length */
    const numbers = (length) => Array.from({ length }, (_, at) => el("span", {}, `${at + 1}`));
    this.#tiles = spots.map(() => el("button", { type: "button", class: "tile cell" }, lamp()));
    for (const tile of this.#tiles) tile.tabIndex = -1;
    const canStay = spots[this.current] && view.cells[this.current] !== null;
    this.#setCurrent(canStay ? this.current : firstTile(view));
    setChildren(this.#grid, ...this.#tiles.filter((_, cell) => spots[cell]));
    setChildren(this.#rowNumbers, ...numbers(rows));
    setChildren(this.#columnNumbers, ...numbers(columns));
    setAttributes(this.#grid, { "aria-label": boardName(view) });
    setGridSize(this.#casing, { rows, columns });
    this.element.classList.toggle("dense", Math.max(rows, columns) > ROOMY_SIDE);
    this.#dropShape();
    setAttributes(this.#casing, { "data-shape": null });
    if (isShaped(view)) this.#shaping = this.#takeShape(this.#tiles);
  }

  /**
   * If the code for shapes cannot be loaded, the tiles stay a plain grid.
   *
   * @param {HTMLButtonElement[]} tiles
   */
  async #takeShape(tiles) {
    this.#grid.classList.add("unplaced");
    const load = async () => (await import("./shapes.js")).loadShapes();
    this.#createShape ??= await whenLoaded(this.#app, load());
    if (tiles !== this.#tiles || !this.view) return;
    this.#grid.classList.remove("unplaced");
    if (!this.#createShape) return;
    setAttributes(this.#casing, { "data-shape": this.view.layout.shape });
    this.#shape = this.#createShape(this.#app, this.view, {
      room: this.element,
      casing: this.#casing,
      grid: this.#grid,
      tiles,
      numbers: [this.#rowNumbers, this.#columnNumbers],
      current: this.current,
      focus: (cell) => this.focus("", { cell, preventScroll: true }),
      setCurrent: (cell) => this.#setCurrent(cell),
    });
    this.#shape.draw(this.view, this.marks, this.#chosen);
  }

  #dropShape() {
    this.#shape?.remove?.();
    this.#shape = undefined;
    this.#grid.classList.remove("unplaced");
  }

  /** @param {number} cell made the current tile, and brought into view */
  #goTo(cell) {
    this.#setCurrent(cell);
    return this.#shape?.turnTo?.(cell);
  }

  /** @param {Event} event */
  #cellOf({ target }) {
    return this.#tiles.findIndex((tile) => target instanceof Node && tile.contains(target));
  }

  /** @param {number} cell */
  #setCurrent(cell) {
    if (!this.#tiles[cell]) return;
    this.#tiles[this.current]?.setAttribute("tabindex", "-1");
    this.#tiles[cell].setAttribute("tabindex", "0");
    this.current = cell;
  }

  /** @param {number} cell whose press to preview, or -1 for none. A light shows its switches. */
  #preview(cell) {
    const { view } = this;
    this.#previewed = cell;
    if (!view) return;
    const from = this.#chosen >= 0 ? this.#chosen : cell;
    const isIdle = this.#tiles[from]?.hasAttribute("data-locked");
    const switches = switchesFor(view, from);
    for (const [other, tile] of this.#tiles.entries()) {
      drawReach(tile, isIdle ? 0 : weightOf(view, from, other) || Number(switches.includes(other)));
      tile.classList.toggle("selected", other === this.#steadying.selected());
    }
  }

  #previewFocus() {
    const focused = this.#tiles.findIndex((tile) =>
      tile.matches(":root:not([data-touched]) :focus-visible"),
    );
    this.#preview(Math.max(focused, this.#steadying.selected()));
  }

  /** @param {UIEvent} event the tap or key on the current tile */
  async #choose(event) {
    const verdict = this.#steadying.judge(this.current, event);
    if (verdict === "press") await this.#press(event.timeStamp);
    else if (verdict === "select") this.#app.announcer.say(t("board.selected"));
    if (this.#app.settings.current().selectFirst) this.#previewFocus();
  }

  /** @param {number} at */
  async #press(at) {
    const cell = this.current;
    const before = this.view;
    if (!before) return;
    const isHurried = at - this.#pressedAt < HURRY_MS;
    this.#pressedAt = at;
    this.#grid.classList.toggle("hurried", isHurried);
    if (!isHurried) animatePress(this.#tiles[cell]);
    await this.#onPress(cell);
    // A tap on the edge of another face changes tiles that are out of view.
    if (this.view) this.#goTo(this.current);
    const after = this.view;
    const changed = after?.cells.some((state, other) => state !== before.cells[other]);
    if (!changed || !after?.remaining) return;
    const isOn = cell < after.cells.length ? after.cells[cell] : after.remaining > before.remaining;
    this.#app.feedback.cue(isOn ? "on" : "off");
  }

  /** @param {MouseEvent} event */
  #handleClick(event) {
    const cell = this.#cellOf(event);
    if (cell < 0) return;
    // Safari gives a clicked button no focus, and takes it from whatever had it.
    if (document.activeElement === document.body) giveFocus(this.#tiles[cell], true);
    this.#app.queue.add(() => {
      this.#setCurrent(cell);
      return this.#choose(event);
    });
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const { key } = event;
    const presses = key === "Enter" || key === " ";
    if (event.altKey || !(presses || key in MOVE_KEYS)) return;
    event.preventDefault();
    const withControl = event.ctrlKey || event.metaKey;
    // By its turn, an earlier key may have cleared the board or paused the game.
    this.#app.queue.add(() => {
      if (this.isInert()) return;
      return presses ? this.#choose(event) : this.#move(key, withControl);
    });
  }

  /**
   * @param {string} key
   * @param {boolean} withControl
   */
  #move(key, withControl) {
    if (!this.view) return;
    const cell = cellAfterKey(
      this.view.layout,
      this.current,
      { key, withControl },
      this.#shape?.step,
    );
    if (cell === this.current) {
      this.#app.feedback.cue("edge");
      this.#app.announcer.say(t(`board.edges.${MOVE_KEYS[key]}`));
    } else if (this.hasFocus()) {
      this.focus("", { cell });
    } else {
      this.#goTo(cell);
    }
  }
}
