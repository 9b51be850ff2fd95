/** The How to play page: the rules, the modes, the score, the dealer and the chase table. */

import { el, setChildren } from "../app/dom.js";
import { readingTip } from "../parts/key-list.js";
import { page } from "../parts/page.js";
import { rowPicture } from "../parts/pictures.js";
import { table } from "../parts/table.js";
import { numerals } from "../words/common.js";
import { howToPlayWords as words } from "../words/how-to-play.js";
import { t } from "../words/messages.js";

export const styles = ["how-to-play.css"];

/** @typedef {import("../app/app.js").App} App */

/** @param {string[]} texts */
const paragraphs = (texts) => texts.map((text) => el("p", {}, text));

/** @param {string[]} texts */
const steps = (texts) => el("ol", {}, ...texts.map((text) => el("li", {}, text)));

/** @param {Rust.Facts} facts */
const chaseTable = (facts) =>
  table({
    caption: t("howToPlay.tableCaption", { side: facts.side }),
    showCaption: true,
    columns: [t("howToPlay.columns.lit"), t("howToPlay.columns.press")],
    rows: facts.table.map(({ lastRow, firstRows }) => [
      el("span", { class: "last-row" }, rowPicture(facts.side, lastRow), numerals(lastRow)),
      numerals(firstRows[0]),
    ]),
  });

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const content = el("div", { class: "stack how-to-play" });

  async function show() {
    const { view } = await app.door.act("how-to-play", { type: "show" });
    const modes = [
      ...view.modes.map(([mode, recipe]) => words.modeRow(t(`common.modes.${mode}`), recipe)),
      words.modeRow(t("common.screens.daily"), view.daily),
    ];
    setChildren(
      content,
      el("h2", {}, t("howToPlay.rules")),
      ...paragraphs([
        t("howToPlay.rulesText.press"),
        t("howToPlay.rulesText.par"),
        t("howToPlay.rulesText.plan"),
        t("howToPlay.rulesText.others"),
      ]),
      el("h2", {}, t("howToPlay.modes")),
      table({
        caption: t("howToPlay.modes"),
        columns: [
          t("common.mode"),
          t("howToPlay.columns.boards"),
          t("howToPlay.columns.size"),
          t("play.par.label"),
        ],
        rows: modes,
      }),
      ...paragraphs(words.modesText(view)),
      el("h2", {}, t("howToPlay.score")),
      table({
        caption: t("howToPlay.score"),
        columns: [t("result.part"), t("result.pointsColumn"), t("howToPlay.columns.fullMarks")],
        rows: words.scoreRows(view),
      }),
      ...paragraphs([t("howToPlay.scoreText"), t("common.scoreMeaning")]),
      el("h2", {}, t("howToPlay.dealing")),
      ...paragraphs(words.dealingText(view.facts)),
      el("h2", {}, t("howToPlay.chase")),
      steps([
        t("howToPlay.chaseSteps.first"),
        t("howToPlay.chaseSteps.second"),
        t("howToPlay.chaseSteps.third"),
      ]),
      chaseTable(view.facts),
      ...paragraphs([t("howToPlay.chaseText.others"), t("howToPlay.chaseText.small")]),
      el("h2", {}, t("howToPlay.par")),
      steps([
        t("howToPlay.parSteps.first"),
        t("howToPlay.parSteps.second"),
        t("howToPlay.parSteps.third"),
      ]),
    );
  }
  return {
    element: page(app, t("common.screens.how-to-play"), content),
    show,
    gist: readingTip,
  };
}
