/** What follows every board: the latest message, and the commands that read the board aloud. */

import { button, el, idOf, setAttributes } from "../app/dom.js";
import { findPlace, nearestLit, placePrompt } from "../board/moving.js";
import { readBoard, readColumn, readNeighbours, readRow } from "../board/reading.js";
import { sentences } from "../words/common.js";
import { t } from "../words/messages.js";
import { optionsOf } from "./choices.js";
import { icon } from "./icons.js";

/** @typedef {import("../app/app.js").App} App */

const ICONS = /** @type {const} */ ({
  "read-board": "grid",
  "read-row": "row",
  "read-column": "column",
  "read-neighbours": "around",
  status: "info",
  "previous-lit": "back",
  "next-lit": "forward",
  repeat: "reset",
  "go-to": "check",
});

/**
 * @typedef {object} ReadAloudOptions
 * @property {() => string} status what the Status command says
 * @property {() => string | undefined} [obstacle] why the board cannot be read now, if it cannot
 * @property {() => string} [preface] what comes before a reading, if the board is not the real one
 */

/**
 * Place `element` straight after the board, and add `commands` to the screen's.
 *
 * @param {App} app
 * @param {import("../board/board.js").Board} board
 * @param {ReadAloudOptions} options
 */
export function createReadAloud(app, board, { status, obstacle, preface }) {
  const field = el("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    dir: "auto",
    placeholder: t("board.goToExample"),
  });
  /** @param {keyof typeof ICONS} id a screen that is short of room shows an icon and one word */
  function commandButton(id) {
    const name = t(`commands.names.${id}`);
    const control = app.commands.button(id, [icon(ICONS[id]), el("span", {}, name)]);
    setAttributes(control, { "aria-label": name, "data-short": t(`board.shortNames.${id}`) });
    return control;
  }
  const goToButton = commandButton("go-to");
  const panel = el(
    "div",
    { class: "read-aloud" },
    ...optionsOf(ICONS).flatMap(([id]) => (id === "go-to" ? [] : commandButton(id))),
    el(
      "div",
      { class: "go-to" },
      el("label", {}, el("span", {}, t("board.goToLabel")), field),
      goToButton,
    ),
  );
  const fold = () => {
    unfold(!!panel.hidden);
    return app.settings.change({ readAloudOpen: !panel.hidden });
  };
  const toggle = button(icon("speech"), fold, {
    class: "quiet",
    "aria-label": t("board.readAloud"),
    "data-short": t("board.readAloud"),
    title: t("board.readAloud"),
    "aria-controls": idOf(panel),
  });

  /** @param {boolean} [open] */
  function unfold(open = app.settings.current().readAloudOpen) {
    panel.hidden = !open;
    setAttributes(toggle, { "aria-expanded": open });
  }
  unfold();
  app.settings.onChange(() => panel.contains(document.activeElement) || unfold());

  /** @param {(view: Rust.BoardView) => string | undefined} read */
  const saying = (read) => () => {
    const message = obstacle?.() ?? (board.view && read(board.view));
    if (message) app.announcer.say(message);
  };

  /** @param {(view: Rust.BoardView) => string} read */
  const reading = (read) => saying((view) => sentences(preface?.(), read(view)));

  /** @param {(view: Rust.BoardView) => string | undefined} move */
  const moving = (move) => saying((view) => (board.isInert() ? t("board.over") : move(view)));

  /** @param {1 | -1} step */
  const toLit = (step) =>
    moving((view) => {
      const cell = nearestLit(view, board.current, step);
      if (cell === undefined) return t("board.noneLit");
      board.focus("", { cell });
      return undefined;
    });

  /** @param {number} cell */
  function leaveField(cell) {
    field.value = "";
    if (board.isInert()) app.focus.moveTo(toggle);
    else board.focus("", { cell });
    unfold();
  }

  /** Asks for a place, or goes to the one that has been typed. */
  const goTo = moving((view) => {
    const asking = !panel.hidden && field.value.trim() !== "";
    if (!asking && document.activeElement !== field) {
      unfold(true);
      app.focus.moveTo(field, placePrompt(view));
      return undefined;
    }
    const found = findPlace(view, board.current, field.value);
    field.select();
    if (typeof found === "string") return found;
    leaveField(found);
    return undefined;
  });

  field.addEventListener("keydown", (event) => {
    // That Enter only ends what an input method is writing.
    if (event.isComposing) return;
    if (event.key === "Enter") goToButton.click();
    else if (event.key === "Escape") leaveField(board.current);
    else return;
    event.preventDefault();
  });

  /** @type {import("../app/commands.js").Handlers} */
  const commands = {
    "read-board": reading((view) => readBoard(view, board.marks)),
    "read-row": reading((view) => readRow(view, board.marks, board.current)),
    "read-column": reading((view) => readColumn(view, board.marks, board.current)),
    "read-neighbours": reading((view) => readNeighbours(view, board.marks, board.current)),
    "next-lit": toLit(1),
    "previous-lit": toLit(-1),
    "go-to": goTo,
    status: () => app.announcer.say(status()),
    repeat: () => app.announcer.say(app.announcer.latest() || t("board.nothingToRepeat")),
  };
  const slot = el("div", { class: "message-slot" });
  return { element: el("div", { class: "board-voice" }, slot, toggle, panel), commands };
}
