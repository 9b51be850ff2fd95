/** The play screen: sends what the player does, and draws and speaks what Rust answers. */

import { keyName } from "../../app/commands.js";
import { el } from "../../app/dom.js";
import { modeButtons } from "../../parts/choices.js";
import { planCommands } from "../../parts/plan.js";
import { sendPlay } from "../../parts/playing.js";
import { createReadAloud } from "../../parts/read-aloud.js";
import { shareBoard } from "../../parts/sharing.js";
import { sentence, sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { playWords as words } from "../../words/play.js";
import { createCaption, ruleOf } from "./caption.js";
import { createClock } from "./clock.js";
import { createControls } from "./controls.js";
import { createFigures } from "./figures.js";
import { chooseFromMenu, chooseHelp } from "./menus.js";
import { arrivalMessage, eventMessage, statusMessage } from "./narration.js";
import { createResult } from "./result.js";
import { createStage } from "./stage.js";
import { createTopBar } from "./top-bar.js";
import { createVerdict } from "./verdict.js";

/** @typedef {import("./narration.js").Message} Message */

/** @param {Rust.PlayView} view */
const boardId = ({ round, boardNumber }) => `${round} ${boardNumber}`;

/**
 * @param {import("../../app/app.js").App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.PlayView} */
  let view;
  /** The board on which help has been offered, and the one that was on show on leaving. */
  let offeredOn = "";
  let leftOn = "";

  /** @type {(help: Rust.Help) => () => unknown} */
  const help = (help) => () => play({ type: "help", help, confirmed: false });
  const actions = {
    undo: () => play({ type: "undo" }),
    reset: () => play({ type: "reset" }),
    pause: () => play({ type: view.phase === "paused" ? "resume" : "pause" }),
    ...planCommands(app, () => view, play),
    hint: help("hint"),
    solution: help("solution"),
    coach: help("coach"),
    "new-round": () => play({ type: "new-round", confirmed: false }),
    "give-up": () => play({ type: "give-up", confirmed: false }),
    rules,
    share,
  };

  /** @param {Rust.PlayAction} action */
  const playInTurn = (action) => app.queue.add(() => play(action));
  const stage = createStage(app, {
    onTile: (cell) => play({ type: view.plan?.on ? "mark" : "press", cell }),
    onResume: () => playInTurn({ type: "resume" }),
  });
  const { board } = stage;
  const topBar = createTopBar({ onHome: app.router.home, onMenu: () => offer(chooseFromMenu) });
  const modes = modeButtons((mode) => playInTurn({ type: "choose-mode", mode }));
  const figures = createFigures();
  const clock = createClock(app, { draw, showTime: figures.showTime });
  const caption = createCaption();
  const readAloud = createReadAloud(app, board, {
    status: () => statusMessage({ ...view, ms: clock.now() }),
    obstacle: () => (view.board ? undefined : words.refusal({ code: "paused" })),
    preface: () => (view.plan?.preview ? t("play.previewPreface") : ""),
  });
  const controls = createControls(app, () =>
    view.phase === "playing" ? offer(chooseHelp) : app.queue.add(actions.hint),
  );
  const verdict = createVerdict();
  const result = createResult(app, playInTurn);

  modes.element.classList.add("needs-room");
  stage.element.append(verdict.element);
  readAloud.element.prepend(caption.aside, caption.element);
  const element = el(
    "div",
    { class: "play" },
    ...[topBar, modes, figures, stage, readAloud, controls, result].map((part) => part.element),
  );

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
    modes.show(view.kind);
    for (const part of [topBar, figures, stage, controls, verdict, result]) part.show(view);
    const offersHelp = offeredOn === boardId(view) && view.phase === "playing" && !view.assisted;
    caption.show(view, offersHelp);
    controls.offerHelp(offersHelp);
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
    if (events.some((event) => "reason" in event && "why" in event.reason))
      app.feedback.cue("edge");
    if (happened.has("help-offered")) {
      offeredOn = boardId(view);
      controls.offerHelp(true);
    }

    const { lead, shown } = eventMessage(events, { view, before }, app.settings.current().speech);
    const pointedAt = view.hint ?? view.coach?.press ?? view.order?.[0];
    // Plan swaps buttons, and one of those may have had the focus.
    const isFocusGone = document.activeElement?.matches("body, [hidden]");
    if (happened.has("board-shown")) {
      focusNext({ lead: sentences(ruleOf(view), lead), shown }, board.first());
    } else if (pointedAt !== undefined && (happened.has("hinted") || happened.has("aid-changed"))) {
      focusNext({ lead, shown }, pointedAt);
    } else if (view.phase !== before.phase || isFocusGone) {
      focusNext({ lead, shown });
    } else if (lead || shown) {
      app.announcer.say(shown, lead);
    }
  }

  /**
   * Puts focus on whatever comes next in this phase.
   *
   * @param {Message} message
   * @param {number} [cell]
   */
  function focusNext({ lead, shown }, cell) {
    const options = { lead, preventScroll: true };
    if (view.phase === "playing") return board.focus(shown, { ...options, cell });
    if (view.phase === "paused") return app.focus.moveTo(stage.resume, shown, options);
    app.slips.guardArrival(result.element);
    app.focus.moveTo(result.primary(), shown, options);
  }

  /** @param {typeof chooseFromMenu | typeof chooseHelp} choose */
  async function offer(choose) {
    const choice = await choose(app, view);
    if (choice) app.queue.add(actions[choice]);
  }

  function rules() {
    if (view.kind === "free-play") return app.router.go("free-play");
    const text = !view.canCoach && ruleOf(view);
    if (!text) return app.router.go("how-to-play");
    return app.dialogs.ask({ title: t("play.rules"), text, decline: t("common.close") });
  }

  function share() {
    if (!view.code) return app.announcer.say(words.refusal({ code: "paused" }));
    return shareBoard(app, view.code);
  }

  return {
    element,
    show: clock.open,
    arrive(opener) {
      // The first `show` has failed, and the clock is asking again.
      if (!view) return;
      const { lead, shown } = arrivalMessage(view);
      if (opener && result.element.contains(opener) && !result.element.hidden) {
        return app.focus.moveTo(opener, shown, { lead });
      }
      const tip = view.newcomer && t("commands.keysTip", { key: keyName("keys") });
      const welcome = sentences(!leftOn && sentence(t("common.appName")), ruleOf(view), tip, lead);
      focusNext({ lead: welcome, shown }, leftOn === boardId(view) ? board.current : board.first());
    },
    hide() {
      leftOn = view ? boardId(view) : "";
      offeredOn = "";
      clock.close();
    },
    commands: { ...readAloud.commands, ...actions },
  };
}
