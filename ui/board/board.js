/** The one board that serves every screen: tiles, their keys, and the preview of a press. */

import { el, setAttributes, setChildren } from "../app/dom.js";
import { giveFocus } from "../app/focus.js";
import { boardWords as words } from "../words/board.js";
import { animateClear, animatePress, drawTile, lamp, setGridSize } from "./lamps.js";
import { cellAfterKey, MOVE_KEYS } from "./moving.js";
import { goalLights, tileName } from "./reading.js";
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

export class Board {
  /** @type {Rust.BoardView | undefined} */
  view;
  /** @type {Marks[]} */
  marks = [];
  /** The tile last pressed or focused: the board's one tab stop. */
  current = 0;

  /** @type {HTMLButtonElement[]} */
  #tiles = [];
  #app;
  #onPress;
  #steadying;
  #pressedAt = -Infinity;
  // Of the containers that ARIA offers, only a toolbar reads cleanly and lets the arrows through.
  #grid = el("div", { class: "tiles", role: "toolbar", "aria-roledescription": words.role });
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
   * Patches the tiles to show a board. They are made afresh only when its size changes.
   *
   * @param {Rust.BoardView} view
   * @param {Marks[]} [marks]
   * @param {string[]} [notes] for each cell, what its name ends with
   */
  show(view, marks = [], notes = []) {
    const resized = view.rows !== this.view?.rows || view.columns !== this.view?.columns;
    const hadFocus = this.hasFocus();
    this.view = view;
    this.marks = marks;
    if (resized) this.#build(view);
    const goal = goalLights(view);
    for (const [cell, tile] of this.#tiles.entries()) {
      drawTile(tile, view, marks, cell);
      const name = [tileName(view, marks, cell, goal), notes[cell]].filter(Boolean).join(", ");
      setAttributes(tile, { "aria-label": name });
    }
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
    this.#setCurrent(cell);
    if (!options.preventScroll) this.element.scrollIntoView({ block: "nearest" });
    if (this.#tiles[cell]) this.#app.focus.moveTo(this.#tiles[cell], message, options);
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
  #build({ rows, columns, cells }) {
    /** @param {number} length */
    const numbers = (length) => Array.from({ length }, (_, at) => el("span", {}, `${at + 1}`));
    this.#tiles = cells.map(() => el("button", { type: "button", class: "tile cell" }, lamp()));
    for (const tile of this.#tiles) tile.tabIndex = -1;
    this.#setCurrent(this.current < cells.length ? this.current : 0);
    setChildren(this.#grid, ...this.#tiles);
    setChildren(this.#rowNumbers, ...numbers(rows));
    setChildren(this.#columnNumbers, ...numbers(columns));
    setAttributes(this.#grid, { "aria-label": words.size(rows, columns) });
    setGridSize(this.#casing, { rows, columns });
    this.element.classList.toggle("dense", Math.max(rows, columns) > ROOMY_SIDE);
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

  /** @param {number} cell whose press to preview, or -1 for none */
  #preview(cell) {
    const reached = this.view?.reach[cell] ?? [];
    for (const [other, tile] of this.#tiles.entries()) {
      tile.classList.toggle("reached", reached.includes(other));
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
    else if (verdict === "select") this.#app.announcer.say(words.selected);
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
    const after = this.view;
    const changed = after?.cells.some((state, other) => state !== before.cells[other]);
    if (changed && after?.remaining) this.#app.feedback.cue(after.cells[cell] ? "on" : "off");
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
    const cell = cellAfterKey(this.view, this.current, key, withControl);
    if (cell === this.current) {
      this.#app.feedback.cue("edge");
      this.#app.announcer.say(words.edges[MOVE_KEYS[key]]);
    } else if (this.hasFocus()) {
      this.focus("", { cell });
    } else {
      this.#setCurrent(cell);
    }
  }
}
