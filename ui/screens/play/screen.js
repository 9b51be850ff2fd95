/** The play screen: sends what the player does, and draws and speaks what Rust answers. */

import { announce } from "../../app/announcer.js";
import { keyName } from "../../app/commands.js";
import { ask } from "../../app/dialog.js";
import { button, el, setAttributes } from "../../app/dom.js";
import { act, copyText } from "../../app/door.js";
import { focusOn } from "../../app/focus.js";
import { isInView, onViewChange } from "../../app/presence.js";
import { enqueue } from "../../app/queue.js";
import { guardArrival, noteSceneChange } from "../../app/slips.js";
import { Board } from "../../board/board.js";
import { modeButtons } from "../../parts/choices.js";
import { icon } from "../../parts/icons.js";
import { boardLayout } from "../../parts/page.js";
import { createReadAloud } from "../../parts/read-aloud.js";
import { commandWords } from "../../words/commands.js";
import { common, sentences } from "../../words/common.js";
import { playWords as words } from "../../words/play.js";
import { createControls } from "./controls.js";
import { createCaption, createFigures, marksOf } from "./figures.js";
import { createHeader } from "./header.js";
import { arrivalMessage, eventMessage, statusMessage } from "./narration.js";
import { createResult } from "./result.js";

/** @typedef {(action: Rust.PlayAction) => Promise<void>} Play */

/** @returns {import("../../app/router.js").Screen} */
export function createScreen() {
  /** @type {Rust.PlayView} */
  let view;
  let isOpen = false;
  let tick = 0;

  /** @param {Rust.PlayAction} action */
  function playInTurn(action) {
    noteSceneChange();
    enqueue(() => play(action));
  }
  const board = new Board({ onPress: (cell) => play({ type: "press", cell }) });
  const readAloud = createReadAloud(board, {
    status: () => statusMessage(view),
    obstacle: () => (view.board ? undefined : words.refusal({ code: "paused" })),
  });
  const modes = modeButtons((mode) => playInTurn({ type: "choose-mode", mode }));
  const figures = createFigures();
  const caption = createCaption();
  const controls = createControls(playInTurn, share);
  const result = createResult(playInTurn);
  const resume = button([icon("play"), words.resume], () => playInTurn({ type: "resume" }), {
    class: "primary",
  });
  const cover = el("div", { class: "pause-cover" }, el("p", {}, words.pausedTitle), resume);

  const layout = boardLayout({
    before: [modes.element, figures.element],
    board: el("div", { class: "board-place" }, board.element, cover),
    after: [readAloud.element, caption.element, controls.element, result.element],
  });
  const element = el("div", { class: "page wide play" }, createHeader(), layout);

  /** @param {Rust.PlayView} next */
  function draw(next) {
    view = next;
    setAttributes(element, { "data-phase": view.phase, "data-aid": view.aid });
    if (view.board) board.show(view.board, marksOf(view));
    else board.clear();
    board.setNumbered(view.aid === "coach");
    setAttributes(board.element, { inert: view.phase !== "playing" });
    setAttributes(cover, { hidden: view.phase !== "paused" });
    modes.show(view.kind);
    for (const part of [figures, caption, controls, result]) part.show(view);

    clearTimeout(tick);
    if (view.running) tick = setTimeout(() => refresh("tick"), 1010 - (view.ms % 1000));
  }

  /** @param {"tick" | "show" | "hide"} type */
  async function refresh(type) {
    draw((await act("play", { type })).view);
  }

  /** The clock runs only while the board can be seen. */
  const reportView = () => refresh(isOpen && isInView() ? "show" : "hide");
  onViewChange(() => isOpen && reportView());

  /**
   * Puts focus on whatever comes next in this phase.
   *
   * @param {string} message
   * @param {{ lead?: string, cell?: number }} [options]
   */
  function focusNext(message, options) {
    if (view.phase === "playing") return board.focus(message, options);
    if (view.phase === "paused") return focusOn(resume, message, options);
    guardArrival(result.element);
    const wayOn = result.primary();
    focusOn(wayOn, message, { ...options, preventScroll: true });
    // The cleared board has its moment first, and on a phone then shrinks to make room.
    board.whenStill().then(() => {
      if (document.activeElement === wayOn) wayOn.scrollIntoView({ block: "nearest" });
    });
  }

  /** @type {Play} */
  async function play(action) {
    const before = view;
    const reply = await act("play", action);
    draw(reply.view);
    /** @type {Set<string>} */
    const happened = new Set();
    for (const event of reply.events) {
      happened.add(event.type);
      if (event.type === "confirm" && "confirmed" in action) {
        if (await ask(words.questions[event.question])) await play({ ...action, confirmed: true });
        return;
      }
      if (event.type === "board-cleared")
        board.celebrate(board.current, event.presses <= event.par);
    }
    const stillStuck = !view.assisted && view.code === before.code && view.phase === "playing";
    const offering = happened.has("help-offered") || element.classList.contains("offering");
    element.classList.toggle("offering", offering && stillStuck);

    const nowAssisted = view.assisted && !before.assisted && !happened.has("board-shown");
    const message = sentences(eventMessage(reply.events, view), nowAssisted && words.nowAssisted);
    const marked = view.hint ?? view.coach?.press;
    if (happened.has("board-shown")) {
      focusNext(message, { cell: 0, lead: caption.spoken() });
    } else if (view.phase !== before.phase) {
      focusNext(message);
    } else if (marked !== undefined && (happened.has("hinted") || happened.has("aid-changed"))) {
      board.focus(message, { cell: marked });
    } else if (message) {
      if (happened.has("aid-changed")) board.reveal();
      announce(message);
    }
  }

  async function share() {
    if (!view.code) return announce(words.refusal({ code: "paused" }));
    await copyText(view.code);
    announce(words.codeCopied(view.code));
  }

  /** @param {Rust.Help} help */
  const help = (help) => () => play({ type: "help", help, confirmed: false });

  const tip = commandWords.keysTip(keyName("keys"));
  let codeOnLeaving = "";
  return {
    element,
    show() {
      isOpen = true;
      return reportView();
    },
    arrive(opener) {
      if (opener && result.element.contains(opener) && !result.element.hidden) {
        return focusOn(opener, arrivalMessage(view));
      }
      const cell = view.code === codeOnLeaving ? board.current : 0;
      const lead = sentences(`${common.appName}.`, caption.spoken(), view.newcomer && tip);
      focusNext(arrivalMessage(view), { cell, lead });
    },
    hide() {
      isOpen = false;
      codeOnLeaving = view.code ?? "";
      element.classList.remove("offering");
      reportView();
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
        noteSceneChange();
        return play({ type: "new-round", confirmed: false });
      },
    },
  };
}
