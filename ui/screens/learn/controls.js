/** The buttons under a lesson's board: the answers to a question, help, and the way on. */

import { commandButton } from "../../app/commands.js";
import { button, el, setAttributes, setChildren, setText } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";
import { commandWords } from "../../words/commands.js";
import { learnWords as words } from "../../words/learn.js";
import { pressesPicture } from "./figures.js";

/** @param {(choice: number) => void} onAnswer */
export function createAnswers(onAnswer) {
  const element = el("div", {
    class: "buttons answers",
    role: "group",
    "aria-label": words.answers,
  });
  return {
    element,
    /** @param {Rust.StepView} step a new one */
    offer({ choices, board }) {
      const buttons = choices.map((choice, at) => {
        const name = words.choice(choice, at);
        return Array.isArray(choice)
          ? button(pressesPicture(board.columns, choice), () => onAnswer(at), {
              "aria-label": name,
            })
          : button(name, () => onAnswer(at));
      });
      setChildren(element, ...buttons);
      element.hidden = choices.length === 0;
    },
    /** @param {Rust.StepView} step */
    show({ answer }) {
      for (const [at, choice] of [...element.children].entries()) {
        choice.classList.toggle("chosen", at === answer);
      }
    },
  };
}

export function createControls() {
  const previous = commandButton("previous-step", [icon("back")]);
  setAttributes(previous, { "aria-label": commandWords.names["previous-step"], class: "previous" });
  const reset = commandButton("reset");
  const hint = commandButton("hint");
  const work = commandButton("work");
  const next = commandButton("next-step");
  return {
    element: el("div", { class: "buttons lesson-controls" }, previous, reset, hint, work, next),
    next,
    /** @type {(step: Rust.StepView, lessons: Rust.LessonView[]) => void} */
    show(step, lessons) {
      const { steps, passed } = lessons[step.lesson - 1];
      const isQuestion = step.choices.length > 0;
      const onward = step.lesson < lessons.length ? words.nextLesson : words.finish;
      setText(work, step.equations ? words.eliminate : words.chase);
      setText(next, step.number < steps ? words.next : onward);
      setAttributes(previous, { hidden: step.number === 1 });
      setAttributes(reset, { hidden: isQuestion && !step.done });
      setAttributes(hint, { hidden: isQuestion || step.done });
      setAttributes(work, { hidden: !step.works || step.done });
      setAttributes(next, { hidden: step.number > passed, class: step.done ? "primary" : null });
    },
  };
}
