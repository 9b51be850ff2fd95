/** A lesson: sends what the learner does, and draws and speaks what Rust makes of it. */

import { el, setAttributes, setChildren, setText } from "../../app/dom.js";
import { Board } from "../../board/board.js";
import { marksOn, readBoard } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { boardPage } from "../../parts/page.js";
import { planCommands, planState, showWithPlan } from "../../parts/plan.js";
import { createReadAloud } from "../../parts/read-aloud.js";
import { sentences } from "../../words/common.js";
import { learnWords as words } from "../../words/learn.js";
import { t } from "../../words/messages.js";
import { createControls } from "./controls.js";
import { figureOf } from "./figures.js";
import { eventMessage, nextMove, wordsOf } from "./narration.js";

export const styles = ["lesson.css", "lesson-figures.css"];

/** @typedef {import("../../app/app.js").App} App */
/** @typedef {import("./narration.js").StepWords} StepWords */

/** @type {(step: Rust.StepView, own: StepWords) => import("../../board/reading.js").Marks[]} */
const marksOf = ({ board, outlined, ringed, hint }, own) =>
  [
    marksOn(board, "outline", own.outline ?? "", outlined),
    marksOn(board, "press", own.ring ?? t("board.marks.press"), ringed),
    marksOn(board, "target", t("board.marks.hint"), hint === null ? [] : [hint]),
  ].filter(({ counts }) => counts.includes(1));

/**
 * Where a step calls tiles by number, their names do too, and during elimination they hold their
 * equations.
 *
 * @param {Rust.StepView} step
 */
function tileNotes({ board, givenTrail, equations, id }) {
  if (equations && id !== "equation") return equations.map((one, at) => words.equation(at, one));
  return equations || givenTrail.length > 0
    ? board.cells.map((_, cell) => t("board.ringPlace", { number: cell + 1 }))
    : [];
}

/**
 * @param {App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.LessonView[]} */
  let lessons;
  /** @type {Rust.StepView} */
  let step;
  /** @type {StepWords} */
  let own;
  let figureSpoken = "";
  let arrivalMessage = "";

  const board = new Board(app, { onPress: (cell) => learn({ type: "press", cell }) });
  const readAloud = createReadAloud(app, board, {
    status,
    preface: () => (step.plan?.preview ? t("play.previewPreface") : ""),
  });
  const controls = createControls(app, (choice) =>
    app.queue.add(() => learn({ type: "answer", choice })),
  );
  const progress = el("div", { class: "lesson-progress", role: "img" });
  const task = el("p", { class: "task" });
  const learntText = el("span");
  const learnt = el("p", { class: "learnt" }, icon("check"), learntText);
  const prompt = el("div", { class: "prompt" }, task, learnt);
  const figure = el("div", { class: "figure-slot" });
  const element = boardPage(app, "", {
    before: [progress, prompt],
    board: board.element,
    after: [readAloud.element, figure, controls.element],
  });
  element.classList.add("lesson");
  const heading = /** @type {HTMLElement} */ (element.querySelector("h1"));

  const lesson = () => lessons[step.lesson - 1];
  const place = () => t("learn.step", { number: step.number, steps: lesson().steps });
  const isLastStep = () => step.number === lesson().steps;

  function status() {
    const instruction = step.done ? own.learnt : sentences(own.task, nextMove(step));
    return sentences(place(), instruction, planState(step), figureSpoken);
  }

  /** @param {Rust.Facts} facts */
  function draw(facts) {
    const notes = tileNotes(step);
    const shown = figureOf(step, facts);
    figureSpoken = shown?.spoken ?? "";
    setAttributes(element, { "data-flips": step.flips, "data-numerals": notes.length > 0 });
    setText(heading, words.title(step.lesson));
    const pips = Array.from({ length: lesson().steps }, (_, at) =>
      el("span", { "data-passed": at < lesson().passed, "data-current": at + 1 === step.number }),
    );
    setChildren(progress, ...pips);
    setAttributes(progress, { "aria-label": place() });
    setText(task, own.task);
    setText(learntText, own.learnt);
    setAttributes(task, { "aria-hidden": step.done || null });
    setAttributes(learnt, { "aria-hidden": !step.done || null });
    board.setNumbered(notes.length === 0);
    showWithPlan(board, step, () => marksOf(step, own), { notes });
    setChildren(figure, shown?.element);
    figure.hidden = !shown;
    controls.show(step, lessons);
  }

  /** @param {Rust.LearnAction} action */
  async function send(action) {
    const { view, events } = await app.door.act("learn", action);
    if (!view.step) throw new Error(words.refusal("not-here"));
    lessons = view.lessons;
    step = view.step;
    own = wordsOf(step, view.facts);
    const happened = new Set(events.map(({ type }) => type));
    if (happened.has("step-shown")) {
      // Fresh tiles, so that focus arrives on one even if it was on the board already.
      board.clear();
      controls.offerAnswers(step);
    }
    draw(view.facts);
    return { happened, message: eventMessage(events, step, own, app.settings.current().speech) };
  }

  /** @type {(message: string, title?: string) => void} */
  function beginStep(message, title) {
    const shown = step.plan?.preview ?? step.board;
    const isBlank = shown.remaining === 0 && board.marks.length === 0;
    const lead = sentences(
      title,
      place(),
      own.task,
      step.plan?.preview && t("play.previewPreface"),
      !isBlank && !step.need && readBoard(shown, board.marks),
      step.choices.length > 0 && t("learn.answersFollow"),
      figureSpoken && t("learn.statusReadsFigure"),
      own.byEar,
    );
    scrollTo(0, 0);
    board.focus(message, { cell: 0, lead, preventScroll: true });
  }

  /** @param {string} message */
  function endStep(message) {
    board.celebrate(board.current, isLastStep());
    app.slips.guardArrival(controls.element);
    const lead = sentences(t("learn.stepDone"), own.learnt);
    app.focus.moveTo(controls.next, sentences(message, isLastStep() && t("learn.lessonDone")), {
      lead,
    });
    // With large text the two do not fit together, and this is to be read first.
    prompt.scrollIntoView({ block: "nearest" });
  }

  /** @param {Rust.LearnAction} action */
  async function learn(action) {
    const wasDone = step.done;
    const { happened, message } = await send(action);
    // Plan swaps buttons, and one of those may have had the focus.
    const isFocusGone = document.activeElement?.matches("body, [hidden]");
    if (happened.has("step-shown")) beginStep(message);
    else if (happened.has("step-done")) endStep(message);
    else if (happened.has("hinted")) board.focus(message, { cell: step.hint ?? undefined });
    else if ((wasDone && !step.done) || (step.plan && isFocusGone)) board.focus(message);
    else app.announcer.say(message);
  }

  function goOn() {
    if (!isLastStep() || lesson().passed < lesson().steps) return learn({ type: "next" });
    const following = lessons.find((other) => other.place === lesson().place + 1);
    return following ? app.router.go("lesson", following.number) : app.router.back();
  }

  return {
    element,
    /** @param {number} number counted from 1 */
    async show(number) {
      arrivalMessage = (await send({ type: "open", lesson: number })).message;
    },
    arrive: () => beginStep(arrivalMessage, words.lesson(lesson())),
    commands: {
      ...readAloud.commands,
      ...planCommands(app, () => step, learn),
      reset: () => learn({ type: "reset" }),
      hint: () => learn({ type: "hint" }),
      work: () => learn({ type: "work" }),
      "previous-step": () => learn({ type: "previous" }),
      "next-step": goOn,
    },
  };
}
