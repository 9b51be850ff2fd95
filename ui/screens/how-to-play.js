/** The How to play page: the rules, the modes, the score, the dealer and the chase table. */

import { el, setChildren } from "../app/dom.js";
import { readingTip } from "../parts/key-list.js";
import { page } from "../parts/page.js";
import { rowPicture } from "../parts/pictures.js";
import { table } from "../parts/table.js";
import { common } from "../words/common.js";
import { howToPlayWords as words } from "../words/how-to-play.js";

export const styles = ["how-to-play.css"];

/** @typedef {import("../app/app.js").App} App */

/** @param {string[]} texts */
const paragraphs = (texts) => texts.map((text) => el("p", {}, text));

/** @param {string[]} texts */
const steps = (texts) => el("ol", {}, ...texts.map((text) => el("li", {}, text)));

/** @param {Rust.Facts} facts */
const chaseTable = (facts) =>
  table({
    caption: words.tableCaption(facts),
    showCaption: true,
    columns: words.tableColumns,
    rows: facts.table.map(({ lastRow, firstRows }) => [
      el("span", { class: "last-row" }, rowPicture(facts.side, lastRow), words.columns(lastRow)),
      words.columns(firstRows[0]),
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
      ...view.modes.map(([mode, recipe]) => words.modeRow(common.modes[mode], recipe)),
      words.modeRow(common.screens.daily, view.daily),
    ];
    setChildren(
      content,
      el("h2", {}, words.rules),
      ...paragraphs(words.rulesText),
      el("h2", {}, words.modes),
      table({ caption: words.modes, columns: words.modeColumns, rows: modes }),
      ...paragraphs(words.modesText(view)),
      el("h2", {}, words.score),
      table({ caption: words.score, columns: words.scoreColumns, rows: words.scoreRows(view) }),
      ...paragraphs(words.scoreText),
      el("h2", {}, words.dealing),
      ...paragraphs(words.dealingText(view.facts)),
      el("h2", {}, words.chase),
      steps(words.chaseSteps),
      chaseTable(view.facts),
      ...paragraphs(words.chaseText),
      el("h2", {}, words.par),
      steps(words.parSteps),
    );
  }
  return {
    element: page(app, common.screens["how-to-play"], content),
    show,
    gist: readingTip,
  };
}
