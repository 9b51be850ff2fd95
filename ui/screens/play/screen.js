/** The play screen: sends what the player does, and draws and speaks what Rust answers. */

import { keyName } from "../../app/commands.js";
import { button, el, setAttributes } from "../../app/dom.js";
import { Board } from "../../board/board.js";
import { modeButtons } from "../../parts/choices.js";
import { icon } from "../../parts/icons.js";
import { boardLayout } from "../../parts/page.js";
import { sendPlay } from "../../parts/playing.js";
import { createReadAloud } from "../../parts/read-aloud.js";
import { commandWords } from "../../words/commands.js";
import { common, sentences } from "../../words/common.js";
import { playWords as words } from "../../words/play.js";
import { createClock } from "./clock.js";
import { createControls } from "./controls.js";
import { createCaption, createFigures, marksOf } from "./figures.js";
import { createHeader } from "./header.js";
import { arrivalMessage, eventMessage, statusMessage } from "./narration.js";
import { createResult } from "./result.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.PlayView} */
  let view;

  /** @param {Rust.PlayAction} action */
  function playInTurn(action) {
    app.slips.noteSceneChange();
    app.queue.add(() => play(action));
  }
  const board = new Board(app, { onPress: (cell) => play({ type: "press", cell }) });
  const readAloud = createReadAloud(app, board, {
    status: () => statusMessage(view),
    obstacle: () => (view.board ? undefined : words.refusal({ code: "paused" })),
  });
  const clock = createClock(app, draw);
  const modes = modeButtons((mode) => playInTurn({ type: "choose-mode", mode }));
  const figures = createFigures();
  const caption = createCaption();
  const controls = createControls(app, playInTurn, share);
  const result = createResult(app, playInTurn);
  const resume = button([icon("play"), words.resume], () => playInTurn({ type: "resume" }), {
    class: "primary",
  });
  const cover = el("div", { class: "pause-cover" }, el("p", {}, words.pausedTitle), resume);

  const layout = boardLayout({
    before: [modes.element, figures.element],
    board: el("div", { class: "board-place" }, board.element, cover),
    after: [readAloud.element, caption.element, controls.element, result.element],
  });
  const element = el("div", { class: "page wide play" }, createHeader(app), layout);

  /** @param {Rust.PlayAction} action */
  async function play(action) {
    const reply = await sendPlay(app, action);
    if (!reply) return;
    const before = view;
    draw(reply.view);
    tell(reply.events, before);
  }

  /** @param {Rust.PlayView} next */
  function draw(next) {
    view = next;
    clock.follow(view);
    setAttributes(element, { "data-phase": view.phase, "data-aid": view.aid });
    if (view.board) board.show(view.board, marksOf(view));
    else board.clear();
    board.setNumbered(view.aid === "coach");
    setAttributes(board.element, { inert: view.phase !== "playing" });
    setAttributes(cover, { hidden: view.phase !== "paused" });
    modes.show(view.kind);
    for (const part of [figures, caption, controls, result]) part.show(view);
  }

  /**
   * Marks what has happened, says it, and moves focus if it has to move.
   *
   * @param {Rust.PlayEvent[]} events
   * @param {Rust.PlayView} before
   */
  function tell(events, before) {
    const happened = new Set(events.map(({ type }) => type));
    const cleared = events.find((event) => event.type === "board-cleared");
    if (cleared) board.celebrate(board.current, cleared.presses <= cleared.par);
    const stillStuck = !view.assisted && view.code === before.code && view.phase === "playing";
    const offering = happened.has("help-offered") || element.classList.contains("offering");
    element.classList.toggle("offering", offering && stillStuck);

    const nowAssisted = view.assisted && !before.assisted && !happened.has("board-shown");
    const { speech } = app.settings.current();
    const message = sentences(eventMessage(events, view, speech), nowAssisted && words.nowAssisted);
    const marked = view.hint ?? view.coach?.press;
    if (happened.has("board-shown")) {
      focusNext(message, { cell: 0, lead: caption.spoken() });
    } else if (view.phase !== before.phase) {
      focusNext(message);
    } else if (marked !== undefined && (happened.has("hinted") || happened.has("aid-changed"))) {
      board.focus(message, { cell: marked });
    } else if (message) {
      if (happened.has("aid-changed")) board.reveal();
      app.announcer.say(message);
    }
  }

  /**
   * Puts focus on whatever comes next in this phase.
   *
   * @param {string} message
   * @param {{ lead?: string, cell?: number }} [options]
   */
  function focusNext(message, options) {
    if (view.phase === "playing") return board.focus(message, options);
    if (view.phase === "paused") return app.focus.moveTo(resume, message, options);
    app.slips.guardArrival(result.element);
    const wayOn = result.primary();
    app.focus.moveTo(wayOn, message, { ...options, preventScroll: true });
    // The cleared board has its moment first, and on a phone then shrinks to make room.
    board.whenStill().then(() => {
      if (document.activeElement === wayOn) wayOn.scrollIntoView({ block: "nearest" });
    });
  }

  async function share() {
    if (!view.code) return app.announcer.say(words.refusal({ code: "paused" }));
    await app.door.copyText(view.code);
    app.announcer.say(words.codeCopied(view.code));
  }

  /** @param {Rust.Help} help */
  const help = (help) => () => play({ type: "help", help, confirmed: false });

  const tip = commandWords.keysTip(keyName("keys"));
  let codeOnLeaving = "";
  return {
    element,
    show: clock.open,
    arrive(opener) {
      // The first `show` has failed, and the clock is asking again.
      if (!view) return;
      if (opener && result.element.contains(opener) && !result.element.hidden) {
        return app.focus.moveTo(opener, arrivalMessage(view));
      }
      const cell = view.code === codeOnLeaving ? board.current : 0;
      const lead = sentences(`${common.appName}.`, caption.spoken(), view.newcomer && tip);
      focusNext(arrivalMessage(view), { cell, lead });
    },
    hide() {
      codeOnLeaving = view.code ?? "";
      element.classList.remove("offering");
      clock.close();
    },
    commands: {
      ...readAloud.commands,
      undo: () => play({ type: "undo" }),
      reset: () => play({ type: "reset" }),
      pause: () => play({ type: view.phase === "paused" ? "resume" : "pause" }),
      hint: help("hint"),
      solution: help("solution"),
      coach: help("coach"),
      "new-round"() {
        app.slips.noteSceneChange();
        return play({ type: "new-round", confirmed: false });
      },
    },
  };
}
