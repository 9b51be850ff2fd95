/** The Me tab: the player's scores, and the ways to suit the app to them. */

import { el } from "../app/dom.js";
import { icon } from "../parts/icons.js";
import { showKeyList } from "../parts/key-list.js";
import { linkRow } from "../parts/link-row.js";
import { tabPage } from "../parts/tabs.js";
import { commandWords } from "../words/commands.js";
import { common } from "../words/common.js";
import { tabWords as words } from "../words/menus.js";

export const styles = ["tabs.css"];

/**
 * @param {import("../app/app.js").App} app
 * @returns {import("../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @param {"scores" | "settings" | "accessibility" | "privacy"} name */
  const row = (name) =>
    linkRow({
      picture: icon(name),
      title: common.screens[name],
      detail: words.about[name],
      onClick: () => app.router.go(name),
    });
  const keys = linkRow({
    picture: icon("keys"),
    title: commandWords.title,
    detail: words.about.keys,
    onClick: () => showKeyList(app),
  });
  const rows = [row("scores"), row("settings"), row("accessibility"), keys, row("privacy")];
  return { element: tabPage(app, "me", el("div", { class: "rows" }, ...rows)) };
}
