/** Exporting, importing and clearing the records. */

import { announce } from "../../app/announcer.js";
import { ask } from "../../app/dialog.js";
import { button, el } from "../../app/dom.js";
import { invoke } from "../../app/door.js";
import { useFileDialog } from "../../app/file-dialog.js";
import { writeError } from "../../words/notices.js";
import { transferWords as words } from "../../words/scores.js";

/**
 * @typedef {object} Scores
 * @property {() => Rust.ScoresView} view
 * @property {() => Promise<void>} refresh
 * @property {() => Promise<void>} clear
 */

/** @param {Scores} scores */
export function createTransfer({ view, refresh, clear }) {
  /** @param {"json" | "csv"} format */
  function exportAs(format) {
    if (!view().canExport) return announce(words.nothingToExport);
    const write = async () => ((await invoke("export_records", { format })) ? words.exported : "");
    return useFileDialog(write, writeError);
  }

  async function read() {
    /** @type {Rust.Added | null} */
    const added = await invoke("import_records");
    if (!added) return "";
    await refresh();
    return words.imported(added);
  }

  async function askToClear() {
    const rounds = view().roundsInAllModes;
    if (rounds === 0) return announce(words.nothingToClear);
    const content = [button(words.exportFirst, () => exportAs("json"))];
    if (!(await ask({ ...words.clearQuestion(rounds), content }))) return;
    await clear();
    announce(words.cleared);
  }

  return el(
    "div",
    { class: "stack" },
    el("h2", {}, words.heading),
    el("p", { class: "small muted" }, words.about),
    el(
      "div",
      { class: "buttons" },
      button(words.export, () => exportAs("json")),
      button(words.import, () => useFileDialog(read, words.importError)),
      button(words.exportCsv, () => exportAs("csv")),
      button(words.clear, askToClear),
    ),
  );
}
