/** The buttons under a lesson's board: the answers to a question, help, and the way on. */

import { button, el, idOf, setAttributes, setChildren, setText } from "../../app/dom.js";
import { marksOn, readMarks } from "../../board/reading.js";
import { icon } from "../../parts/icons.js";
import { pressesPicture } from "../../parts/pictures.js";
import { createPlanButtons, quietOffer } from "../../parts/plan.js";
import { learnWords as words } from "../../words/learn.js";
import { t } from "../../words/messages.js";

/** @typedef {import("../../app/app.js").App} App */

/** @type {(step: Rust.StepView, index: number, onClick: () => void) => HTMLElement} */
function answerButton({ choices, board }, index, onClick) {
  const choice = choices[index];
  const name = words.choice(choice, index);
  if (!Array.isArray(choice)) return button(name, onClick);
  const marks = marksOn(board, "press", t("board.marks.press"), choice);
  const description = el("span", { hidden: true }, readMarks(board, marks));
  return button([pressesPicture(board.columns, choice), description], onClick, {
    "aria-label": name,
    "aria-describedby": idOf(description),
  });
}

/**
 * @param {App} app
 * @param {(choice: number) => void} onAnswer
 */
export function createControls(app, onAnswer) {
  const previous = app.commands.button("previous-step", [icon("back")]);
  setAttributes(previous, { "aria-label": t("commands.names.previous-step"), class: "previous" });
  const answers = el("div", {
    class: "buttons answers",
    role: "group",
    "aria-label": t("learn.answers"),
  });
  const reset = app.commands.button("reset");
  const hint = app.commands.button("hint");
  const work = app.commands.button("work");
  const plan = createPlanButtons(app);
  const quiet = app.commands.button("quiet");
  quiet.classList.add("quiet-choice");
  const planBar = el("div", { class: "bar" }, plan.clear, plan.toggle, plan.play);
  const next = app.commands.button("next-step");
  return {
    element: el(
      "div",
      { class: "buttons lesson-controls" },
      previous,
      answers,
      planBar,
      reset,
      hint,
      quiet,
      work,
      next,
    ),
    next,
    /** @param {Rust.StepView} step a new one */
    offerAnswers(step) {
      setChildren(
        answers,
        ...step.choices.map((_, at) => answerButton(step, at, () => onAnswer(at))),
      );
    },
    /** @type {(step: Rust.StepView, lessons: Rust.LessonView[]) => void} */
    show(step, lessons) {
      const { steps, passed, place } = lessons[step.lesson - 1];
      const isQuestion = step.choices.length > 0;
      const onward = place < lessons.length ? t("learn.nextLesson") : t("learn.finish");
      setText(work, step.equations ? t("learn.eliminate") : t("learn.chase"));
      setText(next, step.number < steps ? t("learn.next") : onward);
      setAttributes(previous, { hidden: step.number === 1 });
      setAttributes(answers, { hidden: !isQuestion || step.done });
      for (const [at, choice] of [...answers.children].entries()) {
        choice.classList.toggle("chosen", at === step.answer);
      }
      const planning = !step.done && !!step.plan?.on;
      // A narrow screen has room for one of the two, and the patterns come once the chase is over.
      const offersQuiet = !!step.plan?.quiet.length && (!step.hasHints || !!quietOffer(step));
      plan.show(step);
      setAttributes(planBar, { hidden: !step.plan || step.done });
      setAttributes(quiet, { hidden: !offersQuiet });
      setAttributes(reset, { hidden: !step.canReset || planning });
      setAttributes(hint, { hidden: !step.hasHints || step.done || offersQuiet });
      setAttributes(work, { hidden: !step.works || step.done });
      setAttributes(next, { hidden: step.number > passed, class: step.done ? "primary" : null });
    },
  };
}
