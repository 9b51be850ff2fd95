/** The list of everything that the play screen has no room for. */

import { el } from "../app/dom.js";
import { icon } from "../parts/icons.js";
import { linkRow } from "../parts/link-row.js";
import { page } from "../parts/page.js";
import { common } from "../words/common.js";
import { moreWords } from "../words/menus.js";

/** @typedef {import("../app/app.js").App} App */

const DESTINATIONS = /** @type {const} */ ([
  "how-to-play",
  "solver",
  "patterns",
  "settings",
  "accessibility",
]);

/**
 * @param {App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  const rows = DESTINATIONS.map((name) =>
    linkRow({
      picture: icon(name),
      title: common.screens[name],
      detail: moreWords.about[name],
      onClick: () => app.router.go(name),
    }),
  );
  const promise = el("p", { class: "small muted" }, moreWords.promise);
  return {
    element: page(app, common.screens.more, el("div", { class: "rows" }, ...rows), promise),
  };
}
