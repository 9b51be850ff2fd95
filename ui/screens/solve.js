/** The Solve tab: the tools that solve boards for the player. */

import { el } from "../app/dom.js";
import { linkRow } from "../parts/link-row.js";
import { emblem } from "../parts/pictures.js";
import { tabPage } from "../parts/tabs.js";
import { t } from "../words/messages.js";

export const styles = ["tabs.css"];

const TOOLS = /** @type {const} */ ([
  { name: "solver", rows: "11000/10010/00111/01010/11100" },
  { name: "patterns", rows: "1101011/1110111/0110110/1001001/0110110/1110111/1101011" },
]);

/**
 * @param {import("../app/app.js").App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const tools = TOOLS.map(({ name, rows }) =>
    linkRow({
      picture: emblem(rows),
      title: t(`common.screens.${name}`),
      detail: t(`tabs.about.${name}`),
      onClick: () => app.router.go(name),
    }),
  );
  return { element: tabPage(app, "solve", el("div", { class: "rows tools" }, ...tools)) };
}
