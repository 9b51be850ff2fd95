/** Exporting, importing and clearing the records. */

import { button, el } from "../../app/dom.js";
import { useFileDialog } from "../../parts/file-dialog.js";
import { t } from "../../words/messages.js";
import { writeError } from "../../words/notices.js";
import { transferWords as words } from "../../words/scores.js";

/** @typedef {import("../../app/app.js").App} App */

/**
 * @typedef {object} Scores
 * @property {() => Rust.ScoresView} view
 * @property {() => Promise<void>} refresh
 * @property {() => Promise<void>} clear
 */

/**
 * @param {App} app
 * @param {Scores} scores
 */
export function createTransfer(app, { view, refresh, clear }) {
  /** @param {"json" | "csv"} format */
  function exportAs(format) {
    if (!view().canExport) return app.announcer.say(t("transfer.nothingToExport"));
    const write = async () =>
      (await app.door.pickFile("export_records", { format })) ? t("transfer.exported") : "";
    return useFileDialog(app, write, writeError);
  }

  async function read() {
    /** @type {Rust.Added | null} */
    const added = await app.door.pickFile("import_records");
    if (!added) return "";
    await refresh();
    return words.imported(added);
  }

  async function askToClear() {
    const rounds = view().roundsInAllModes;
    if (rounds === 0) return app.announcer.say(t("transfer.nothingToClear"));
    const content = [button(t("transfer.exportFirst"), () => exportAs("json"))];
    if (!(await app.dialogs.ask({ ...words.clearQuestion(rounds), content }))) return;
    await clear();
    app.announcer.say(t("transfer.cleared"));
  }

  return el(
    "div",
    { class: "stack" },
    el("h2", {}, t("transfer.heading")),
    el("p", { class: "small muted" }, t("transfer.about")),
    el(
      "div",
      { class: "buttons" },
      button(t("transfer.export"), () => exportAs("json")),
      button(t("transfer.import"), () => useFileDialog(app, read, words.importError)),
      button(t("transfer.exportCsv"), () => exportAs("csv")),
      button(t("transfer.clear"), askToClear),
    ),
  );
}
