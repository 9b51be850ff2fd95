/** What the player is told about their saved data. */

import { sentences } from "./common.js";
import { explain, t } from "./messages.js";

/** @typedef {Rust.Notice | { type: "not-kept" }} Notice a browser has one of its own */

/** @type {(notice: Notice, keeper: "app" | "browser") => string} */
export function noticeText(notice, keeper) {
  const file = "file" in notice && notice.file === "results.json" ? "results" : "save";
  const kept =
    "aside" in notice && notice.aside && t(`notices.${keeper}.aside`, { name: notice.aside });
  const resumes = t("notices.resumes");
  switch (notice.type) {
    case "not-kept":
      return t("notices.browser.not-kept");
    case "restored":
      return sentences(t(`notices.${file}.${kept ? "restored" : "missing"}`), kept);
    case "started-afresh":
      return sentences(t(`notices.${file}.started-afresh`), kept);
    case "records-dropped":
      return sentences(t(`notices.${file}.records-dropped`, notice), kept);
    case "newer":
      return t(`notices.${keeper}.newer`, notice);
    case "unreadable":
      return t(`notices.${keeper}.unreadable`, notice);
    case "locked":
      return t(`notices.${keeper}.locked`);
    case "disk-full":
      return sentences(t(`notices.${keeper}.disk-full`), resumes);
    case "read-only":
      return sentences(t("notices.app.read-only"), resumes);
    case "save-failed":
      return sentences(t("notices.save-failed", { detail: notice.detail }), resumes);
  }
}

/** @param {Rust.WriteError} error why a file that the player asked for was not written */
export const writeError = (error) => explain("notices.notWritten", error);
