/** The button that copies a daily result, for sharing. */

import { button } from "../app/dom.js";
import { resultWords as words } from "../words/play.js";

/** @typedef {import("../app/app.js").App} App */

/** @type {(app: App, day: Rust.Day, streak: number) => HTMLButtonElement} */
export const copyDailyButton = (app, day, streak) =>
  button(words.copyResult, async () => {
    await app.door.copyText(words.dailyShare(day, streak));
    app.announcer.say(words.resultCopied);
  });
