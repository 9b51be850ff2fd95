/** The Me tab: the player's scores, and the ways to suit the app to them. */

import { el } from "../app/dom.js";
import { icon } from "../parts/icons.js";
import { showKeyList } from "../parts/key-list.js";
import { linkRow } from "../parts/link-row.js";
import { tabPage } from "../parts/tabs.js";
import { t } from "../words/messages.js";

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
      title: t(`common.screens.${name}`),
      detail: t(`tabs.about.${name}`),
      onClick: () => app.router.go(name),
    });
  const keys = linkRow({
    picture: icon("keys"),
    title: t("commands.title"),
    detail: t("tabs.about.keys"),
    onClick: () => showKeyList(app),
  });
  const rows = [row("scores"), row("settings"), row("accessibility"), keys, row("privacy")];
  return { element: tabPage(app, "me", el("div", { class: "rows" }, ...rows)) };
}
