/** The Scores screen: one mode's records at a time. */

import { button, el, setChildren } from "../../app/dom.js";
import { modeButtons } from "../../parts/choices.js";
import { page } from "../../parts/page.js";
import { createPager } from "../../parts/pager.js";
import { startPlaying } from "../../parts/playing.js";
import { t } from "../../words/messages.js";
import { scoreWords as words } from "../../words/scores.js";
import { daysTable, historyTable, summary, trend } from "./records.js";
import { createTransfer } from "./transfer.js";

export const styles = ["scores.css"];

/** @typedef {import("../../app/app.js").App} App */

/**
 * @param {App} app
 * @param {Rust.Mode} mode
 */
const invitation = (app, mode) =>
  el(
    "div",
    { class: "card stack" },
    el("p", {}, t("scores.empty", { mode: t(`common.modes.${mode}`) })),
    button(
      t("scores.play", { mode: t(`common.modes.${mode}`) }),
      () => startPlaying(app, { type: "choose-mode", mode }),
      {
        class: "primary",
      },
    ),
  );

/**
 * @param {App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {Rust.ScoresView} */
  let view;
  const records = el("div", { class: "stack" });
  const days = el("div");
  const modes = modeButtons(async (mode) => {
    await send({ type: "show", mode, page: 0 });
    app.announcer.sayUnseen(words.showing(view));
  });
  const pager = createPager(app, (page) => send({ type: "show", mode: view.mode, page }));
  const transfer = createTransfer(app, {
    view: () => view,
    refresh: () => send({ type: "show", mode: view.mode, page: 0 }),
    clear: () => send({ type: "clear" }),
  });

  /** @param {Rust.ScoresAction} action */
  async function send(action) {
    view = (await app.door.act("scores", action)).view;
    modes.show(view.mode);
    pager.show(view.page, view.pages, t("scores.page", { page: view.page + 1, pages: view.pages }));
    setChildren(days, daysTable(view));
    days.hidden = !days.firstChild;
    if (view.rounds === 0) return setChildren(records, invitation(app, view.mode));
    const history = [el("h2", {}, t("scores.history")), historyTable(app, view)];
    setChildren(records, summary(view), ...trend(view), ...history);
  }

  const meaning = el("p", { class: "small muted" }, t("common.scoreMeaning"));
  return {
    element: page(
      app,
      t("common.screens.scores"),
      modes.element,
      records,
      pager.element,
      meaning,
      days,
      transfer,
    ),
    gist: () => words.showing(view),
    show: () => send({ type: "show", mode: null, page: 0 }),
  };
}
