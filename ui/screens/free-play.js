/** The Free play rules screen. Nothing changes until Play is chosen. */

import { button, el, setText } from "../app/dom.js";
import { choiceButtons, optionsOf } from "../parts/choices.js";
import { icon } from "../parts/icons.js";
import { formLayout, page } from "../parts/page.js";
import { startPlaying } from "../parts/playing.js";
import { createRulesForm } from "../parts/rules-form.js";
import { worksheetButton } from "../parts/worksheet.js";
import { sentence, sentences } from "../words/common.js";
import { t } from "../words/messages.js";
import { formWords, freePlayWords as words } from "../words/rules-form.js";

export const styles = ["solver.css"];

/** @typedef {import("../app/app.js").App} App */

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.RulesView} */
  let rules;
  /** @type {Rust.Start} */
  let start;
  /** @type {Rust.Misfit[]} */
  let misfits = [];

  const form = createRulesForm((change) =>
    app.queue.add(async () => {
      const { view } = await app.door.act("free-play", {
        type: "edit",
        setup: rules.setup,
        change,
      });
      ({ rules, misfits } = view);
      draw();
      if (view.fault) app.announcer.say(formWords.unchanged(view.fault));
      else app.announcer.sayUnseen(form.spoken());
    }),
  );
  const starts = choiceButtons(t("freePlay.start"), optionsOf(words.starts("off")), (chosen) => {
    start = chosen;
    draw();
    app.announcer.sayUnseen(about.textContent);
  });
  const about = el("p", { class: "small muted" });
  const choose = () => {
    const choice = { setup: rules.setup, start };
    return startPlaying(app, { type: "choose-free-play", choice, confirmed: false });
  };

  function draw() {
    form.show(rules, misfits);
    starts.show(start, words.starts(rules.setup.goal));
    setText(about, words.about(rules.board)[start]);
  }

  const title = t("common.screens.free-play");
  return {
    element: page(
      app,
      title,
      formLayout(
        [form.element],
        [
          el("div", { class: "layers" }, el("h2", {}, t("freePlay.start")), starts.element),
          button([icon("play"), t("freePlay.play")], () => app.queue.add(choose), {
            class: "primary",
          }),
          about,
          worksheetButton(app, () => ({
            choice: { type: "fresh", setup: rules.setup },
            title: t("worksheet.fresh"),
          })),
        ],
      ),
    ),
    async show() {
      const { view } = await app.door.act("free-play", { type: "show" });
      [rules, misfits, start] = [view.rules, view.misfits, view.choice.start];
      draw();
    },
    arrive: () =>
      app.focus.moveTo(form.first(), "", { lead: sentences(sentence(title), form.spoken()) }),
  };
}
