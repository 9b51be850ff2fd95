/** The Review screen: a board that is over, a step at a time, as it was played or at par. */

import { button, el, setAttributes, setAvailable, setChildren, setText } from "../../app/dom.js";
import { Board } from "../../board/board.js";
import { placeName } from "../../board/reading.js";
import { disclosure } from "../../parts/disclosure.js";
import { boardLayout, pageHeader } from "../../parts/page.js";
import { createReadAloud } from "../../parts/read-aloud.js";
import { sentence, sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { measure } from "../../words/play.js";
import { reviewWords as words } from "../../words/review.js";
import { comparedPresses, leftChart, stepsTable } from "./figures.js";
import { createPlayback } from "./playback.js";
import { ownWay, parWay } from "./ways.js";

export const styles = ["review.css"];

/**
 * @param {import("../../app/app.js").App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.ReviewView} */
  let view;
  /** @type {import("./ways.js").Way} */
  let way;
  let isPar = false;
  /** How many steps have been made. */
  let position = 0;

  const board = new Board(app, {
    onPress: () =>
      app.announcer.say(stepper.hidden ? t("review.nothingMade") : t("review.lookOnly")),
    numbered: true,
  });
  const readAloud = createReadAloud(app, board, { status: () => way.describe(position) });
  const playback = createPlayback(app, advance);
  const otherWay = button("", () => app.queue.add(changeWay));
  const summary = el("p");
  const previous = app.commands.button("previous-step", [t("review.previous")]);
  const next = app.commands.button("next-step", [t("review.next")]);
  const slider = el("input", { type: "range", min: 0, "aria-label": t("review.slider") });
  const stepper = el("div", { class: "stepper" }, playback.button, previous, slider, next);
  const comparison = el("div", { class: "comparison" });
  const chart = el("div");
  const steps = el("div");
  const history = el(
    "div",
    { class: "stack" },
    el("h2", {}, t("review.chart")),
    chart,
    disclosure(t("review.allSteps"), steps).element,
  );
  const element = el(
    "div",
    { class: "page wide review" },
    pageHeader(app, t("common.screens.review"), otherWay),
    boardLayout({
      before: [summary],
      board: board.element,
      after: [readAloud.element, stepper, comparison, history],
    }),
  );

  slider.addEventListener("input", () => {
    playback.stop();
    moveTo(slider.valueAsNumber);
  });
  // Whatever else the player turns to must not be talked over.
  element.addEventListener("focusin", ({ target }) => {
    if (target !== playback.button) playback.stop();
  });

  function draw() {
    const { cells, wanted } = way.steps[position - 1] ?? view.start;
    board.show({ ...view.start, cells, wanted }, way.marks(position));
    slider.valueAsNumber = position;
    setAttributes(slider, { "aria-valuetext": words.position(position, way.steps.length) });
    setAvailable(previous, position > 0);
    setAvailable(next, position < way.steps.length);
    if (!isPar) setChildren(chart, ...leftChart(view, position));
  }

  /** @param {boolean} wantsPar shows that way from its start */
  function begin(wantsPar) {
    isPar = wantsPar;
    way = isPar ? parWay(view) : ownWay(view);
    position = 0;
    setText(summary, way.summary);
    setText(otherWay, isPar ? t("review.ownWay") : t(`review.${measure(view.bestKnown)}.watch`));
    otherWay.classList.toggle("primary", !isPar);
    setAttributes(slider, { max: way.steps.length });
    stepper.hidden = way.steps.length === 0;
    history.hidden = stepper.hidden || isPar;
    playback.button.hidden = !(isPar && playback.isOffered());
    draw();
  }

  /** @param {string} lead */
  function focusSteps(lead) {
    if (stepper.hidden) board.focus(way.describe(position), { lead });
    else app.focus.moveTo(next, way.describe(position), { lead });
  }

  function changeWay() {
    playback.stop();
    begin(!isPar);
    if (playback.button.hidden) return focusSteps(way.summary);
    playback.start(way.summary);
    app.focus.moveTo(playback.button, "", { lead: way.summary });
  }

  /** @param {number} wanted */
  function moveTo(wanted) {
    if (wanted < 0) return app.announcer.say(t("review.noEarlier"));
    if (wanted > way.steps.length) return app.announcer.say(t("review.noLater"));
    position = wanted;
    draw();
    app.announcer.say(way.describe(position));
  }

  function advance() {
    const press = sentence(placeName(view.start, view.parSteps[position].cell));
    position += 1;
    draw();
    const isLast = position === way.steps.length;
    app.announcer.say(sentences(press, isLast && t("review.clearedIn", { count: position })));
    return isLast ? undefined : press;
  }

  function playOrPause() {
    if (playback.button.hidden) return;
    if (playback.isRunning()) {
      playback.stop();
      return app.announcer.say(words.paused(position, way.steps.length));
    }
    if (position === way.steps.length) begin(true);
    playback.start(t("review.playing"));
    app.announcer.say(t("review.playing"));
  }

  const byHand = Object.entries({
    ...readAloud.commands,
    "previous-step": () => moveTo(position - 1),
    "next-step": () => moveTo(position + 1),
  }).map(([id, run]) => [
    id,
    () => {
      playback.stop();
      return run();
    },
  ]);

  return {
    element,
    /** @param {number} number the board's place in the round, counted from 0 */
    async show(number) {
      const reply = await app.door.act("review", { type: "show", board: number });
      if (!reply.view) throw new Error(t("review.gone"));
      view = reply.view;
      setChildren(comparison, ...comparedPresses(view));
      setChildren(steps, stepsTable(view));
      begin(false);
    },
    arrive: () => focusSteps(sentences(sentence(t("common.screens.review")), way.summary)),
    hide: playback.stop,
    commands: { ...Object.fromEntries(byHand), pause: playOrPause },
  };
}
