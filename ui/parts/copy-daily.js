/** The button that copies a daily result, for sharing. */

import { button } from "../app/dom.js";
import { t } from "../words/messages.js";
import { resultWords as words } from "../words/play.js";
import { copy } from "./sharing.js";

/** @typedef {import("../app/app.js").App} App */

/** @type {(app: App, day: Rust.Day, streak: number) => HTMLButtonElement} */
export const copyDailyButton = (app, day, streak) =>
  button(t("result.copyResult"), () =>
    copy(app, words.dailyShare(day, streak), t("result.resultCopied")),
  );
