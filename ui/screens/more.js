/** The list of everything that the play screen has no room for. */

import { el } from "../app/dom.js";
import { go } from "../app/router.js";
import { icon } from "../parts/icons.js";
import { linkRow } from "../parts/link-row.js";
import { page } from "../parts/page.js";
import { common } from "../words/common.js";
import { moreWords } from "../words/menus.js";

const DESTINATIONS = /** @type {const} */ ([
  "how-to-play",
  "solver",
  "patterns",
  "settings",
  "accessibility",
]);

/** @returns {import("../app/router.js").Screen} */
export function createScreen() {
  const rows = DESTINATIONS.map((name) =>
    linkRow({
      picture: icon(name),
      title: common.screens[name],
      detail: moreWords.about[name],
      onClick: () => go(name),
    }),
  );
  const promise = el("p", { class: "small muted" }, moreWords.promise);
  return { element: page(common.screens.more, el("div", { class: "rows" }, ...rows), promise) };
}
