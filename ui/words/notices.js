/** What the player is told about their saved data. */

import { count } from "./common.js";

/** @typedef {Rust.Notice | { type: "not-kept" }} Notice a browser has one of its own */

/** @param {string} file */
const contents = (file) => (file === "results.json" ? "your results" : "your game in progress");

/** @param {string} aside */
const inFolder = (aside) => `The original is kept in the data folder as ${aside}.`;

/** @param {string} aside */
const inBrowser = (aside) => `The original is kept in this browser’s storage as ${aside}.`;

const RESUMES = "You can play on, and saving resumes as soon as it can.";

export const noticeWords = {
  title: "Saved data",
  dismiss: "Dismiss",
  takeOver: "Play here",
  savingAgain: "Saving works again.",
  /** @param {Notice} notice */
  notice(notice, keptAs = inFolder) {
    switch (notice.type) {
      case "not-kept":
        return "This browser may clear your results. To keep them, install the game or export them in Scores.";
      case "restored":
        return notice.aside
          ? `The file with ${contents(notice.file)} was damaged, so its last good copy was restored. ${keptAs(notice.aside)}`
          : `The file with ${contents(notice.file)} was missing, so its last good copy was restored.`;
      case "started-afresh":
        return `The file with ${contents(notice.file)} was damaged and had no good copy, so a new one was started. ${keptAs(notice.aside)}`;
      case "records-dropped":
        return `The file with ${contents(notice.file)} had ${count(notice.count, "damaged record")}. The rest were kept. ${keptAs(notice.aside)}`;
      case "newer":
        return `Not saving: ${notice.file} was written by a newer version of Lights Out, and is left untouched. Update the app to carry on from it.`;
      case "unreadable":
        return `Not saving: ${notice.file} could not be read, and is left untouched. ${notice.detail}`;
      case "locked":
        return "Not saving: another copy of Lights Out is already open. Play in that one to keep your results.";
      case "disk-full":
        return `Not saving: the disk is full. ${RESUMES}`;
      case "read-only":
        return `Not saving: the data folder is read-only. ${RESUMES}`;
      case "save-failed":
        return `Not saving: ${notice.detail}. ${RESUMES}`;
    }
  },
};

/** @param {Notice} notice */
export function browserNotice(notice) {
  switch (notice.type) {
    case "locked":
      return "Not saving: Lights Out is open in another tab.";
    case "unreadable":
      return "Not saving: this browser will not let the game use its storage. You can play on, and export your results in Scores.";
    case "disk-full":
      return `Not saving: this browser’s storage is full. ${RESUMES}`;
    case "newer":
      return "Not saving: your game was saved by a newer Lights Out. Close every tab of it, and open it again online.";
    default:
      return noticeWords.notice(notice, inBrowser);
  }
}

/** @param {Rust.WriteError} error why a file that the player asked for was not written */
export function writeError(error) {
  switch (error.code) {
    case "disk-full":
      return "The file was not saved: the disk is full.";
    case "read-only":
      return "The file was not saved: that folder is read-only. Choose another.";
    case "failed":
      return `The file was not saved: ${error.detail}.`;
  }
}
