/** The list of every key, made from the table of commands. */

import { COMMANDS, isApple, keyName } from "../app/commands.js";
import { el } from "../app/dom.js";
import { chordName } from "../words/commands.js";
import { named, t } from "../words/messages.js";
import { table } from "./table.js";

/** @param {readonly string[]} keys */
const keyCaps = (keys) =>
  el(
    "span",
    {},
    ...keys.flatMap((key, at) => [
      at > 0 && t("commands.or"),
      el("kbd", {}, chordName(key, isApple)),
    ]),
  );

/** The board handles these itself. */
const BOARD_KEYS = /** @type {const} */ ([
  ["move", ["Arrows"]],
  ["press", ["Enter", "Space"]],
  ["rowEnds", ["Home", "End"]],
  ["boardEnds", ["Ctrl+Home", "Ctrl+End"]],
]);

export function keyTables() {
  return named("commands.groups", [
    "moving",
    "reading",
    "playing",
    "stepping",
    "patterns",
    "picture",
    "anywhere",
  ]).map(([name, caption]) => {
    const commands = COMMANDS.filter(({ group }) => group === name);
    const rows =
      name === "moving"
        ? BOARD_KEYS.map(([action, keys]) => [t(`commands.onBoard.${action}`), keyCaps(keys)])
        : commands.map(({ id, keys }) => [t(`commands.names.${id}`), keyCaps(keys)]);
    const made = table({
      caption,
      showCaption: true,
      columns: [t("commands.action"), t("commands.key")],
      rows,
    });
    made.classList.add("keys");
    return made;
  });
}

export const readingTip = () => t("commands.readingTip", { key: keyName("read-on") });

/** @param {import("../app/app.js").App} app */
export const showKeyList = (app) =>
  app.dialogs.ask({
    title: t("commands.title"),
    text: readingTip(),
    content: keyTables(),
    decline: t("common.close"),
  });
