/** What was read of a pasted text and what was passed over, or why it was not read. */

import { el, keepScrollable, setChildren, setText } from "../../app/dom.js";
import { boardPicture } from "../../board/lamps.js";
import { readBoard } from "../../board/reading.js";
import { sentences } from "../../words/common.js";
import { explain, t } from "../../words/messages.js";
import { formWords } from "../../words/rules-form.js";
import { pasteWords as words } from "../../words/solver-paste.js";

/** @typedef {import("./step.js").ViewOf<"paste">} View */

/** @param {View} view the remedies that are left to the player, since no offer applies them */
export function remediesOf({ preview, offers }) {
  const fault = preview.type === "fault" && offers.length === 0 ? preview.fault : undefined;
  return fault?.code === "unreadable" ? fault.remedies : [];
}

/** @param {View} view */
function summaryOf(view) {
  const { preview } = view;
  if (preview.type === "empty") return t("paste.help");
  if (preview.type === "code") return sentences(words.read(preview.board), t("paste.ownRules"));
  if (preview.type === "lights")
    return sentences(words.read(preview.board), formWords.misfits(preview.misfits));
  const remedies = remediesOf(view);
  return sentences(words.fault(preview.fault), remedies.length > 0 && words.remedies(remedies));
}

/** @param {View} view */
function notesOf({ preview, draft }) {
  if (!("notes" in preview)) return [];
  const notes = preview.notes.map((note) => explain("paste.notes", note));
  if (preview.type === "code") return notes;
  return [
    preview.boards > 1 && t("paste.several", { count: preview.boards }),
    preview.isFolded && t("paste.folded"),
    preview.symbols.length > 0 && words.named(preview.symbols),
    draft.litCells !== null && t("paste.listed", { first: draft.litCells }),
    ...notes,
  ].filter((note) => note !== false);
}

export function createPreview() {
  const picture = el("div");
  const summary = el("p");
  const notes = el("ul", { class: "notes" });
  keepScrollable(notes, notes);
  let spoken = "";
  return {
    element: el(
      "div",
      { class: "card rows preview" },
      el("div", { class: "pictured" }, picture, summary),
      notes,
    ),
    spoken: () => spoken,
    /** @param {View} view */
    show(view) {
      const { preview } = view;
      const board = "board" in preview ? preview.board : undefined;
      const lights = board && readBoard(board);
      setChildren(picture, board && boardPicture(board, { label: lights }));
      picture.hidden = !board;
      setText(summary, summaryOf(view));
      const hasMisfits = preview.type === "lights" && preview.misfits.length > 0;
      summary.classList.toggle("fault", preview.type === "fault" || hasMisfits);
      const texts = notesOf(view);
      setChildren(notes, ...texts.map((text) => el("li", {}, text)));
      notes.hidden = texts.length === 0;
      spoken = sentences(summary.textContent, ...texts, lights);
    },
  };
}
