/** The Privacy page: what the app keeps, and that it sends nothing. */

import { el } from "../app/dom.js";
import { page } from "../parts/page.js";
import { sentences } from "../words/common.js";
import { t } from "../words/messages.js";

/** @param {"app" | "browser"} edition */
const promises = (edition) => [
  el("h2", {}, t("privacy.sent")),
  el("p", {}, sentences(t("privacy.promise"), t(`privacy.${edition}.sent`))),
  el("h2", {}, t("privacy.kept.heading")),
  el("p", {}, t("privacy.kept.data")),
  el("p", {}, t("privacy.kept.files")),
  el("h2", {}, t("privacy.removal")),
  el("p", {}, t(`privacy.${edition}.removal`)),
];

/**
 * @param {import("../app/app.js").App} app
 * @returns {import("../app/router.js").Screen}
 */
export const createScreen = (app) => ({
  element: page(
    app,
    t("common.screens.privacy"),
    ...promises(app.door.browser ? "browser" : "app"),
  ),
  gist: () => t("privacy.promise"),
});
