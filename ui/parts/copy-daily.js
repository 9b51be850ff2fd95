/** The button that copies a daily result, for sharing. */

import { announce } from "../app/announcer.js";
import { button } from "../app/dom.js";
import { copyText } from "../app/door.js";
import { resultWords as words } from "../words/play.js";

/** @type {(day: Rust.Day, streak: number) => HTMLButtonElement} */
export const copyDailyButton = (day, streak) =>
  button(words.copyResult, async () => {
    await copyText(words.dailyShare(day, streak));
    announce(words.resultCopied);
  });
