/** The button that saves a worksheet. */

import { button } from "../app/dom.js";
import { messagesIn, t } from "../words/messages.js";
import { worksheetWords as words } from "../words/worksheet.js";
import { useFileDialog } from "./file-dialog.js";
import { icon } from "./icons.js";

/** Most deals take no time, and need no word. */
const PATIENCE_MS = 1000;

/** Rust writes the worksheet, in the page's language. */
function sheetWords() {
  const { lang, dir } = document.documentElement;
  return { lang, dir, sheet: messagesIn("sheet") };
}

/**
 * @param {import("../app/app.js").App} app
 * @param {() => { choice: Rust.WorksheetChoice, title: string }} wanted
 * @param {number[]} [inPlay] the levels on it whose rounds its answers would mark as assisted
 */
export function worksheetButton(app, wanted, inPlay = []) {
  async function save() {
    if (inPlay.length > 0 && !(await app.dialogs.ask(words.question(inPlay)))) return "";
    // An open file dialog has taken the focus from the page.
    const sayWhy = () => document.hasFocus() && app.announcer.say(t("worksheet.dealing"));
    const timer = setTimeout(sayWhy, PATIENCE_MS);
    try {
      return (await app.door.pickFile("save_worksheet", { ...wanted(), words: sheetWords() }))
        ? t("worksheet.saved")
        : "";
    } finally {
      clearTimeout(timer);
    }
  }

  // A change of rules that is still on its way must arrive first.
  const onClick = () => app.queue.add(() => void useFileDialog(app, save, words.error));
  return button([icon("save"), t("worksheet.save")], onClick);
}
