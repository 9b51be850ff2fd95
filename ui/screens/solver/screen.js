/** The Solver screen: sends what the player does, and hands Rust's answer to the step on show. */

import { createKeepAwake } from "../../app/awake.js";
import { el, setAttributes } from "../../app/dom.js";
import { Board } from "../../board/board.js";
import { choiceButtons } from "../../parts/choices.js";
import { boardLayout, messageBar, pageHeader } from "../../parts/page.js";
import { createReadAloud } from "../../parts/read-aloud.js";
import { sentence, sentences } from "../../words/common.js";
import { named, t } from "../../words/messages.js";
import { solverWords as words } from "../../words/solver.js";
import { createAnswerStep } from "./answer.js";
import { createChecklistStep } from "./checklist.js";
import { createLightsStep } from "./lights.js";
import { createPasteStep } from "./paste.js";
import { createRulesStep } from "./rules.js";

export const styles = ["solver.css"];

/** @typedef {import("../../app/app.js").App} App */
/** @typedef {import("./step.js").Step<Rust.SolverStep>} AnyStep */

/**
 * @param {App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.SolverView} */
  let view;
  /** Where Cancel leads from pasting. */
  let beforePaste = /** @type {Rust.SolverStep} */ ("lights");

  const keepAwake = createKeepAwake();
  /** @type {import("./step.js").Send} */
  const send = (action) => app.queue.add(() => solve(action));
  const board = new Board(app, { onPress: (cell) => solve({ type: "tap", cell }), numbered: true });
  const readAloud = createReadAloud(app, board, {
    status: () => step().status?.(view) ?? "",
    obstacle: () => (step().heading ? undefined : words.refusal({ code: "not-here" })),
  });
  const cancelPaste = () => send({ type: "cancel-paste", step: beforePaste });
  const paste = createPasteStep(app, send, cancelPaste);
  const steps = {
    rules: createRulesStep(app, send),
    lights: createLightsStep(app, send, board),
    paste,
    solution: createAnswerStep(app, send, board),
    checklist: createChecklistStep(app, send, board),
  };

  const step = () => /** @type {AnyStep} */ (/** @type {unknown} */ (steps[view.step]));
  const tabs = choiceButtons(
    t("solver.stepsLabel"),
    named("solver.steps", ["rules", "lights", "solution", "checklist"]),
    (step) => send({ type: "go-to", step }),
  );

  const withBoard = [steps.lights, steps.solution, steps.checklist];
  const layout = boardLayout({
    before: withBoard.map(({ heading }) => heading),
    board: board.element,
    after: [readAloud.element, ...withBoard.map(({ element }) => element)],
  });
  const formSlot = messageBar();
  const header = pageHeader(app, t("common.screens.solver"), tabs.element);
  const parts = [header, layout, steps.rules.element, paste.element, formSlot];
  const element = el("div", { class: "page wide solver" }, ...parts);

  // Pasting anywhere but into a field previews what was pasted.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const inField = document.activeElement?.matches("textarea, [type=text]");
    if (!text || inField || !element.isConnected || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    paste.read(text);
  });

  /** @param {Extract<Rust.Reply, { area: "solver" }>} reply */
  function draw(reply) {
    view = reply.view;
    if (view.step !== "paste") beforePaste = view.step;
    setAttributes(element, { "data-step": view.step });
    tabs.show(view.step === "paste" ? "lights" : view.step);
    for (const other of Object.values(steps)) {
      for (const part of [other.element, other.heading]) if (part) part.hidden = other !== step();
    }
    layout.hidden = !step().heading;
    formSlot.hidden = !layout.hidden;
    step().draw(view, reply.event);
    keepAwake(view.step === "checklist" && view.next !== null);
  }

  /** @param {string} lead */
  function arrive(lead) {
    app.announcer.showIn(
      layout.hidden ? formSlot : (layout.querySelector(".message-slot") ?? layout),
    );
    scrollTo(0, 0);
    step().arrive(view, lead);
  }

  /** @param {Rust.SolverAction} action */
  async function solve(action) {
    const before = view.step;
    const reply = await app.door.act("solver", action);
    const { event } = reply;
    draw(reply);
    if (event.type === "refused") return app.announcer.say(words.refusal(event.reason));
    if (view.step === before && event.type !== "step-shown") return step().tell(view, event);
    arrive(
      sentences(
        event.type === "pasted" && t("solver.pasted"),
        event.type === "begun" && t("solver.begun"),
      ),
    );
  }

  return {
    element,
    show: async () => draw(await app.door.act("solver", { type: "show" })),
    arrive: () => arrive(sentence(t("common.screens.solver"))),
    hide: () => keepAwake(false),
    commands: {
      ...readAloud.commands,
      undo: () => solve({ type: "undo" }),
      "previous-step": () => solve({ type: "previous" }),
      "next-step": () => solve({ type: "next" }),
      back() {
        if (view.step === "paste") return cancelPaste();
        const holdsTile = view.step === "lights" && view.chosen !== null && !view.hasSwitches;
        return holdsTile ? send({ type: "let-go" }) : app.router.back();
      },
    },
  };
}
