/** The play screen's top bar: the app's name and the way to every other screen. */

import { button, el } from "../../app/dom.js";
import { boardPicture } from "../../board/lamps.js";
import { icon } from "../../parts/icons.js";
import { common } from "../../words/common.js";
import { playWords } from "../../words/play.js";

/** @typedef {import("../../app/app.js").App} App */

/** Those that need room give way on a narrow screen. More lists them too. */
const DESTINATIONS = /** @type {const} */ ([
  { name: "levels", needsRoom: false },
  { name: "daily", needsRoom: false },
  { name: "learn", needsRoom: false },
  { name: "scores", needsRoom: false },
  { name: "solver", needsRoom: true },
  { name: "settings", needsRoom: true },
  { name: "more", needsRoom: false },
]);

const EMBLEM = { rows: 3, columns: 3, states: 2, cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] };

/** @param {App} app */
export function createHeader(app) {
  const links = DESTINATIONS.map(({ name, needsRoom }) =>
    button([icon(name), el("span", {}, common.screens[name])], () => app.router.go(name), {
      class: needsRoom ? "quiet needs-room" : "quiet",
      "data-offered": name === "learn",
    }),
  );
  return el(
    "header",
    { class: "top" },
    el("h1", {}, boardPicture(EMBLEM), el("span", {}, common.appName)),
    el("nav", { "aria-label": playWords.elsewhere }, ...links),
  );
}
